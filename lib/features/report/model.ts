import { type Color, opponent } from "../../gomoku/board.ts";
import type { RuleSet } from "../../gomoku/rules/rule_sets.ts";
import type { Mark } from "../../gomoku/tree.ts";
import type { ListedGame } from "../collection/model/collection.ts";
import type { Slip } from "../review/model/slips.ts";

/** A player's results and slips, counted. */

/** Each half of the games needs so many before the two are compared. */
export const LEAST_FOR_TREND = 10;
/** A difference of so many standard errors comes by chance about once in twenty times. */
const CLEAR = 2.1;

/** One of the player's games, with their own slips if it has been reviewed. */
export interface ReportedGame extends Pick<ListedGame, "id" | "uid" | "black" | "white" | "result" | "date"> {
  readonly color: Color;
  readonly rules: RuleSet;
  readonly win: number;
  readonly opening: string;
  readonly review: number;
  readonly slips: readonly Slip[] | null;
}

export interface Tally {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

/** The earlier half of some games beside the later. */
export interface Trend {
  readonly before: number;
  readonly after: number;
  readonly change: "fewer" | "more" | "unclear";
}

export interface FoundSlip {
  readonly game: ReportedGame;
  readonly slip: Slip;
}

export function tallyOf(games: readonly ReportedGame[]): Tally {
  const count = (isSo: (game: ReportedGame) => boolean): number =>
    games.reduce((sum, game) => sum + Number(isSo(game)), 0);
  return {
    games: games.length,
    won: count(({ result, color }) => result === color),
    lost: count(({ result, color }) => result === opponent(color)),
    drawn: count(({ result }) => result === "draw"),
  };
}

/** The games in groups, the largest first. Each has its first game, which stands for it. */
export function talliesBy(
  games: readonly ReportedGame[],
  keyOf: (game: ReportedGame) => string,
): (Tally & { first: ReportedGame })[] {
  return [...Map.groupBy(games, keyOf)].sort(([key, some], [otherKey, others]) =>
    others.length - some.length || (key < otherKey ? -1 : 1)
  )
    .map(([, some]) => ({ first: some[0], ...tallyOf(some) }));
}

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** The values are one for each game, the earliest first. With too few there is no trend. */
export function trendOf(values: readonly number[]): Trend | null {
  const half = values.length >> 1;
  if (half < LEAST_FOR_TREND) return null;
  const halves = [values.slice(0, half), values.slice(half)];
  const [before, after] = halves.map(meanOf);
  const variance = halves.reduce(
    (sum, some, index) => sum + meanOf(some.map((value) => (value - [before, after][index]) ** 2)) / (some.length - 1),
    0,
  );
  return {
    before,
    after,
    change: Math.abs(after - before) <= CLEAR * Math.sqrt(variance) ? "unclear" : after < before ? "fewer" : "more",
  };
}

/** For each reviewed game, how many of its slips have one of these marks. */
export function slipCounts(games: readonly ReportedGame[], marks: readonly Mark[]): number[] {
  return games.flatMap(({ slips }) => slips ? [slips.filter(({ mark }) => marks.includes(mark)).length] : []);
}

/** Wins of more moves than this are one kind. */
export const LONGEST_TOLD = 6;

/** Such as `fours-3`. The length of a missed win is part of its kind. */
export function figureOf({ kind, plies }: Slip): string {
  return kind === "fours" || kind === "threats" ? `${kind}-${Math.min(LONGEST_TOLD, (plies! + 1) >> 1)}` : kind;
}

/** Those with a mark, or of a kind; without a figure, all. The latest come first. */
export function slipsFor(games: readonly ReportedGame[], figure = ""): FoundSlip[] {
  // The losing move is nearly always a slip of another kind as well.
  const isWanted = (slip: Slip): boolean =>
    slip.mark === figure || (slip.mark !== "losing-move" && [figureOf(slip), ""].includes(figure));
  return games.toReversed().flatMap((game) => game.slips?.filter(isWanted).map((slip) => ({ game, slip })) ?? []);
}

/** The commonest first. */
export function kindsOf(games: readonly ReportedGame[]): { figure: string; count: number; first: FoundSlip }[] {
  return Array.from(
    Map.groupBy(slipsFor(games), ({ slip }) => figureOf(slip)),
    ([figure, some]) => ({ figure, count: some.length, first: some[0] }),
  )
    .sort((first, second) => second.count - first.count || (first.figure < second.figure ? -1 : 1));
}
