/** Reviews 100 games of 40 moves on two cores, beside the time of their searches, and then reports on 5,000 games. */
import { createBots } from "../../ai/bots.ts";
import { run } from "../../lib/apps/cli/run.ts";
import type { Bots } from "../../lib/bots.ts";
import { createGame, type Game, play } from "../../lib/gomoku/game.ts";
import { treeOf } from "../../lib/gomoku/history/tree.ts";
import { folderAt } from "../../lib/host/deno/folder.ts";
import { Random } from "../../lib/random.ts";
import { randomOpening } from "../../lib/match/openings.ts";
import { formatSgf } from "../../lib/records/sgf/writer.ts";
import { fakeHost } from "../fake_host.ts";

const [REVIEWED, REPORTED, MOVES, CORES] = [100, 5000, 40, 2];
const [time = "40ms"] = Deno.args;
const [home, random, real] = [Deno.makeTempDirSync(), new Random(1), createBots()];
const { advise } = real.gomoku({ workers: false });

async function playedGame(): Promise<Game> {
  let game = randomOpening(createGame({ rules: "renju" }).settings, random, 4);
  while (!game.outcome && game.moves.length < MOVES) {
    const result = play(game, (await advise(game, { goal: "move", limits: { nodes: 300 } })).best!);
    if (result.ok) game = result.game;
  }
  return game.moves.length === MOVES ? game : playedGame();
}

let searchMs = 0;
const bots: Bots = {
  ...real,
  gomoku(options) {
    const bot = real.gomoku(options);
    const advise: typeof bot.advise = (...asked) => bot.advise(...asked).then((found) => (searchMs += found.ms, found));
    return { ...bot, advise };
  },
};

/** Gives the milliseconds. */
async function fives(command: string, text = ""): Promise<number> {
  const [host, start] = [fakeHost({ folder: folderAt(home), files: { "games.sgf": text } }), performance.now()];
  if (await run(`gomoku games ${command}`.split(" "), { host, bots }) !== "done") throw new Error(host.errors);
  return Math.round(performance.now() - start);
}

const games: Game[] = [];
while (games.length < REVIEWED) games.push(await playedGame());
const recordsOf = (first: number, count: number): string =>
  Array.from({ length: count }, (_, index) => first + index).map((number) =>
    formatSgf(treeOf(games[number % REVIEWED], { names: { black: "Ann", white: `Player ${number}` }, result: "draw" }))
  ).join("");

await fives("import games.sgf", recordsOf(0, REVIEWED));
const ms = await fives(`review --time ${time} --threads ${CORES}`);
console.log(`${REVIEWED} reviews took ${ms} ms: ${(ms / (searchMs / CORES)).toFixed(3)} times their searches.`);

// A game with the same moves has the same review.
await fives("import games.sgf", recordsOf(REVIEWED, REPORTED - REVIEWED));
for (let round = 0; round < 3; round++) {
  console.log(`The report on ${REPORTED} games took ${await fives("report --player ann")} ms.`);
}
Deno.removeSync(home, { recursive: true });
