/**
 * `book grow` beside `analyze`, for the same time on one thread each, in renju positions that White is known to win.
 * Each line of the file is like `{ "moves": "h8 i9 j10 i7 a1", "winner": "white" }`.
 *
 *     deno run -A bench/measure/book_growth.ts FILE [TIME]
 */
import { createBots } from "../../ai/bots.ts";
import { run } from "../../lib/apps/cli/run.ts";
import { fakeHost } from "../fake_host.ts";

const [path, time = "1m"] = Deno.args;
const positions = Deno.readTextFileSync(path).trim().split("\n").map((line) => JSON.parse(line))
  .filter(({ winner }) => winner === "white");
const COMMANDS = ["analyze", "book grow"];

async function whitesChance(command: string, moves: string): Promise<number> {
  const [host, bots] = [fakeHost(), createBots()];
  const options = ["--rules", "renju", "--moves", moves, "--time", time, "--threads", "1", "--json"];
  await run(["gomoku", ...command.split(" "), ...options], {
    host,
    bots: { ...bots, gomoku: () => bots.gomoku({ workers: true }) },
  });
  return JSON.parse(host.output).chance;
}

const rows: number[][] = [];
for (const { moves } of positions) {
  rows.push(await Promise.all(COMMANDS.map((command) => whitesChance(command, moves))));
  console.log(moves.padEnd(22), rows.at(-1)!.map((chance) => chance.toFixed(2)).join("  "));
}
for (const [index, command] of COMMANDS.entries()) {
  const chances = rows.map((row) => row[index]);
  const mean = chances.reduce((sum, chance) => sum + chance) / chances.length;
  const seen = chances.filter((chance) => chance >= 0.7).length;
  console.log(`${command}: White's mean chance is ${(100 * mean).toFixed(1)}%, and 70% or more in ${seen}.`);
}
