/**
 * Reads a folder of records and holds each against its line of `expected.jsonl`, also after a trip through SGF and
 * through a save: `deno run --allow-read bench/measure/records.ts FOLDER`. A line has `file`, `rows`, `cols`, `moves`, `first`
 * and `last` (as [x, y] from the top left) and `winner` (the first run of five or more), and perhaps `nodes`,
 * `comments` and `games`.
 */
import { isDeepStrictEqual } from "node:util";
import { Failure } from "../../lib/failure.ts";
import { type Color, stonesAmong } from "../../lib/gomoku/board.ts";
import { createGame, historyOf, replay } from "../../lib/gomoku/game.ts";
import { type GameTree, mainGame } from "../../lib/gomoku/history/tree.ts";
import { visitsBelow } from "../../lib/records/loose_nodes.ts";
import { readGames, readRecord } from "../../lib/records/read.ts";
import { writeRecord } from "../../lib/records/write.ts";

type Facts = Record<string, unknown>;

function firstFive(tree: GameTree): Color | "none" {
  const game = mainGame(tree);
  const { outcome } = replay(createGame({ ...game.settings, rules: "freestyle" }), historyOf(game)).game;
  return outcome === "black" || outcome === "white" ? outcome : "none";
}

function factsOf(tree: GameTree): Facts {
  const { rows, columns } = tree.start.settings;
  const moves = historyOf(mainGame(tree));
  const points = stonesAmong(moves).map(({ row, column }) => [column, rows - 1 - row]);
  const nodes = Array.from(visitsBelow(tree.root), ({ node }) => node);
  return {
    rows,
    cols: columns,
    moves: moves.length,
    first: points[0],
    last: points.at(-1),
    winner: firstFive(tree),
    nodes: nodes.filter(({ move }) => move).length,
    comments: [tree.root, ...nodes].filter(({ comment }) => comment).length,
  };
}

function differences(found: Facts, wanted: Facts, where: string): string[] {
  return Object.keys(found).filter((name) => name in wanted && !isDeepStrictEqual(found[name], wanted[name]))
    .map((name) => `${name}${where} is ${found[name]}, not ${wanted[name]}`);
}

function problemsOf(bytes: Uint8Array, expected: Facts): string[] {
  const options = { name: `${expected.file}` };
  const { tree } = readRecord(bytes, options);
  const facts = factsOf(tree);
  const games = readGames(bytes, options).filter(({ ok }) => ok).toArray().length;
  const trips = (["sgf", "json"] as const).flatMap((format) => {
    const back = readRecord(new TextEncoder().encode(writeRecord(tree, format).text)).tree;
    const isSame = writeRecord(back, "sgf").text === writeRecord(tree, "sgf").text;
    return [...differences(factsOf(back), facts, ` after ${format}`), ...isSame ? [] : [`it changes in ${format}`]];
  });
  return [...differences({ ...facts, games }, expected, ""), ...trips];
}

const [folder] = Deno.args;
if (!folder) throw new Error("Name a folder of records that has an expected.jsonl.");
const lines = Deno.readTextFileSync(`${folder}/expected.jsonl`).split("\n").filter((line) => line.trim());
let right = 0;
for (const expected of lines.map((line): Facts => JSON.parse(line))) {
  let problems;
  try {
    problems = problemsOf(Deno.readFileSync(`${folder}/${expected.file}`), expected);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    problems = [error.message];
  }
  if (problems.length === 0) right++;
  else console.log(`${expected.file}: ${problems.join("; ")}`);
}
console.log(`${right} of ${lines.length} records read as expected.`);
Deno.exitCode = right === lines.length ? 0 : 1;
