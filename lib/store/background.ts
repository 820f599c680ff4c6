/** Work on the store that is too long for the thread that answers the player. */
import { Failure } from "../failure.ts";
import type { Host } from "../host/host.ts";
import type { ImportProgress, ImportRequest, ImportWatch } from "../features/collection/model/collection.ts";
import type { FolderLedger } from "./ledger.ts";

export type Job =
  | { readonly job: "import" | "book"; readonly request: ImportRequest }
  | { readonly job: "copy"; readonly path: string };

export type Order = Job & { readonly folder: string } | { readonly job: "stop" };

export type News =
  | { readonly progress: ImportProgress }
  | { readonly result: unknown }
  | { readonly failure: string };

/** Gives nothing where no Worker may start, or where the store is in this thread's memory. */
export function inBackground<Result>(
  host: Host,
  ledger: FolderLedger,
  job: Job,
  { signal, onProgress }: ImportWatch = {},
): Promise<Result> | undefined {
  const { promise, resolve, reject } = Promise.withResolvers<Result>();
  // In a package the sources have become JavaScript.
  const module = new URL(`./worker.${import.meta.url.endsWith(".js") ? "js" : "ts"}`, import.meta.url);
  const send: ((order: Order) => void) | undefined = !ledger.isOnFile ? undefined : host.startWorker?.(module, {
    onMessage(news: News) {
      if ("progress" in news) onProgress?.(news.progress);
      else if ("failure" in news) reject(new Failure("outside", news.failure));
      else resolve(news.result as Result);
    },
    onError: reject,
  });
  send?.({ ...job, folder: ledger.folder.path });
  signal?.addEventListener("abort", () => send?.({ job: "stop" }));
  return send && promise;
}
