/** Bundles scripts for a browser, and writes a folder of static files. */
import { Failure } from "../../failure.ts";
import { printable } from "../../text.ts";
import { attempt, hasFile, unlessMissing, writeFile } from "./files.ts";
import { isAllowed } from "./permissions.ts";
import { bytesOf } from "./streams.ts";

export type Files = Readonly<Record<string, string | Uint8Array>>;

const VERSION_FOLDER = /^fives-[\da-f]{12}$/;

/** `entries` are scripts by their names, and `replaced` maps modules to others. What they share goes into further files. */
export async function bundle(entries: Readonly<Record<string, string>>, replaced = {}): Promise<Files> {
  if (!["run", "read", "write"].every((name) => isAllowed({ name: name as "run" }))) {
    throw new Failure("outside", "Cannot export: Deno has no permission. Add --allow-read --allow-write --allow-run");
  }
  const work = Deno.makeTempDirSync();
  try {
    for (const [name, text] of Object.entries(entries)) Deno.writeTextFileSync(`${work}/${name}`, text);
    Deno.writeTextFileSync(`${work}/map.json`, JSON.stringify({ imports: replaced }));
    const flags = [
      "--platform=browser",
      "--minify",
      "--code-splitting",
      "--no-config",
      "--no-lock",
      "--quiet",
      "--allow-import",
    ];
    if (import.meta.url.includes("/node_modules/")) flags.push("--node-modules-dir=manual");
    const { success, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["bundle", ...flags, "--import-map=map.json", "--outdir=out", ...Object.keys(entries)],
      cwd: work,
      env: { NO_COLOR: "1" },
    }).output();
    if (!success) {
      throw new Failure("outside", `Cannot export: ${printable(new TextDecoder().decode(stderr)).slice(0, 300)}`);
    }
    const names = Array.from(Deno.readDirSync(`${work}/out`), ({ name }) => name).sort();
    return Object.fromEntries(names.map((name) => [name, Deno.readFileSync(`${work}/out/${name}`)]));
  } finally {
    Deno.removeSync(work, { recursive: true });
  }
}

/** It replaces an earlier export, and nothing else. It gives the number of bytes. */
export function writeSite(folder: string, files: Files): number {
  const there = attempt("read", folder, () => unlessMissing(() => [...Deno.readDirSync(folder)]) ?? []);
  const earlier = there.filter(({ name }) => VERSION_FOLDER.test(name));
  const other = Object.keys(files).find((name) => name !== ".nojekyll" && hasFile(`${folder}/${name}`));
  if (other && earlier.length === 0) {
    throw new Failure(
      "outside",
      printable(`${folder} has an ${other} that is not Fives'. Name an empty or a new folder.`),
    );
  }
  for (const [name, content] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    attempt("write", path, () => Deno.mkdirSync(path.replace(/\/[^/]*$/, ""), { recursive: true }));
    writeFile(path, content);
  }
  for (const { name } of earlier.filter(({ name }) => !Object.keys(files).some((file) => file.startsWith(name)))) {
    attempt("write", folder, () => Deno.removeSync(`${folder}/${name}`, { recursive: true }));
  }
  return Object.values(files).reduce((sum, content) => sum + bytesOf(content).length, 0);
}
