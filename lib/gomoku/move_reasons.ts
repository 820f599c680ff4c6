/** What a move does, in the game's terms. Each reason is a fact that the referee or a proof bears out. */
import type { Variation } from "./advisor.ts";
import { type Color, opponent, type Point, samePoint, stoneAt } from "./board.ts";
import { type Game, play, replay, stonesOf } from "./game.ts";
import { AXES, type Direction, step } from "./lines.ts";
import { USUAL_WIN } from "./settings.ts";
import { byStrength, type Fork, forkOf, isAtLeast, isFour, type Line, LineReader, type Shape } from "./threats.ts";

export type MoveReason =
  | { readonly kind: "wins" | "center" }
  /** `moves` are the winner's, from this one to the five. */
  | { readonly kind: "win-by-fours"; readonly moves: readonly Point[] }
  | { readonly kind: "forced-win"; readonly plies: number }
  /** It makes a four, and the opponent may not play on the point that would block it. */
  | { readonly kind: "forbidden-block"; readonly point: Point }
  | { readonly kind: "fork"; readonly fork: Fork }
  | { readonly kind: "makes"; readonly shape: Shape; readonly count: number }
  /** `leavesAnother` is for a four or an open three, when the opponent still has a line as strong. */
  | { readonly kind: "blocks"; readonly shape: Shape; readonly count: number; readonly leavesAnother: boolean }
  /** The opponent had a fork at the point and now has none there; or the mover had none and now has one. */
  | { readonly kind: "stops-fork" | "prepares-fork"; readonly fork: Fork; readonly point: Point }
  /** The opponent had a fork on this very point. */
  | { readonly kind: "takes-fork"; readonly fork: Fork }
  /** At long win lengths: the mover has so many stones, and the opponent none, in some stretch of the win length. */
  | { readonly kind: "builds"; readonly stones: number };

/** What a search has found of the position. Only a proof whose line begins with the move counts. */
export type Finding = Pick<Variation, "line" | "winIn">;

export interface ReasonedMove {
  readonly point: Point;
  readonly reasons: readonly MoveReason[];
}

const MOST_REASONS = 2;
/** For checking a win by fours against the second blocks that Caro has. Past that it is called just a forced win. */
const SPARE_TRIES = 200;
const FORKS: readonly Fork[] = ["four-four", "four-three", "three-three"];

/** The one or two weightiest things that a move does. There are none for a quiet move, or one that is not legal. */
export function reasonsFor(game: Game, point: Point, finding?: Finding): MoveReason[] {
  const result = play(game, point);
  if (!result.ok) return [];
  if (result.game.outcome === game.turn) return [{ kind: "wins" }];
  if (stonesOf(game).length === 0) return isCenter(game, point) ? [{ kind: "center" }] : [];

  const [before, after] = [new LineReader(game), new LineReader(result.game)];
  const made = before.linesMade(point, game.turn, "open-two").sort(byStrength);
  const blocked = linesBlocked(game, point, before, after);
  const block = blockOf(blocked, after);
  const attack = attackOf(made, result.game);
  const proof = made[0]?.shape === "open-four" ? undefined : proofOf(game, point, finding);
  const isUrgent = (lines: readonly Line[]): boolean => lines.length > 0 && isAtLeast(lines[0].shape, "open-three");
  const urgent = [isUrgent(blocked) && block, isUrgent(made) && attack].filter((reason) => !!reason);
  if (proof) return [...urgent.slice(0, 1), proof];
  if (urgent.length > 0) return urgent;

  const fork = before.forkAt(point, opponent(game.turn));
  const defense: MoveReason | undefined = fork
    ? { kind: "takes-fork", fork }
    : forkChanged("stops-fork", game, point, opponent(game.turn), before, after);
  const plan = forkChanged("prepares-fork", game, point, game.turn, after, before);
  const quiet = [defense, plan, !plan && (attack ?? building(game, point)), !defense && block];
  return quiet.filter((reason) => !!reason).slice(0, MOST_REASONS);
}

export function reasonedMove(game: Game, { row, column }: Point, finding?: Finding): ReasonedMove {
  return { point: { row, column }, reasons: reasonsFor(game, { row, column }, finding) };
}

/** The middle point, or one of those round it. */
function isCenter({ settings: { rows, columns } }: Game, { row, column }: Point): boolean {
  const reach = Math.min(rows, columns) >= 9 ? 1.5 : 0.5;
  return Math.abs(row - (rows - 1) / 2) <= reach && Math.abs(column - (columns - 1) / 2) <= reach;
}

function pointsAlong(point: Point, axis: Direction, reach: number): Point[] {
  return Array.from({ length: 2 * reach + 1 }, (_, index) => step(point, axis, index - reach));
}

/** The opponent's lines beside the point that the move leaves weaker. An open four with one end left is no better. */
function linesBlocked({ turn, settings: { win } }: Game, point: Point, before: LineReader, after: LineReader): Line[] {
  return AXES.flatMap((axis) =>
    before.linesOf(opponent(turn), "open-two", pointsAlong(point, axis, win), [axis]).filter((line) =>
      isFour(line)
        ? line.points.some((gap) => !after.linesOf(line.color, "four", line.stones, [axis]).some(winsAt(gap)))
        : after.linesOf(line.color, line.shape, line.stones, [axis]).length === 0
    )
  ).sort(byStrength);
}

