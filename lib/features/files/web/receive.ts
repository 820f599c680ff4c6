/** Takes a record that was picked, dropped or pasted, and shows its game or the list of its games. */
import { Failure } from "../../../failure.ts";
import type { GameTree } from "../../../gomoku/tree.ts";
import type { FileSource } from "../../../host/host.ts";
import type { LoadedRecord } from "../../../records/load.ts";
import { isPositionDatabase } from "../../../records/structure.ts";
import { newUid } from "../../../store/schema.ts";
import { printable } from "../../../text.ts";
import type { NamedFile, Screen, SentFile, Tab } from "../../../ui/web/screen.ts";
import type { Input } from "../../../ui/web/wire.ts";
import type { ImportOptions } from "../../collection/model/collection.ts";
import type { StudyDestination } from "../../destination.ts";
import type { Services } from "../../services.ts";
import { loneGameOf, type OpenedFile, openFile } from "../model.ts";
import { FILE_WORDS } from "../view/page.ts";

/** A file of several games, kept so that going back from one of them leads to the list. */
export interface HeldFile {
  readonly id: string;
  readonly file: SentFile;
  readonly opened: OpenedFile;
}

const MOST_HELD = 4;
const LARGE_BYTES = 4 << 20;
const LONGEST_NAME = 200;

/** The latest first, for each server. */
const heldFiles = new WeakMap<Services, readonly HeldFile[]>();

export function heldFile({ services }: Tab, id: string): HeldFile | undefined {
  return heldFiles.get(services)?.find((held) => held.id === id);
}

/** The earlier ones are let go if they are large, so that at most one database is in memory. */
function hold({ services }: Tab, held: HeldFile): void {
  const earlier = heldFiles.get(services)?.filter(({ file }) => file.bytes.length <= LARGE_BYTES) ?? [];
  heldFiles.set(services, [held, ...earlier].slice(0, MOST_HELD));
}

/** Whatever path is asked for, it has only this file: a name from a browser never reaches the disk. */
function sourceOf({ bytes }: NamedFile): FileSource {
  return { readFile: () => bytes, listFolder: () => undefined };
}

export function nameOf({ name }: NamedFile): string {
  return printable(name.slice(-LONGEST_NAME)) || FILE_WORDS.pasted;
}

export function studyOfRecord({ tree, notes }: LoadedRecord, title: string): StudyDestination {
  return { to: "study", source: tree, title, notes };
}

/** Throws a `Failure` if the tree may not be shown in this tab. */
export function checkShowable({ isOnline }: Tab, { header }: GameTree): void {
  if (isOnline && header.isOfflineOnly) throw new Failure("outside", FILE_WORDS.offlineOnly);
}

/** What is wrong with the file is thrown as a `Failure`. */
export async function receiveFile(tab: Tab, file: SentFile): Promise<string | void> {
  const { overrides: { rules = "" } = {}, encoding: charset = "" } = file.reading ?? {};
  const reading = new URLSearchParams({ rules, charset });
  // Several files are imported, and a table of positions goes into the book.
  if (file.batch && file.batch.count > 1) return `/games?${reading}`;
  if (isPositionDatabase(file.bytes, file.name.toLowerCase())) return `/book?${reading}`;
  const name = nameOf(file);
  const opened = await openFile(sourceOf(file), name, file.reading);
  const lone = loneGameOf(opened);
  for (const read of opened.games) if (read.ok) checkShowable(tab, read.record.tree);
  if (lone?.ok) {
    return tab.open({ ...studyOfRecord(lone.record, name), at: name === FILE_WORDS.pasted ? Infinity : undefined });
  }
  const id = newUid();
  hold(tab, { id, file, opened });
  tab.go(`/open/${id}`);
}

export function receiveText(tab: Tab, text: string, reading?: ImportOptions): Promise<unknown> {
  // The byte-order mark overrules a charset that the text declares, in which it no longer is.
  const bytes = new TextEncoder().encode(text.trim() && `\ufeff${text}`);
  return receiveFile(tab, { name: FILE_WORDS.pasted, bytes, reading });
}

/** Makes a screen open a record that is dropped or pasted on it. `check` may refuse, by throwing a `Failure`. */
export function takingRecords(tab: Tab, screen: Screen, check?: () => unknown): Screen {
  const paste = ({ value = "" }: Input): Promise<unknown> => {
    check?.();
    return receiveText(tab, value);
  };
  const upload = (file: SentFile): Promise<unknown> => {
    check?.();
    return receiveFile(tab, file);
  };
  return Object.assign(screen, { commands: { ...screen.commands, paste }, upload });
}
