/**
 * Mines puzzles from the games that `train/self_play.ts` writes, and prints `lib/play/puzzles.json`.
 *
 *     deno run --allow-read bench/mine_puzzles.ts FILE.games ... > puzzles.json
 *
 * A puzzle is a position where the solver proves a win, and the move that the ordering likes best does not win as fast.
 */
import { localAdvisor } from "../ai/gomoku/workers/local_advisor.ts";
import { samePoint } from "../lib/gomoku/board.ts";
import { formatPoints } from "../lib/gomoku/coordinates.ts";
import { type Game, replay } from "../lib/gomoku/game.ts";
import { GRADES, type Puzzle } from "../lib/play/gomoku/puzzle_list.ts";
import { DEFAULT_RULE_SET } from "../lib/gomoku/rules/rule_sets.ts";
import { scramble } from "../lib/random.ts";
import { decodeGames, positionsOf } from "./train/games_file.ts";

const PLIES_BY_GRADE = { easy: [5, 5], medium: [7, 9], hard: [11, 15] };
/** For each grade and rule set. The default rules have twice as many. */
const QUOTA = 8;
const MOST_STONES = 44;
const NODES = 30_000;

const bot = localAdvisor();

async function puzzleFrom(game: Game): Promise<Puzzle | undefined> {
  const { winIn, best } = await bot(game, { goal: "solve", limits: { nodes: NODES } });
  const grade = GRADES.find((grade) => winIn! >= PLIES_BY_GRADE[grade][0] && winIn! <= PLIES_BY_GRADE[grade][1]);
  if (!grade) return undefined;
  const obvious = (await bot(game, { level: 3 })).best!;
  if (grade !== "easy" && samePoint(obvious, best!)) return undefined;
  const defense = await bot(replay(game, [best!]).game, { goal: "defend", limits: { nodes: NODES } });
  if (defense.winIn !== 1 - winIn!) return undefined;

  const { rows: side, rules } = game.settings;
  const moves = formatPoints(game.moves);
  const hash = [...`${rules} ${side} ${moves}`].reduce((hash, letter) => scramble(hash ^ letter.charCodeAt(0)), 0);
  return { id: (hash >>> 0).toString(16).padStart(8, "0"), grade, rules, side, moves, winIn: winIn! };
}

const puzzles: Puzzle[] = [];
const isWanted = ({ grade, rules }: Pick<Puzzle, "grade" | "rules">): boolean =>
  puzzles.filter((other) => other.grade === grade && other.rules === rules).length <
    (rules === DEFAULT_RULE_SET ? 2 : 1) * QUOTA;

for (const game of Deno.args.values().flatMap((path) => decodeGames(Deno.readFileSync(path)))) {
  if (!GRADES.some((grade) => isWanted({ grade, rules: game.settings.rules }))) continue;
  for (const [index, position] of positionsOf(game).entries()) {
    const puzzle = game.steps[index].chance > 0.99 && position.moves.length <= MOST_STONES &&
      await puzzleFrom(position);
    if (!puzzle || !isWanted(puzzle)) continue;
    puzzles.push(puzzle);
    break;
  }
}
puzzles.sort((first, second) => first.winIn - second.winIn || first.moves.length - second.moves.length);
console.log(`[\n${puzzles.map((puzzle) => JSON.stringify(puzzle)).join(",\n")}\n]`);
