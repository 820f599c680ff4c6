/**
 * Names the lines on a board by what they can become, with nothing but the referee. So a three whose four would be
 * forbidden, too long or closed off is no three. The names are those of five in a row, at every win length.
 */
import { type Color, EMPTY, opponent, type Point, samePoint, ScratchBoard, stoneAt } from "./board.ts";
import { type Game, stonesOf } from "./game.ts";
import { AXES, type Direction, opposite, pointsOf, runThrough, step } from "./lines.ts";
import { judge } from "./referee.ts";
import { sideRules } from "./rules/rule_sets.ts";
import { isWinningRun } from "./rules/side_rules.ts";
import type { Settings } from "./settings.ts";

/**
 * Strongest first. One more stone makes a `four` win, and an `open-four` wins at either end even if the other is
 * blocked. One more legal stone makes an `open-three` an open four, a `closed-three` a four, and an `open-two` an open
 * three.
 */
export const SHAPES = ["open-four", "four", "open-three", "closed-three", "open-two"] as const;

export type Shape = typeof SHAPES[number];

export interface Line {
  readonly shape: Shape;
  readonly color: Color;
  readonly axis: Direction;
  readonly stones: readonly Point[];
  /** Where one more stone takes it to its next shape, or wins. */
  readonly points: readonly Point[];
}

/** Two threats made by one stone. */
export type Fork = "four-four" | "four-three" | "three-three";

const STONES_SHORT: Record<Shape, number> = {
  "open-four": 1,
  "four": 1,
  "open-three": 2,
  "closed-three": 2,
  "open-two": 3,
};

const NEXT_SHAPES = { "open-three": "open-four", "closed-three": "four", "open-two": "open-three" } as const;

export function stonesIn(shape: Shape, win: number): number {
  return win - STONES_SHORT[shape];
}

export function isFour({ shape }: Pick<Line, "shape">): boolean {
  return shape === "four" || shape === "open-four";
}

export function isAtLeast(shape: Shape, weakest: Shape): boolean {
  return SHAPES.indexOf(shape) <= SHAPES.indexOf(weakest);
}

/** The fork that a stone's lines make, unless one of them is an open four and needs no help. */
export function forkOf(lines: readonly Line[]): Fork | undefined {
  if (lines.some(({ shape }) => shape === "open-four")) return undefined;
  const fours = lines.filter(isFour).length;
  const threes = lines.filter(({ shape }) => shape === "open-three").length;
  return fours >= 2 ? "four-four" : fours + threes < 2 ? undefined : fours === 1 ? "four-three" : "three-three";
}

/** Reads the lines of one position, on which stones may be supposed. */
export class LineReader {
  readonly scratch: ScratchBoard;
  private readonly settings: Settings;

  constructor(private readonly game: Game) {
    this.scratch = new ScratchBoard(game.board);
    this.settings = game.settings;
  }

  /** Whether a color may play on a point without ending the game. */
  isPlayable(point: Point, color: Color): boolean {
    if (stoneAt(this.scratch.board, point) !== EMPTY) return false;
    const { kind } = judge(this.scratch, this.settings, point, color);
    return kind !== "banned" && kind !== "win";
  }

  /** The lines that a stone on an empty point would be part of. */
  linesMade(point: Point, color: Color, weakest: Shape): Line[] {
    return this.scratch.suppose(point, color, () => AXES.flatMap((axis) => this.linesAlong(point, axis, weakest)));
  }

  forkAt(point: Point, color: Color): Fork | undefined {
    if (stoneAt(this.scratch.board, point) !== EMPTY) return undefined;
    const fork = forkOf(this.linesMade(point, color, "open-three"));
    return fork && this.isPlayable(point, color) ? fork : undefined;
  }

  /** The strongest line through a stone along one axis. Only fours can be two, as in `X.XXX.X`. */
  linesAlong(stone: Point, axis: Direction, weakest: Shape): Line[] {
    const color = stoneAt(this.scratch.board, stone) as Color;
    const most = this.stonesInReach(stone, axis, color);
    for (const shape of SHAPES) {
      if (!isAtLeast(shape, weakest)) break;
      const needed = stonesIn(shape, this.settings.win);
      // A lone stone is worth a name only where it is a threat.
      if (most < needed || needed < (shape === "open-three" ? 1 : 2)) continue;
      const lines = this.linesOfShape(shape, stone, axis, color);
      if (lines.length > 0) return lines;
    }
    return [];
  }

