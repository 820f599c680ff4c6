/**
 * Holds many games between people on one server, in waves. It times each move until both players have been shown it,
 * and weighs the server once each wave has ended. The server is a process of its own, with a real folder on the disk.
 *
 *     deno run -A bench/measure/web_games.ts [GAMES] [WAVES] [MS_BETWEEN_MOVES]
 */
import process from "node:process";
import { createBots } from "../../ai/bots.ts";
import { denoHost } from "../../lib/host/deno/host.ts";
import { spawn } from "../../lib/host/deno/processes.ts";
import { folderAt } from "../../lib/host/deno/folder.ts";
import { Store } from "../../lib/store/store.ts";
import { startServer } from "../../lib/web/mod.ts";
import { RemoteTab } from "../remote_tab.ts";

const MOVES = 20;

/** Prints its address, and then its weight for each line that it reads. */
async function serve(home: string): Promise<void> {
  const host = denoHost();
  const bots = createBots();
  const store = new Store(host, folderAt(home));
  const services = { host, store, bots, advisor: bots.gomoku({ workers: true }).advise, dice: bots.dice };
  const server = await startServer(services, {
    hostname: "127.0.0.1",
    port: 0,
    isOnline: true,
    onFault: console.error,
  });
  console.log(server.address);
  let before = process.cpuUsage();
  for await (const _ of host.lines()) {
    const { user, system } = process.cpuUsage(before);
    (globalThis as unknown as { gc(): void }).gc();
    const { heapUsed, rss } = Deno.memoryUsage();
    const [heap, whole] = [heapUsed, rss].map((bytes) => (bytes / 2 ** 20).toFixed(1));
    console.log(
      `${server.games.count} games open, heap ${heap} MB, process ${whole} MB, ${
        ((user + system) / 1e6).toFixed(1)
      } s of CPU`,
    );
    before = process.cpuUsage();
  }
  await server.close();
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function seatPlayers(address: string, key: string): Promise<RemoteTab[]> {
  const owner = new RemoteTab(new URL("/friend/gomoku", address), key);
  await owner.until(() => true);
  owner.send("start");
  await owner.until(({ regions }) => regions.links);
  const guest = new RemoteTab(new URL(/data-copy="([^"]*)"/.exec(owner.frame.regions.links)![1]));
  await guest.until(({ board }) => board);
  return [owner, guest];
}

/** Each stone is a knight's move from the last, so that nobody wins before the resignation. */
async function play(players: RemoteTab[], paceMs: number, times: number[]): Promise<void> {
  for (let move = 0; move < MOVES; move++) {
    await pause(paceMs * (0.5 + Math.random()));
    const start = performance.now();
    players[move % 2].send("point", { point: { row: move % 10, column: (2 * move) % 17 + Math.floor(move / 17) } });
    await Promise.all(players.map((player) => player.until(({ board }) => board!.squares.length > move)));
    times.push(performance.now() - start);
  }
  players[0].send("resign");
  players[0].send("answer");
  await players[1].until(({ regions }) => /resign(s|ed|ation)/.test(regions.main));
  await Promise.all(players.map((player) => player.close()));
}

async function measure(games = 200, waves = 4, paceMs = 1000): Promise<void> {
  const home = Deno.makeTempDirSync();
  const server = spawn([Deno.execPath(), "run", "-A", "--v8-flags=--expose-gc", import.meta.url, "serve", home]);
  try {
    const address: string = (await server.lines.next()).value;
    const key = new URL(address).searchParams.get("key")!;
    for (let wave = 1; wave <= waves; wave++) {
      const tables: RemoteTab[][] = [];
      while (tables.length < games) tables.push(await seatPlayers(address, key));
      const times: number[] = [];
      await Promise.all(tables.map((players) => play(players, paceMs, times)));
      await pause(200);
      server.send("weigh");
      times.sort((first, second) => first - second);
      const [median, high, most] = [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(1));
      console.log(
        `Wave ${wave}, ${times.length} moves: median ${median} ms, 99% within ${high} ms, longest ${most} ms. ` +
          `Afterwards ${(await server.lines.next()).value}.`,
      );
    }
  } finally {
    await server.stop();
    Deno.removeSync(home, { recursive: true });
  }
}

await (Deno.args[0] === "serve" ? serve(Deno.args[1]) : measure(...Deno.args.map(Number)));
