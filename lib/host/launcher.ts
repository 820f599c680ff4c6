#!/usr/bin/env node
/**
 * The `fives` command of the npm package. The program needs Deno, so this starts it: the one that the package's
 * optional dependency brought, or else the one on the PATH.
 *
 * @module
 */
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";

const NETWORK = process.argv[2] === "web" ? ["--allow-net", "--allow-sys=networkInterfaces"] : [];
const PERMISSIONS = ["--allow-read", "--allow-write", "--allow-env", "--allow-run", ...NETWORK];
/** A project in the current folder must have no say, and nothing is to be downloaded. */
const ISOLATION = ["--no-config", "--no-lock", "--node-modules-dir=manual", "--cached-only"];
/** Else Deno reads every module at each start, which takes longer than all the rest. It needs the permission to read. */
const LAZILY = "--unstable-lazy-dynamic-imports";

function denoPath(): string {
  try {
    // The package's own command would be one more process between, and one that passes no signal on.
    return createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
  } catch {
    return "deno";
  }
}

const main = fileURLToPath(new URL("../../main.js", import.meta.url));
const child = spawn(denoPath(), ["run", LAZILY, ...ISOLATION, ...PERMISSIONS, main, ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" },
});
for (const signal of ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const) process.on(signal, () => child.kill(signal));
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal!]));
child.on("error", ({ message }) => {
  console.error(`fives: Cannot start Deno (${message}). Install it with: npm install --global deno`);
  process.exit(1);
});
