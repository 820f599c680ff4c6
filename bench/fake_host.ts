/** A host that lives in memory, for tests, benchmarks and the soak. */
import { Failure } from "../lib/failure.ts";
import { openDatabase } from "../lib/host/deno/database.ts";
import { folderAt } from "../lib/host/deno/folder.ts";
import type { Database, Folder, Host, Listing, Size, Terminal, TerminalListener } from "../lib/host/host.ts";
import { spawn } from "../lib/host/deno/processes.ts";
import { bytesOf } from "../lib/host/deno/streams.ts";

export class FakeTerminal implements Terminal {
  listener: TerminalListener | undefined;
  onWrite: (text: string) => void = () => {};

  constructor(public window: Size = { columns: 80, rows: 24 }, readonly hasColor = true) {}

  size = (): Size => this.window;
  write = (text: string): void => this.onWrite(text);
  enter = (listener: TerminalListener): void => void (this.listener = listener);
  leave = (): void => void (this.listener = undefined);
  suspend = (): void => this.listener?.onResize();
  type = (text: string): void => this.listener?.onInput(new TextEncoder().encode(text));

  resize(window: Size): void {
    this.window = window;
    this.listener?.onResize();
  }
}

/** A store's folder that several runs can share, and that holds nothing but its database. */
export function memoryFolder(): Folder {
  let database: Database | undefined;
  const open = (): Database => database ??= { ...openDatabase(":memory:"), copyTo: async () => {}, close() {} };
  const refuse = (name: string): never => {
    throw new Failure("outside", `Cannot read ${name}.`);
  };
  return {
    path: "home",
    open,
    snapshot: () => openDatabase(":memory:"),
    openImage: folderAt("home").openImage,
    list: () => [],
    openOther: refuse,
    read: refuse,
  };
}

/** The names of the files are paths from the working folder, which is the top one. */
function listAmong(files: object, path: string): Listing | undefined {
  if (Object.hasOwn(files, path)) return undefined;
  const prefix = path === "." ? "" : `${path}/`;
  const below = Object.keys(files).filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  if (prefix && below.length === 0) throw new Failure("outside", `Cannot read ${path}.`);
  const isFolder = new Map(below.map((name) => [name.split("/")[0], name.includes("/")]));
  return { realPath: path, entries: Array.from(isFolder, ([name, isFolder]) => ({ name, isFolder })) };
}

export interface FakeOptions {
  readonly input?: readonly string[];
  readonly files?: Record<string, string | Uint8Array>;
  readonly folder?: Folder;
  readonly terminal?: FakeTerminal;
}

export function fakeHost(
  { input = [], files = {}, folder = memoryFolder(), terminal }: FakeOptions = {},
): Host & { output: string; errors: string } {
  let seed = 0;
  const nameOf = (path: string): string => path.replaceAll("\\", "/");
  for (const path of Object.keys(files)) files[nameOf(path)] = files[path];
  const host = {
    output: "",
    errors: "",
    out: (text: string): void => void (host.output += text),
    err: (text: string): void => void (host.errors += text),
    lines: () => ReadableStream.from(input),
    isInteractive: terminal !== undefined,
    showsProgress: false,
    openTerminal: () => terminal!,
    hasFile: (path: string) => Object.hasOwn(files, nameOf(path)),
    readFile(path: string): Uint8Array {
      if (!host.hasFile(path)) throw new Failure("outside", `Cannot read ${path}.`);
      return bytesOf(files[nameOf(path)]);
    },
    writeFile: (path: string, content: string | Uint8Array): void => void (files[nameOf(path)] = content),
    appendFile: (path: string, text: string): void => host.writeFile(path, (files[nameOf(path)] ?? "") + text),
    listFolder: (path: string) => listAmong(files, nameOf(path)),
    openFolder: (path?: string) => Promise.resolve(path === undefined ? folder : folderAt(path)),
    spawn,
    cores: 1,
    randomSeed: () => ++seed,
  };
  return host;
}
