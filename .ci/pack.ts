/** Makes the npm tarball, in the folder given or else this one. `deno pack` does all but declare the command. */
import { cpSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const ADDED_FIELDS = {
  description: "Gomoku and ANITROC! in the terminal, each with a bot worth playing",
  files: ["**/*.js", "**/*.d.ts", "**/*.json", "lib/ui/web/page/**", "*.md", "docs"],
  // The static page's bundler applies no import map within a package.
  browser: { "./lib/host/digest.js": "./lib/host/browser/digest.js" },
  bin: { fives: "lib/host/launcher.js" },
  engines: { node: ">=22" },
  optionalDependencies: { deno: Deno.version.deno },
};

/** `deno pack` says this of every module that no public type refers to. `checkTypes` finds any that is needed. */
const NO_TYPES = /^Could not generate types for /;
const PROGRESS = /^(Packing|Download|Check|✓|\s+\d+ \w+ collected|$)/;

function run(command: string, args: string[], cwd?: string): string {
  const { success, stdout, stderr } = new Deno.Command(command, { args, cwd, env: { NO_COLOR: "1" } }).outputSync();
  const [output, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  const warnings = errors.split("\n").filter((line) => !NO_TYPES.test(line) && !PROGRESS.test(line)).join("\n");
  if (!success) throw new Error(`${command} failed:\n${warnings}`);
  if (warnings) console.error(warnings);
  return output.trim();
}

/** Throws unless these declarations, and all that they import, are there. */
function checkTypes(entries: URL[]): void {
  const files = new Set(entries.map(String));
  for (const file of files) {
    for (const [, path] of Deno.readTextFileSync(new URL(file)).matchAll(/(?:from |import\()"(\.[^"]*)\.js"/g)) {
      files.add(new URL(`${path}.d.ts`, file).href);
    }
  }
}

const work = Deno.makeTempDirSync();
try {
  // A source map would hold the path of this checkout.
  run(Deno.execPath(), ["pack", "--allow-dirty", "--no-source-maps", "--output", `${work}/plain.tgz`]);
  run("tar", ["xzf", "plain.tgz"], work);
  // The server sends the page's scripts from their sources.
  cpSync("lib/ui/web/page", `${work}/package/lib/ui/web/page`, { recursive: true });
  const path = pathToFileURL(`${work}/package/package.json`);
  const manifest = JSON.parse(Deno.readTextFileSync(path));
  checkTypes(Object.values<{ types: string }>(manifest.exports).map(({ types }) => new URL(types, path)));
  Deno.writeTextFileSync(path, `${JSON.stringify({ ...manifest, ...ADDED_FIELDS }, null, 2)}\n`);
  console.log(run("npm", ["pack", "--loglevel=warn", `${work}/package`], resolve(Deno.args[0] ?? ".")));
} finally {
  Deno.removeSync(work, { recursive: true });
}
