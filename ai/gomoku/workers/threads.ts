/** Starts a file of this folder as a web Worker under Deno, and with `node:worker_threads` under Node. */

type WorkerName = "worker" | "proof_worker";

export interface Thread<Order> {
  send(order: Order): void;
  /** Under Node an idle thread lets the program end. Deno has no such setting. */
  setBusy(isBusy: boolean): void;
  end(): void;
}

/** Node's own modules. Unlike an import, this costs Deno nothing, and a browser can load the file. */
export function nodeModules(): typeof process.getBuiltinModule | undefined {
  return typeof Deno === "undefined" ? globalThis.process?.getBuiltinModule : undefined;
}

/** In a package the sources have become JavaScript, so the extension is taken from this file's own. */
function workerUrl(name: WorkerName): URL {
  return new URL(`./${name}.${new URL(import.meta.url).pathname.endsWith(".js") ? "js" : "ts"}`, import.meta.url);
}

/** Whether a Worker can start without a permission prompt. */
export function canStartWorkers(name: WorkerName = "worker"): boolean {
  const url = workerUrl(name);
  if (typeof Deno === "undefined") {
    // A bundler may have left the Worker's file behind. In a browser, threads share memory only in an isolated page.
    return nodeModules()?.("node:fs").existsSync(url) ??
      ("crossOriginIsolated" in globalThis && "SharedArrayBuffer" in globalThis);
  }
  const permission: Deno.PermissionDescriptor = url.protocol === "file:"
    ? { name: "read", path: new URL("../../../", url) }
    : { name: "import", host: `${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}` };
  return Deno.permissions.querySync(permission).state === "granted";
}

export function coreCount(): number {
  return nodeModules()?.("node:os").availableParallelism() ?? navigator.hardwareConcurrency;
}

export function startThread<Order, Report>(
  name: WorkerName,
  onReport: (report: Report) => void,
  onError: (message: string) => void,
): Thread<Order> {
  const node = nodeModules()?.("node:worker_threads");
  if (node) {
    // Some of the caller's flags, such as --input-type, would keep a Worker from starting.
    const worker = new node.Worker(workerUrl(name), { execArgv: [] });
    worker.on("message", onReport).on("error", ({ message }: Error) => onError(message));
    return {
      send: (order) => worker.postMessage(order),
      setBusy: (isBusy) => isBusy ? worker.ref() : worker.unref(),
      end: () => void worker.terminate(),
    };
  }
  const worker = new Worker(workerUrl(name), { type: "module" });
  worker.onmessage = ({ data }) => onReport(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onError(event.message);
  };
  return { send: (order) => worker.postMessage(order), setBusy() {}, end: () => worker.terminate() };
}

/** Inside a Worker: its end of the line. */
export function workerScope<Order, Report>(): {
  onmessage: (event: MessageEvent<Order>) => void;
  postMessage(report: Report): void;
} {
  return (nodeModules()?.("node:worker_threads").parentPort ?? globalThis) as never;
}
