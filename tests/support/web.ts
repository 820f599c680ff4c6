import assert from "node:assert/strict";
import WebSocket from "npm:ws@8.23.4";
import { createBots } from "../../ai/bots.ts";
import { fakeHost } from "../../bench/fake_host.ts";
import { startServer } from "../../lib/apps/server/server.ts";
import { folderAt } from "../../lib/host/deno/folder.ts";
import { Store } from "../../lib/store/store.ts";

const bots = createBots();
const localBot = bots.gomoku({ workers: false });

/** A tab without a browser: it speaks the wire's messages, and keeps the latest frame. */
export class WireTab {
  frames = [];
  sequence = 0;
  isClosed = false;

  constructor(socket) {
    this.socket = socket;
    socket.on("message", (data) => (this.frames.push(JSON.parse(data)), this.onNews?.()));
    socket.on("close", () => (this.isClosed = true, this.onNews?.()));
  }

  /** Opens a whole address. It rejects if the server refuses the connection. */
  static async open(link, { key, ...headers } = {}) {
    const { host, origin, pathname, search } = new URL(link);
    const socket = new WebSocket(`ws://${host}/socket`, key ? ["fives", key] : [], { headers: { origin, ...headers } });
    const tab = new WireTab(socket);
    await new Promise((resolve, reject) => socket.on("open", resolve).on("error", reject));
    return await tab.go(pathname + search);
  }

  get frame() {
    return this.frames.at(-1);
  }

  get html() {
    return Object.values(this.frame?.regions ?? {}).join("\n");
  }

  get text() {
    return this.html.replace(/<(?:"[^"]*"|[^">])*>/g, " ").replace(/\s+/g, " ");
  }

  get stones() {
    return this.frame.board.squares.filter(({ square }) => square !== "empty");
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  async until(isSo) {
    const deadline = Date.now() + 20_000;
    while (!isSo()) {
      assert(!this.isClosed && Date.now() < deadline, `${isSo} never came: ${this.text}`);
      await new Promise((resolve) => {
        const timer = setTimeout(resolve, 1000);
        this.onNews = () => (clearTimeout(timer), resolve());
      });
    }
    return this;
  }

  see(pattern) {
    return this.until(() => pattern.test(this.text)).catch(() => assert.match(this.text, pattern));
  }

  go(address) {
    const before = this.frame?.screen;
    this.send({ type: "open", address });
    return this.until(() => this.frame?.screen !== before);
  }

  /** Sends a command, and waits for the answer. `input` may hold `value`, `point`, `fields` or another `version`. */
  command(name, input = {}) {
    const sequence = ++this.sequence;
    this.send({ type: "command", name, version: this.frame.version, sequence, ...input });
    return this.until(() => this.frame.answered >= sequence);
  }

  click(row, column) {
    return this.command("point", { point: { row, column } });
  }

  async upload(origin, name, body, index = 0, count = 1) {
    const address = `${origin}${this.frame.uploadAddress}&name=${
      encodeURIComponent(name)
    }&index=${index}&count=${count}`;
    const response = await fetch(address, { method: "POST", body, headers: { origin } });
    await response.body?.cancel();
    return response.status;
  }

  /** The address of the file that was last offered. */
  async download() {
    await this.until(() => this.frames.some(({ download }) => download));
    const frame = this.frames.findLast(({ download }) => download);
    const { address } = frame.download;
    delete frame.download;
    return address;
  }

  close() {
    this.socket.close();
    return this.until(() => this.isClosed);
  }
}

export const keyIn = (address) => new URL(address).searchParams.get("key");

/**
 * Runs a server on loopback for the length of a visit, with an empty folder for its store unless `home` names one. A
 * fault in the server fails the test. `workers` gives the bot its own thread, `services` replaces some of the real
 * ones, and the other options are the server's, such as `isOnline` and `routes`.
 *
 * The visit is given `address` (the owner's first page), `origin`, `home`, `services`, and `open(path)` for a
 * `WireTab` of the owner's. `open(link, {})` is a guest's, and a browser must go to `address` first for the key.
 */
export async function onServer(visit, { home, workers = false, services: others, ...options } = {}) {
  const path = home ?? Deno.makeTempDirSync();
  const bot = workers ? bots.gomoku({ workers }) : localBot;
  const host = fakeHost({ folder: folderAt(path) });
  const store = await Store.open(host);
  const services = { host, store, bots, advisor: bot.advise, usesWorkers: bot.usesWorkers, dice: bots.dice, ...others };
  const faults = [];
  const onFault = (error) => faults.push(error);
  const server = await startServer(services, { hostname: "127.0.0.1", port: 0, onFault, ...options });
  const { origin } = new URL(server.address);
  const tabs = [];
  const key = keyIn(server.address);
  const open = async (address = "/", headers = { key }) => {
    const tab = await WireTab.open(new URL(address, origin), headers);
    tabs.push(tab);
    return tab;
  };
  try {
    await visit({ address: server.address, origin, home: path, services, open, key, server });
  } finally {
    await server.close();
    await Promise.all(tabs.map((tab) => tab.close()));
    bot.close();
    await store.close();
    if (!home) Deno.removeSync(path, { recursive: true });
    for (const fault of faults) console.error(fault);
  }
  assert.deepEqual(faults, []);
}
