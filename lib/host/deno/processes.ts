import { Failure } from "../../failure.ts";
import { quoted } from "../../text.ts";
import type { Process, WorkerListener } from "../host.ts";
import { hasFile } from "./files.ts";
import { isAllowed } from "./permissions.ts";
import { linesOf } from "./streams.ts";
import { causeOf } from "./system_errors.ts";

const MS_TO_END = 300;

/**
 * An engine looks for its files in its own folder. That is the folder of the first word that names a file, but for an
 * interpreter's. The words that name files are made absolute.
 */
function inOwnFolder(words: readonly string[]): { words: string[]; cwd?: string } {
  const { dirname, resolve } = globalThis.process.getBuiltinModule("node:path");
  const isFile = (word: string, place: number): boolean => (place > 0 || /[/\\]/.test(word)) && hasFile(word);
  const files = words.filter(isFile).map((file) => resolve(file));
  const own = files.find((file) => !/[/\\](bin[/\\][^/\\]+|(deno|node|java|python[\d.]*)(\.exe)?)$/i.test(file)) ??
    files[0];
  return { words: words.map((word, place) => isFile(word, place) ? resolve(word) : word), cwd: own && dirname(own) };
}

function start(typed: readonly string[]): Deno.ChildProcess {
  const fail = (cause: string): Failure => new Failure("outside", `Cannot start ${quoted(typed[0])}: ${cause}.`);
  if (!isAllowed({ name: "run", command: typed[0] })) throw fail("Deno has no permission. Run with --allow-run");
  const { words: [command, ...args], cwd } = inOwnFolder(typed);
  try {
    return new Deno.Command(command, { args, cwd, stdin: "piped", stdout: "piped", stderr: "null" }).spawn();
  } catch (error) {
    throw fail(error instanceof Deno.errors.NotFound ? "there is no such program" : causeOf(error));
  }
}

export function spawn(command: readonly string[]): Process {
  const child = start(command);
  const input = child.stdin.getWriter();
  const output = child.stdout.getReader();
  const ignore = (): void => {};
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let chunk; (chunk = (await output.read()).value);) yield chunk;
  }
  return {
    send: (line) => void input.write(new TextEncoder().encode(`${line}\n`.replaceAll("\n", "\r\n"))).catch(ignore),
    lines: linesOf(chunks()),
    async stop() {
      input.close().catch(ignore);
      const timer = setTimeout(() => child.kill("SIGKILL"), MS_TO_END);
      await child.status;
      clearTimeout(timer);
      await output.cancel().catch(ignore);
    },
  };
}

export function startWorker(module: URL, listener: WorkerListener): ((message: unknown) => void) | undefined {
  const permission: Deno.PermissionDescriptor = module.protocol === "file:"
    ? { name: "read", path: new URL("../..", import.meta.url) }
    : { name: "import", host: `${module.hostname}:${module.port || (module.protocol === "https:" ? 443 : 80)}` };
  if (!isAllowed(permission)) return undefined;
  const worker = new Worker(module, { type: "module" });
  worker.onmessage = ({ data }) => listener.onMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    listener.onError(new Error(event.message));
  };
  return (message) => worker.postMessage(message);
}
