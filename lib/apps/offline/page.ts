/// <reference lib="dom" />
/** The static page's script: the served page's, with a Worker in place of the server. */
import { startPage } from "../../ui/web/page/page.ts";
import type { Transport } from "../../ui/web/page/server_link.ts";
import { type Call, hold, newName, type ToTab, type ToWorker, whenReleased } from "./channel.ts";

const ROOT = new URL("..", import.meta.url);
/** Each address has a store of its own, so that two versions on one host never meet. */
const SITE = navigator.locks ? `fives${ROOT.pathname.replace(/\W/g, "-")}` : newName();
const RELOADED = "reloaded for threads";

/** One tab at a time runs the Worker. When it goes, the next takes over, and the others find that as after a restart. */
function contendForWorker(): void {
  let term: AbortController | undefined;
  function follow(isWanted: boolean): void {
    if (!isWanted) return void (term = void term?.abort());
    if (term) return;
    const { signal } = term = new AbortController();
    hold(SITE, signal).then(() => {
      const worker = new Worker(new URL("app.js", import.meta.url), { type: "module", name: SITE });
      signal.addEventListener("abort", () => worker.terminate());
    });
  }
  // A phone puts a hidden tab to sleep, and the Worker with it.
  const sleeps = navigator.locks && matchMedia("(pointer: coarse)").matches;
  let isPicking = false;
  addEventListener("click", ({ target }) => isPicking = (target as Element).matches("[type=file]"));
  document.addEventListener("visibilitychange", () => follow(!(sleeps && document.hidden && !isPicking)));
  addEventListener("pagehide", () => follow(false));
  addEventListener("pageshow", () => follow(true));
  follow(true);
}

const transport: Transport = {
  isLocal: true,
  connect({ onOpen, onText, onClose, onFile }) {
    const [name, stop] = [newName(), new AbortController()];
    const [door, channel] = [SITE, name].map((name) => new BroadcastChannel(name));
    const tell = (message: ToWorker): void => channel.postMessage(message);
    let uploaded = (_goesOn: boolean): void => {};
    hold(name, stop.signal).then(() => {
      const knock = (): void => door.postMessage({ knock: name } satisfies Call);
      door.onmessage = ({ data }: MessageEvent<Call>) => "isOpen" in data && knock();
      knock();
    });
    channel.onmessage = ({ data }: MessageEvent<ToTab>) => {
      if ("text" in data) onText(data.text);
      else if ("goesOn" in data) uploaded(data.goesOn);
      else if ("file" in data) onFile(URL.createObjectURL(data.file), data.name);
      else {
        door.close();
        whenReleased(data.worker, () => stop.signal.aborted || onClose());
        onOpen();
      }
    };
    return {
      send: (text) => tell({ text }),
      upload: (_, file, name, batch) => new Promise((resolve) => (uploaded = resolve, tell({ file, name, batch }))),
      close() {
        stop.abort();
        door.close();
        channel.close();
        uploaded(false);
      },
    };
  },
};

/**
 * The service worker keeps the files for use offline, and adds the headers that threads need. So the page is loaded
 * again when one takes over: at the first visit, and at an update. It gives whether that is about to happen.
 */
async function awaitsReload(): Promise<boolean> {
  const { serviceWorker } = navigator;
  serviceWorker?.addEventListener("controllerchange", () => location.reload());
  const registration = await serviceWorker?.register(new URL("service_worker.js", ROOT)).catch(() => undefined);
  if (crossOriginIsolated) sessionStorage.removeItem(RELOADED);
  if (!registration || serviceWorker.controller || sessionStorage.getItem(RELOADED)) return false;
  sessionStorage.setItem(RELOADED, "1");
  // A reload with Shift goes round a service worker that is there already.
  if (registration.active) location.reload();
  const worker = registration.installing ?? registration.waiting;
  return !worker ||
    new Promise((resolve) => worker.onstatechange = () => worker.state === "redundant" && resolve(false));
}

const reloading = awaitsReload();
if (navigator.serviceWorker?.controller || !await reloading) {
  contendForWorker();
  startPage(transport);
  navigator.serviceWorker?.controller?.postMessage("complete");
  addEventListener("click", () => navigator.storage?.persist?.(), { once: true });
}