  /** Every line of a color that has one of these stones, each once. */
  linesOf(color: Color, weakest: Shape, stones: readonly Point[] = stonesOf(this.game), axes = AXES): Line[] {
    const keyOf = ({ row, column }: Point): number => row * this.settings.columns + column;
    const own = stones.filter((stone) => stoneAt(this.scratch.board, stone) === color);
    return axes.flatMap((axis) => {
      const counted = new Set<number>();
      const found = own.flatMap((stone) => this.linesAlong(stone, axis, weakest)).sort(byStrength);
      return found.filter(({ shape, stones }) => {
        // Two fours may share stones and still need a block each.
        const isCounted = (stone: Point): boolean => counted.has(keyOf(stone));
        if (shape === "four" ? stones.every(isCounted) : stones.some(isCounted)) return false;
        for (const stone of stones) counted.add(keyOf(stone));
        return true;
      });
    }).sort(byStrength);
  }

  private linesOfShape(shape: Shape, stone: Point, axis: Direction, color: Color): Line[] {
    const { scratch } = this;
    if (shape === "four" || shape === "open-four") {
      const fours = this.gaps(stone, axis, color, 1).flatMap((gap) => this.fourAt(gap, axis, color));
      if (shape === "four") return fours.length === 2 && this.isUnbroken(stone, axis) ? [joined(fours)] : fours;
      const isOpen = fours.length === 2 && this.isUnbroken(stone, axis) &&
        fours.every(({ points: [block] }, index) =>
          scratch.suppose(block, opponent(color), () => this.fourAt(fours[1 - index].points[0], axis, color).length > 0)
        );
      return isOpen ? [{ ...joined(fours), shape }] : [];
    }
    const ways = this.gaps(stone, axis, color, shape === "open-three" ? 1 : 2).flatMap((gap): Line[] => {
      const next = scratch.suppose(gap, color, () => this.linesOfShape(NEXT_SHAPES[shape], stone, axis, color))
        .find(({ stones }) => stones.some((other) => samePoint(other, gap)));
      if (!next || !this.isPlayable(gap, color)) return [];
      return [{ shape, color, axis, stones: next.stones.filter((other) => !samePoint(other, gap)), points: [gap] }];
    });
    return ways.length > 0 ? [joined(ways)] : [];
  }

  private isUnbroken(stone: Point, axis: Direction): boolean {
    return runThrough(this.scratch.board, stone, axis).length === this.settings.win - 1;
  }

  private fourAt(gap: Point, axis: Direction, color: Color): Line[] {
    const { scratch, settings: { rules, win } } = this;
    return scratch.suppose(gap, color, (): Line[] => {
      const run = runThrough(scratch.board, gap, axis);
      if (!isWinningRun(sideRules(rules, color), scratch.board, run, win)) return [];
      return [{ shape: "four", color, axis, stones: pointsOf(run).filter((at) => !samePoint(at, gap)), points: [gap] }];
    });
  }

  /** The first so many empty points on each side of a stone, short of the edge and of the opponent's stones. */
  private gaps(stone: Point, axis: Direction, color: Color, count: number): Point[] {
    return [opposite(axis), axis].flatMap((direction) => {
      const gaps: Point[] = [];
      for (let point = step(stone, direction, 1); gaps.length < count; point = step(point, direction, 1)) {
        const square = stoneAt(this.scratch.board, point);
        if (square === EMPTY) gaps.push(point);
        else if (square !== color) break;
      }
      return gaps;
    });
  }

  private stonesInReach({ row, column }: Point, [up, across]: Direction, color: Color): number {
    const { scratch: { board }, settings: { win } } = this;
    let count = 0;
    for (let distance = 1 - win; distance < win; distance++) {
      if (stoneAt(board, { row: row + distance * up, column: column + distance * across }) === color) count++;
    }
    return count;
  }
}

function joined(ways: readonly Line[]): Line {
  return { ...ways[0], points: ways.flatMap(({ points }) => points) };
}

export function byStrength(first: Line, second: Line): number {
  return SHAPES.indexOf(first.shape) - SHAPES.indexOf(second.shape);
}

/** A color's fours and open threes, the fours first: the lines that must be answered. */
export function threatsOf(game: Game, color: Color): Line[] {
  return game.outcome ? [] : new LineReader(game).linesOf(color, "open-three");
}
