import { Failure, OutputClosed } from "../../failure.ts";
import { type Host, randomSeed } from "../host.ts";
import { appendFile, hasFile, readFile, writeFile } from "./files.ts";
import { listFolder } from "./listing.ts";
import { variable } from "./permissions.ts";
import { spawn, startWorker } from "./processes.ts";
import { linesOf, standardInput, writeAll } from "./streams.ts";
import { causeOf } from "./system_errors.ts";
import { DenoTerminal } from "./terminal.ts";

export function denoHost(): Host {
  const isCapable = variable("TERM") !== "dumb";
  return {
    out(text) {
      try {
        writeAll(Deno.stdout, text);
      } catch (error) {
        throw error instanceof OutputClosed
          ? error
          : new Failure("outside", `Cannot write the output: ${causeOf(error)}.`);
      }
    },
    err(text) {
      try {
        writeAll(Deno.stderr, text);
      } catch {
        // With nowhere to complain to, the results still matter.
      }
    },
    lines: () => linesOf(standardInput().chunks),
    isInteractive: isCapable && Deno.stdin.isTerminal() && Deno.stdout.isTerminal(),
    showsProgress: isCapable && Deno.stderr.isTerminal(),
    openTerminal: () => new DenoTerminal(),
    hasFile,
    readFile,
    writeFile,
    appendFile,
    listFolder,
    userFolder: variable("HOME") ?? variable("USERPROFILE"),
    pageAddress: variable("FIVES_PAGE"),
    // SQLite is loaded only by the commands that use the store.
    openFolder: async (path) => (await import("./folder.ts")).openFolder(path),
    startWorker,
    spawn,
    cores: navigator.hardwareConcurrency,
    randomSeed,
  };
}
