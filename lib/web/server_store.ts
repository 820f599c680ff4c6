import type { Host } from "../host/host.ts";
import { type QuickFolder, quickFolder } from "../host/quick_folder.ts";
import { Store } from "../store/store.ts";

/** A store that does not wait for the disk. The server shows nothing until it is `flushed`. */
export function openServerStore(host: Host): { store: Store; flushed(): Promise<unknown> | undefined } {
  let folder: QuickFolder | undefined;
  const store: Store = new Store(
    () => folder = quickFolder(host.openFolder(), (failure) => store.noteDiskFailure(failure)),
    (text) => host.err(`${text}\n`),
  );
  return { store, flushed: () => folder?.flushed() };
}
