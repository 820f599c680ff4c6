import { basename, dirname } from "node:path";
import { Failure } from "../../failure.ts";
import type { Host } from "../../host/host.ts";
import { migrate } from "../../store/migration/migration.ts";
import { holdingsOf, restoreFile } from "../../store/restore.ts";
import { hasOldStore, type Store } from "../../store/store.ts";
import { printable } from "../../text.ts";
import { type Arguments, badUsage } from "../../ui/cli/arguments.ts";
import { print, program } from "../../ui/cli/command.ts";
import { Progress } from "../../ui/cli/progress.ts";
import { withStore } from "../../ui/cli/store.ts";
import { describeAdded, describeHoldings } from "./view.ts";

function pathIn({ positionals }: Arguments, purpose: string): string {
  if (positionals.length !== 1 || positionals[0] === "-") throw badUsage(`Name one FILE to ${purpose}.`);
  return positionals[0];
}

export const backupCommand = program({
  summary: "write all your games, studies and results to one file",
  operands: "FILE",
  details: "Fives may be running meanwhile. The file holds the keys of fives web too, so only you may read it.",
  options: {},
  run(args, context) {
    const path = pathIn(args, "write the backup to");
    return withStore(context.host, async (store) => {
      const { database } = store.require("read").ledger;
      await database.copyTo(path);
      print(context.host, [
        `Saved ${describeHoldings(holdingsOf(database)) || "an empty store"} to ${printable(path)}.`,
      ]);
    });
  },
});

async function takeIn(store: Store, host: Host, path: string, onProgress: (share: number) => void): Promise<void> {
  if (host.listFolder(path)) {
    const folder = await host.openFolder(path);
    if (!hasOldStore(folder)) {
      throw new Failure(
        "outside",
        `${printable(path)} is a folder, and holds no store of Fives 1. Name a backup FILE.`,
      );
    }
    return await migrate(store.ledger, onProgress, folder);
  }
  const folder = await host.openFolder(dirname(path));
  await restoreFile(store.ledger, path, () => folder.openOther(basename(path)), onProgress);
}

export const restoreCommand = program({
  summary: "add a backup to what is stored",
  operands: "FILE",
  details: `Nothing is removed, and what is there already is not added again.
It also takes the folder in which Fives 1 kept its games.`,
  options: {},
  run(args, context) {
    const [path, { host }] = [pathIn(args, "restore"), context];
    return withStore(context.host, async (store) => {
      const { ledger } = store.require("write");
      const before = holdingsOf(ledger.database);
      const progress = new Progress(host);
      await takeIn(store, host, path, (share) => progress.show(share, "restored")).finally(() => progress.clear());
      print(host, [describeAdded(before, holdingsOf(ledger.database))]);
    });
  },
});
