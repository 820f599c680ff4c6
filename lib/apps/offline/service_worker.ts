/** Keeps the static page's files, and gives them the headers that let it share memory between threads. */
export interface Manifest {
  /** The folder of this version's files. */
  readonly folder: string;
  readonly files: readonly string[];
  /** Those of them that are fetched only when they are wanted. */
  readonly optional: readonly string[];
}

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Scope {
  readonly registration: { readonly scope: string; readonly active: unknown };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: string,
    listener: (event: Lasting & { request: Request; respondWith(answer: Promise<Response>): void }) => void,
  ): void;
}

const HEADERS = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

export function keepFiles({ folder, files, optional }: Manifest): void {
  const scope = self as unknown as Scope;
  const root = scope.registration.scope;
  const name = `${root} ${folder}`;

  async function kept(address: string): Promise<Response> {
    const cache = await caches.open(name);
    const known = await cache.match(address);
    if (known) return known;
    // Only the page itself has the same address in every version.
    const response = await fetch(address, { cache: address === root ? "reload" : "default" });
    const isRight = response.ok && (address !== root || (await response.clone().text()).includes(folder));
    if (!isRight) throw new Error(`${address} is missing, or of another version.`);
    const answer = new Response(await response.blob(), {
      headers: { "content-type": response.headers.get("content-type") ?? "", ...HEADERS },
    });
    await cache.put(address, answer.clone());
    return answer;
  }

  const addresses = files.map((file) => `${root}${folder}/${file}`);
  const needed = addresses.filter((_, index) => !optional.includes(files[index]));
  const complete = (): Promise<unknown> => Promise.all([root, ...needed].map(kept));
  // A first visit begins with what it needs. An update takes over only once it is whole.
  scope.addEventListener(
    "install",
    (event) => event.waitUntil((scope.registration.active ? complete() : kept(root)).then(() => scope.skipWaiting())),
  );
  scope.addEventListener(
    "message",
    (event) => event.waitUntil(new Promise((resolve) => setTimeout(resolve, 3000)).then(complete)),
  );
  scope.addEventListener("activate", (event) =>
    event.waitUntil((async () => {
      for (const old of await caches.keys()) if (old.startsWith(`${root} `) && old !== name) await caches.delete(old);
      await scope.clients.claim();
    })()));
  scope.addEventListener("fetch", (event) => {
    const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
    if (address === root || addresses.includes(address)) event.respondWith(kept(address));
  });
}
