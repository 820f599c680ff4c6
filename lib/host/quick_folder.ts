import { Failure } from "../failure.ts";
import type { Folder } from "./host.ts";
import { writeAll } from "./streams.ts";

export interface QuickFolder extends Folder {
  /** Resolves once every change so far is on the disk, or has been given up. */
  flushed(): Promise<unknown>;
}

interface Change {
  /** Undefined for a removal. */
  readonly text: string | undefined;
  /** A change that is overtaken hands this on to the next. */
  readonly end: PromiseWithResolvers<void>;
  /** The finished file, while another thread is moving it into place. */
  moving?: string;
}

const ignore = (): void => {};

/**
 * A folder for a program with many games, which cannot stand still while the disk confirms each move. `write` and
 * `remove` do not wait for that. A file is still replaced in one step, and a removal follows the writes before it, so a
 * crash never finds a game's old file gone before its new one is there. `onFailure` hears of their faults.
 */
export function quickFolder(folder: Folder, onFailure: (failure: Failure) => void): QuickFolder {
  const pending = new Map<string, Change>();
  const pathOf = (name: string): string => `${folder.path}/${name}`;
  const flushed = (): Promise<unknown> => Promise.all(Array.from(pending.values(), ({ end }) => end.promise));

  /** Leaves the other thread nothing to move, so that it cannot overwrite what comes later. */
  function overtake(name: string, { moving }: Change): void {
    try {
      if (moving) Deno.renameSync(moving, pathOf(name));
    } catch {
      // The other thread came first.
    }
  }

  /** The slow way also makes a missing subfolder, and puts a fault into words. */
  function finishSlowly(name: string, change: Change): void {
    if (pending.get(name) !== change) return;
    overtake(name, change);
    pending.delete(name);
    change.end.resolve();
    try {
      if (change.text === undefined) folder.remove(name);
      else folder.write(name, change.text);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      onFailure(error);
    }
  }

  async function finishQuickly(name: string, change: Change, text: string): Promise<void> {
    const temporary = `${pathOf(name)}.${crypto.randomUUID().slice(0, 8)}.tmp`;
    try {
      const file = await Deno.open(temporary, { write: true, createNew: true });
      try {
        writeAll(file, text);
        await file.syncData();
      } finally {
        file.close();
      }
      if (pending.get(name) !== change) return await Deno.remove(temporary);
      await Deno.rename(change.moving = temporary, pathOf(name));
      if (pending.get(name) !== change) return;
      pending.delete(name);
      change.end.resolve();
    } catch {
      finishSlowly(name, change);
      await Deno.remove(temporary).catch(ignore);
    }
  }

  /** Takes a name's last change out of the queue, and gives the one that replaces it. */
  function replacing(name: string, text: string | undefined): Change {
    const last = pending.get(name);
    if (last) overtake(name, last);
    pending.delete(name);
    return { text, end: last?.end ?? Promise.withResolvers() };
  }

  const afterChanges =
    <Values extends unknown[], Result>(work: (...values: Values) => Result) => (...values: Values) => {
      for (const [name, change] of pending) finishSlowly(name, change);
      return work(...values);
    };

  return {
    ...folder,
    list: afterChanges(folder.list),
    rename: afterChanges(folder.rename),
    read: (name) => pending.has(name) ? pending.get(name)!.text : folder.read(name),
    write(name, text) {
      const change = replacing(name, text);
      pending.set(name, change);
      finishQuickly(name, change, text);
    },
    remove(name) {
      const change = replacing(name, undefined);
      // Two removals that waited for each other would never end.
      const writes = [...pending.values()].filter(({ text }) => text !== undefined);
      Promise.all(writes.map(({ end }) => end.promise)).then(() => finishSlowly(name, change));
      pending.set(name, change);
    },
    flushed,
  };
}
