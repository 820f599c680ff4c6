/**
 * Fives: Gomoku and ANITROC! in the terminal. Run it with `--help`.
 *
 * @module
 */
import { createBots } from "./ai/bots.ts";
import { run } from "./lib/apps/cli/run.ts";
import { denoHost } from "./lib/host/deno/host.ts";
// `deno task play` reads a module only once it is wanted. These are named here so that the first start fetches them,
// and no later one needs the network.
import defer * as _bytes from "npm:@exodus/bytes@1.16.0/utf8.js";
import defer * as _levenshtein from "npm:fastest-levenshtein@1.0.16";
import defer * as _lz4 from "npm:lz4js@0.2.0";
import defer * as _saxes from "npm:saxes@6.0.0";
import defer * as _fsrs from "npm:ts-fsrs@6.0.1";

const EXIT_STATUS = { done: 0, outside: 1, usage: 2 };

if (import.meta.main) Deno.exit(EXIT_STATUS[await run(Deno.args, { host: denoHost(), bots: createBots() })]);
