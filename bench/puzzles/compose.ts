/** Makes a puzzle of a position, if it holds one, and estimates how hard it is. */
import { localAdvisor } from "../../ai/gomoku/workers/local_advisor.ts";
import type { Analysis, Attack, Variation } from "../../lib/gomoku/advisor.ts";
import { type Point, samePoint } from "../../lib/gomoku/board.ts";
import { formatPoints } from "../../lib/gomoku/coordinates.ts";
import { type Game, play, replay } from "../../lib/gomoku/game.ts";
import { emptyPoints } from "../../lib/gomoku/proof_checker.ts";
import { survey } from "../../lib/gomoku/survey.ts";
import { idOf, type Puzzle, type Theme } from "../../lib/features/puzzles/model/row.ts";
import { withFreeMove } from "../../lib/features/study/model/study.ts";
import { quickerWin } from "./shorten.ts";

const HASH_BYTES = 1 << 18;
const NODES_TO_SHORTEN = 150_000;
const NODES_TO_HOLD = 4000;
const MOST_DEFENSES = 3;
const RATING = { least: 500, perMove: 130, perLevel: 90, perTrap: 60, perStone: 3 };
const THEME_RATING: Record<Theme, number> = { fours: 0, threats: 150, defend: 150, ban: 250 };
const RATING_LEVELS = [2, 3, 4, 5];

export const bot = localAdvisor();

export function solve(game: Game, by: Attack, nodes: number): Promise<Analysis> {
  return bot(game, { goal: "solve", by, limits: { nodes, hashBytes: HASH_BYTES } });
}

const after = (game: Game, ...points: Point[]): Game => replay(game, points).game;
const fivesThreatened = (game: Game): readonly Point[] => survey(withFreeMove(game)).winning;

/** Whether the line's last four wins because its one block is forbidden. */
export function endsInBan(game: Game, line: readonly Point[]): boolean {
  const facing = after(game, ...line.slice(0, -2));
  const fives = fivesThreatened(facing);
  return fives.length === 1 && !play(facing, fives[0]).ok;
}

/** Harder with each move, each level of the bot that plays something else, each trap, and each stone to read. */
async function puzzleWith(
  game: Game,
  found: Pick<Puzzle, "theme" | "winIn" | "line">,
  answers = found.line.slice(0, 1),
  traps = 0,
): Promise<Puzzle> {
  let misses = 0;
  for (const level of RATING_LEVELS) {
    const { best } = await bot(game, { level, seed: 1, limits: { nodes: 2000, hashBytes: HASH_BYTES } });
    if (!answers.some((answer) => samePoint(answer, best!))) misses++;
  }
  const rating = RATING.least + THEME_RATING[found.theme] + RATING.perMove * (found.winIn - 3) / 2 +
    RATING.perLevel * misses + RATING.perTrap * Math.min(traps, 5) + RATING.perStone * game.moves.length;
  const { rows, rules } = game.settings;
  const id = idOf(`${rules} ${rows} ${formatPoints(game.moves)}`);
  return { id, ...found, rating: 10 * Math.round(rating / 10), rules, game: () => game };
}

/** The quickest win that can be found, given one that is known. */
export async function winPuzzle(game: Game, known: Variation, nodes = NODES_TO_SHORTEN): Promise<Puzzle> {
  const byFours = await solve(game, "fours", nodes);
  const first = byFours.winIn && byFours.winIn <= known.winIn! ? byFours : known;
  // Only a win by fours is quicker than three moves.
  const win = (first.winIn! > 5 && quickerWin(game, first.winIn!, nodes)) || first;
  const theme = endsInBan(game, win.line) ? "ban" : win === byFours ? "fours" : "threats";
  return puzzleWith(game, { theme, winIn: win.winIn!, line: win.line });
}

/** One move must be proved to hold, and all but a few must be proved to lose. Fours only put the question off. */
export async function defendPuzzle(game: Game, threat: Analysis): Promise<Puzzle | undefined> {
  const isNear = ({ row, column }: Point): boolean =>
    game.moves.some((stone) => Math.abs(stone.row - row) <= 2 && Math.abs(stone.column - column) <= 2);
  if ((await solve(game, "fours", 1000)).winIn) return undefined;
  const holding: Point[] = [];
  let [traps, unbeaten] = [0, 0];
  const isOnLine = (point: Point): number => Number(threat.line.some((move) => samePoint(move, point)));
  for (const point of emptyPoints(game).filter(isNear).sort((first, second) => isOnLine(second) - isOnLine(first))) {
    const result = play(game, point);
    if (!result.ok || (await solve(result.game, "fours", 1000)).winIn) continue;
    if (fivesThreatened(result.game).length > 0) continue;
    const { winIn, noWinByThreats } = await solve(result.game, "threats", NODES_TO_HOLD);
    if (winIn) traps++;
    else if (++unbeaten > MOST_DEFENSES) return undefined;
    if (noWinByThreats) holding.push(point);
  }
  if (holding.length === 0 || (traps === 0 && threat.winIn === 3)) return undefined;
  if ((await solve(game, "threats", NODES_TO_HOLD)).winIn) return undefined;
  return puzzleWith(game, { theme: "defend", winIn: threat.winIn!, line: holding.slice(0, 1) }, holding, traps);
}
