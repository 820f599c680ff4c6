/**
 * Fives: Gomoku and ANITROC! in the terminal. Run it with `--help`.
 *
 * @module
 */
import { createBots } from "./ai/bots.ts";
import { run } from "./lib/apps/cli/run.ts";
import { denoHost } from "./lib/host/deno/host.ts";

const EXIT_STATUS = { done: 0, outside: 1, usage: 2 };

if (import.meta.main) Deno.exit(EXIT_STATUS[await run(Deno.args, { host: denoHost(), bots: createBots() })]);
