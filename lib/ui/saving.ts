/** Writing a record for a player, and what is said of that. */
import { Failure } from "../failure.ts";
import type { Host } from "../host/host.ts";
import { extensionOf, type FileToSave, SEVERAL_FORMATS } from "../records/formats.ts";
import { holdsMoreGames } from "../records/read.ts";
import { MAX_RECORD_BYTES } from "../records/record.ts";
import { formatAmong } from "../records/write.ts";
import { listed, printable } from "../text.ts";
import { describeNote, type FrontEnd } from "./notes.ts";

/** A file's name as it was typed, perhaps in quotes. */
export function unquoted(typedPath: string): string {
  return typedPath.trim().replace(/^(["'])(.*)\1$/, "$2");
}

/** Throws a `Failure` if writing so many games to this file would destroy others. */
export function checkMayReplace(host: Host, path: string, games = 1): void {
  if (!host.hasFile(path, { isPlain: true }) || !holdsMoreGames(host.readFile(path, MAX_RECORD_BYTES), path, games)) {
    return;
  }
  const [held, written] = games === 1 ? ["several games", "one"] : [`more than ${games} games`, "these"];
  throw new Failure(
    "outside",
    `${printable(path)} holds ${held}, and is unchanged: writing ${written} would destroy the rest. Give another name.`,
  );
}

/** Writes a file in the format that its name asks for, or throws a `Failure`. It gives what to say. */
export async function saveFile(host: Host, file: FileToSave, path: string, frontEnd: FrontEnd): Promise<string> {
  if (path === "") {
    const names = file.formats.slice(0, 4).map((format) => file.name.replace(/\W.*/s, "") + extensionOf(format));
    throw new Failure("usage", `Name a file to save to, like ${listed(names, "or")}.`);
  }
  const format = formatAmong(path, file.formats);
  checkMayReplace(host, path, SEVERAL_FORMATS.includes(format) ? file.games : 1);
  const { content, warnings } = await file.write(format);
  const done = `Saved to ${printable(path)}${host.hasFile(path) ? ", replacing the old file" : ""}.`;
  host.writeFile(path, content);
  return [done, ...warnings.map((note) => describeNote(note, frontEnd))].join(" ");
}
