/**
 * The Worker that does a job of `background.ts`, over a connection of its own, and then ends.
 *
 * @module
 */
import { Failure } from "../failure.ts";
import { importFacts } from "../features/book/store/import.ts";
import { importGames } from "../features/collection/store/import.ts";
import { readFile } from "../host/deno/files.ts";
import { folderAt } from "../host/deno/folder.ts";
import { listFolder } from "../host/deno/listing.ts";
import type { Job, News, Order } from "./background.ts";
import { FolderLedger } from "./ledger.ts";

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage"> & { close(): void };
const stop = new AbortController();
const tell = (news: News): void => scope.postMessage(news);

async function work(job: Job, ledger: FolderLedger): Promise<News> {
  try {
    await ledger.open();
    if (job.job === "copy") return { result: await ledger.database.copyTo(job.path) };
    const watch = {
      signal: stop.signal,
      onProgress: (progress: { share: number; games: number }) => tell({ progress }),
    };
    if (job.job === "book") return { result: await importFacts(ledger, job.request, watch) };
    return { result: await importGames(ledger, { readFile, listFolder }, job.request, watch) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { failure: ledger.noteFailure(error).message };
  } finally {
    ledger.close();
  }
}

scope.onmessage = async ({ data: order }: MessageEvent<Order>) => {
  if (order.job === "stop") return stop.abort();
  tell(await work(order, new FolderLedger(folderAt(order.folder))));
  scope.close();
};
