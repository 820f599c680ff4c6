/** Finding a record among the user's files, and reading it for a screen. */
import { Failure, type Note } from "../../failure.ts";
import type { FileSource, Host, Listing } from "../../host/host.ts";
import type { ReadGame } from "../../records/read.ts";
import { MAX_RECORD_BYTES } from "../../records/record.ts";
import { printable } from "../../text.ts";
import type { ImportOptions } from "../collection/model/collection.ts";

/** A larger database is searched, once imported, rather than leafed through. */
export const MOST_GAMES_OFFERED = 500;
export const PARENT = "..";

export interface OpenedFile {
  readonly games: readonly ReadGame[];
  readonly hasMore: boolean;
  /** Why the file was read no further. */
  readonly problem?: Note;
}

/** The way up, the folders and then the files, without the hidden ones. Nothing if the path is a file's. */
export function browse(host: Host, path: string): Listing | undefined {
  const listing = host.listFolder(path);
  if (!listing) return undefined;
  const { compare } = new Intl.Collator("en", { numeric: true });
  const entries = listing.entries.filter(({ name }) => !name.startsWith("."))
    .sort((first, second) => Number(second.isFolder) - Number(first.isFolder) || compare(first.name, second.name));
  return { ...listing, entries: [{ name: PARENT, isFolder: true }, ...entries] };
}

/** A file of which no game can be read is thrown as a `Failure` that names it. */
export function openFile(host: FileSource, path: string, options: ImportOptions = {}): Promise<OpenedFile> {
  const name = printable(path.replace(/.*[/\\]/, ""));
  return gamesOf(host, path, options).catch((error) => {
    throw error instanceof Failure && !error.message.includes(name) ? error.about(name) : error;
  });
}

async function gamesOf(host: FileSource, path: string, options: ImportOptions): Promise<OpenedFile> {
  // The readers are slow to load, and the menu does not need them.
  const { readGames } = await import("../../records/read.ts");
  const games: ReadGame[] = [];
  try {
    for (const game of readGames(host.readFile(path, MAX_RECORD_BYTES), { ...options, name: path })) {
      if (games.length === MOST_GAMES_OFFERED) return { games, hasMore: true };
      games.push(game);
    }
  } catch (error) {
    if (!(error instanceof Failure) || games.length === 0) throw error;
    return { games, hasMore: false, problem: error };
  }
  if (games.length === 0) throw new Failure("outside", "It holds no game.");
  if (games.length === 1 && !games[0].ok) throw games[0].failure;
  return { games, hasMore: false };
}

/** The game of a file that holds just one, and so needs no list. */
export function loneGameOf({ games, problem }: OpenedFile): ReadGame | undefined {
  return games.length === 1 && !problem ? games[0] : undefined;
}

/** Throws a `Failure` unless this names a charset. */
export async function checkedCharset(typed: string): Promise<string> {
  return (await import("../../records/text/decode_charset.ts")).charsetNamed(typed.trim());
}
