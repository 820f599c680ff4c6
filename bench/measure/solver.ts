/**
 * Times the solver on problems that the side to move wins, and beside it a peer that reports its score as Rapfi does.
 *
 *     deno run -A bench/measure/solver.ts FILE.jsonl [--kinds vcf,vct] [--time MS | --nodes N] [--threads N] [--peer COMMAND]
 *
 * A line has an `id`, a `kind`, and either a game (`rule`, `size`, `moves`) or a renju set-up (`black`, `white`, `turn`).
 * With `--threads` it also solves each problem that took one thread 50 ms or more with that many.
 */
import { parseArgs } from "node:util";
import { createGomokuBot } from "../../ai/gomoku/bot.ts";
import { infoFor } from "../../lib/gomocup/info.ts";
import { formatXY } from "../../lib/gomocup/points.ts";
import type { Analysis } from "../../lib/gomoku/advisor.ts";
import { createGame, type Game, stonesOf } from "../../lib/gomoku/game.ts";
import type { Process } from "../../lib/host/host.ts";
import { spawn } from "../../lib/host/deno/processes.ts";
import { formatNumber } from "../../lib/text.ts";
import { casesIn, gameOfProblem } from "../positions.ts";

const HARD_MS = 50;
/** Rapfi drops a command that arrives just after its move. */
const MS_AFTER_REPLY = 15;
const WARM_UP_PROBLEMS = 10;

/** The milliseconds until the peer's search first reports a win, or undefined if it never does. */
async function peerTime(peer: Process, game: Game, ms: number): Promise<number | undefined> {
  const { rows } = game.settings;
  const info = [...infoFor(game.settings), `timeout_turn ${ms}`, "timeout_match 0", "show_detail 2", "thread_num 1"];
  await new Promise((resolve) => setTimeout(resolve, MS_AFTER_REPLY));
  peer.send([...info.map((line) => `INFO ${line}`), "YXHASHCLEAR", `START ${rows}`].join("\n"));
  while ((await peer.lines.next()).value !== "OK");
  const stones = stonesOf(game).map((stone) => `${formatXY(stone, rows)},${stone.color === game.turn ? 1 : 2}`);
  const start = performance.now();
  peer.send(["BOARD", ...stones, "DONE"].join("\n"));
  let time: number | undefined;
  for (;;) {
    const { value: line, done } = await peer.lines.next();
    if (done) throw new Error("The peer has stopped.");
    if (/^\d+,\d+$/.test(line)) return time;
    if (time !== undefined || !/\bEval \+M/i.test(line)) continue;
    time = performance.now() - start;
    peer.send("YXSTOP");
  }
}

const { values, positionals: [path] } = parseArgs({
  allowPositionals: true,
  options: {
    kinds: { type: "string", default: "vcf,vct" },
    time: { type: "string", default: "1000" },
    nodes: { type: "string" },
    threads: { type: "string" },
    peer: { type: "string" },
  },
});
const limits = values.nodes ? { nodes: Number(values.nodes) } : { ms: Number(values.time) };
const bot = createGomokuBot({ workers: values.threads !== undefined });
const peer = values.peer ? spawn([values.peer]) : undefined;
const problems = casesIn(Deno.readTextFileSync(path));
/** A limit on nodes makes one thread forget earlier problems. Several threads remember the last one. */
async function solve(game: Game, threads = 1): Promise<Analysis> {
  return await bot.advise(game, { goal: "solve", limits: { nodes: Number.MAX_SAFE_INTEGER, ...limits, threads } });
}

for (const problem of problems.slice(0, WARM_UP_PROBLEMS)) await solve(gameOfProblem(problem));
for (const kind of values.kinds.split(",")) {
  const totals = { problems: 0, proved: 0, ms: 0, peerSaw: 0, peerMs: 0, hard: 0, hardMs: 0, sharedMs: 0 };
  for (const problem of problems.filter((problem) => problem.kind === kind)) {
    const game = gameOfProblem(problem);
    const { winIn, noWinByThreats, ms } = await solve(game);
    totals.problems++;
    totals.proved += Number(winIn !== null);
    totals.ms += ms;
    if (winIn === null) console.log(`${problem.id}: ${noWinByThreats ? "none" : "unknown"}`);
    if (values.threads && winIn !== null && ms >= HARD_MS) {
      totals.hard++;
      totals.hardMs += ms;
      await solve(createGame());
      totals.sharedMs += (await solve(game, Number(values.threads))).ms;
    }
    if (!peer) continue;
    const time = await peerTime(peer, game, Number(values.time));
    totals.peerSaw += Number(time !== undefined);
    totals.peerMs += time ?? Number(values.time);
  }
  const figures = Object.entries(totals).map(([name, value]) => `${name} ${formatNumber(value)}`);
  console.log(`${kind}: ${figures.join(", ")}`);
}
bot.close();
await peer?.stop();
