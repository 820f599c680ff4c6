/** A host that lives in memory, for tests, benchmarks and the soak. */
import { Failure } from "../lib/failure.ts";
import type { Folder, Host, Size, Terminal, TerminalListener } from "../lib/host/host.ts";
import { spawn } from "../lib/host/processes.ts";
import { bytesOf } from "../lib/host/streams.ts";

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

export function memoryFolder(files = new Map<string, string>()): Folder {
  const write = (name: string, text: string): void => {
    files.delete(name);
    files.set(name, text);
  };
  return {
    path: "home",
    list: (subfolder) => [...files.keys()].filter((name) => name.startsWith(`${subfolder}/`)).reverse(),
    read: (name) => files.get(name),
    write,
    rename(name, newName) {
      if (files.has(name)) write(newName, files.get(name)!);
      return files.delete(name);
    },
    remove: (name) => void files.delete(name),
  };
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
  const host = {
    output: "",
    errors: "",
    out: (text: string): void => void (host.output += text),
    err: (text: string): void => void (host.errors += text),
    lines: () => ReadableStream.from(input),
    isInteractive: terminal !== undefined,
    showsProgress: false,
    openTerminal: () => terminal!,
    hasFile: (path: string) => Object.hasOwn(files, path),
    readFile(path: string): Uint8Array {
      if (!Object.hasOwn(files, path)) throw new Failure("outside", `Cannot read ${path}.`);
      return bytesOf(files[path]);
    },
    writeFile: (path: string, content: string | Uint8Array): void => void (files[path] = content),
    appendFile: (path: string, text: string): void => void (files[path] = (files[path] ?? "") + text),
    openFolder: () => folder,
    spawn,
    cores: 1,
    randomSeed: () => ++seed,
  };
  return host;
}