function winsAt(gap: Point): (line: Line) => boolean {
  return ({ points }) => points.some((point) => samePoint(point, gap));
}

function strongest(lines: readonly Line[]): { shape: Shape; count: number } {
  return { shape: lines[0].shape, count: lines.filter(({ shape }) => shape === lines[0].shape).length };
}

function blockOf(blocked: readonly Line[], after: LineReader): MoveReason | undefined {
  if (blocked.length === 0) return undefined;
  const [line] = blocked;
  const leavesAnother = isAtLeast(line.shape, "open-three") &&
    after.linesOf(line.color, isFour(line) ? "four" : "open-three").length > 0;
  return { kind: "blocks", ...strongest(blocked), leavesAnother };
}

function attackOf(made: readonly Line[], game: Game): MoveReason | undefined {
  if (made.length === 0) return undefined;
  const fork = forkOf(made);
  if (fork) return { kind: "fork", fork };
  const [{ shape, color, points }] = made;
  const isForbidden = shape === "four" && game.turn !== color && !play(game, points[0]).ok;
  return isForbidden ? { kind: "forbidden-block", point: points[0] } : { kind: "makes", ...strongest(made) };
}

function proofOf(game: Game, point: Point, finding?: Finding): MoveReason | undefined {
  const { line = [], winIn = null } = finding ?? {};
  if (winIn === null || winIn <= 0 || line.length === 0 || !samePoint(line[0], point)) return undefined;
  const moves = foursOf(game, line);
  return moves ? { kind: "win-by-fours", moves } : { kind: "forced-win", plies: winIn };
}

/** The mover's moves in a line, if they are fours that win against every block. */
function foursOf(start: Game, line: readonly Point[]): Point[] | undefined {
  const { moves: played, outcome } = replay({ ...start, moves: [], history: undefined }, line).game;
  const moves = played.filter(({ color }) => color === start.turn).map(({ row, column }) => ({ row, column }));
  let triesLeft = moves.length + SPARE_TRIES;
  const wins = (before: Game, index: number): boolean => {
    const result = index < moves.length && triesLeft-- > 0 && play(before, moves[index]);
    if (!result || !result.ok) return false;
    const { game } = result;
    if (game.outcome) return game.outcome === start.turn;
    const fours = new LineReader(before).linesMade(moves[index], start.turn, "four");
    if (fours.length === 0 || new LineReader(game).linesOf(opponent(start.turn), "four").length > 0) return false;
    return blocksOf(game, fours).every((blocked) => wins(blocked, index + 1));
  };
  return outcome === start.turn && wins(start, 0) ? moves : undefined;
}

/** The games in which the side to move has stopped all of these fours. Under Caro rules there may be two. */
function blocksOf(game: Game, fours: readonly Line[]): Game[] {
  const [{ color, axis, points: [gap] }] = fours;
  const stones = fours.flatMap(({ stones }) => stones);
  const reader = new LineReader(game);
  return pointsAlong(gap, axis, game.settings.win).filter((point) =>
    game.turn !== color && reader.isPlayable(point, game.turn) &&
    reader.scratch.suppose(point, game.turn, () => reader.linesOf(color, "four", stones).length === 0)
  ).map((point) => replay(game, [point]).game);
}

/** The strongest fork in line with the move that a color has in one position and lacks in the other. */
function forkChanged(
  kind: "stops-fork" | "prepares-fork",
  { settings: { win } }: Game,
  move: Point,
  color: Color,
  has: LineReader,
  lacks: LineReader,
): MoveReason | undefined {
  return AXES.flatMap((axis) => pointsAlong(move, axis, win - 1)).flatMap((point) => {
    const fork = has.forkAt(point, color);
    const isGone = fork &&
      !(lacks.isPlayable(point, color) && isForkOrBetter(lacks.linesMade(point, color, "open-three")));
    return isGone ? [{ kind, fork, point }] : [];
  }).sort((first, second) => FORKS.indexOf(first.fork) - FORKS.indexOf(second.fork))[0];
}

function isForkOrBetter(lines: readonly Line[]): boolean {
  return forkOf(lines) !== undefined || lines.some(({ shape }) => shape === "open-four");
}

/** Beyond five in a row a line has no name for most of its life. */
function building({ board, turn, settings: { win } }: Game, point: Point): MoveReason | undefined {
  if (win <= USUAL_WIN) return undefined;
  const counts = AXES.flatMap((axis) => {
    const squares = pointsAlong(point, axis, win - 1).map((other) => stoneAt(board, other));
    return Array.from({ length: win }, (_, start) => squares.slice(start, start + win))
      .filter((stretch) => stretch.every((square) => square !== undefined && square !== opponent(turn)))
      .map((stretch) => stretch.filter((square) => square === turn).length + 1);
  });
  const stones = Math.max(0, ...counts);
  // With more it would have a name, unless the rules leave it no future.
  return stones >= 2 && stones < win - 2 ? { kind: "builds", stones } : undefined;
}
