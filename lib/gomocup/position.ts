import { Failure } from "../failure.ts";
import { type Color, opponent, type Point, samePoint, type Stone } from "../gomoku/board.ts";
import type { Game } from "../gomoku/game.ts";
import { MAX_SIDE, MIN_SIDE, type Settings, settingsProblem } from "../gomoku/settings.ts";
import { setUpGame } from "../gomoku/setup.ts";
import { quoted } from "../text.ts";
import { formatXY, parseXY } from "./points.ts";

export interface ProtocolBoard {
  readonly rows: number;
  readonly columns: number;
  /** Whether points are written `row,column`, as Yixin-Board does. */
  readonly isRowFirst?: boolean;
}

/** The stones that a manager has given. The rules may come later, so a `Game` is made only when one is needed. */
export class ProtocolPosition {
  constructor(readonly board: ProtocolBoard, readonly stones: readonly Stone[] = [], readonly turn: Color = "black") {
    if (![board.rows, board.columns].every((side) => side >= MIN_SIDE && side <= MAX_SIDE)) {
      throw new Failure("usage", `each side of the board must be a whole number from ${MIN_SIDE} to ${MAX_SIDE}`);
    }
  }

  cleared(): ProtocolPosition {
    return new ProtocolPosition(this.board);
  }

  format(point: Point): string {
    return formatXY(point, this.board.rows, this.board.isRowFirst);
  }

  point(text: string): Point {
    const { rows, columns, isRowFirst } = this.board;
    const point = parseXY(text, rows, isRowFirst);
    if (!point) throw new Failure("usage", `${quoted(text)} is not a point like 7,7`);
    if (point.row >= 0 && point.row < rows && point.column >= 0 && point.column < columns) return point;
    const corner = this.format({ row: 0, column: columns - 1 });
    throw new Failure("usage", `${this.format(point)} is off the board, which runs from 0,0 to ${corner}`);
  }

  /** The same points, if none of them comes twice. */
  distinct<Given extends Point>(points: Given[]): Given[] {
    const seen = new Set<number>();
    for (const point of points) {
      const index = point.row * this.board.columns + point.column;
      if (seen.has(index)) throw this.taken(point);
      seen.add(index);
    }
    return points;
  }

  with(point: Point): ProtocolPosition {
    if (this.stones.some((stone) => samePoint(stone, point))) throw this.taken(point);
    const stones = [...this.stones, { row: point.row, column: point.column, color: this.turn }];
    return new ProtocolPosition(this.board, stones, opponent(this.turn));
  }

  withAll(points: readonly Point[]): ProtocolPosition {
    return points.reduce((position: ProtocolPosition, point) => position.with(point), this);
  }

  without(point: Point): ProtocolPosition {
    const removed = this.stones.find((stone) => samePoint(stone, point));
    if (!removed) throw new Failure("usage", `there is no stone on ${this.format(point)}`);
    return new ProtocolPosition(this.board, this.stones.filter((stone) => stone !== removed), removed.color);
  }

  /** The position of a BOARD command's `x,y,owner` lines, with the engine to move. */
  fromBoard(lines: readonly string[]): ProtocolPosition {
    const entries = lines.map((line) => {
      const match = /^([^,]*,[^,]*),\s*([12])$/.exec(line);
      if (!match) throw new Failure("usage", `${quoted(line)} is not a stone like 7,7,1 (1 own, 2 opponent's)`);
      return { point: this.point(match[1]), isOwn: match[2] === "1" };
    });
    // The counts tell who began. If they fit no game, the first stone is taken as Black's.
    const behind = entries.length - 2 * entries.filter(({ isOwn }) => isOwn).length;
    const own: Color = behind === 0 || (behind !== 1 && entries[0].isOwn) ? "black" : "white";
    const stones = entries.map(({ point, isOwn }) => ({ ...point, color: isOwn ? own : opponent(own) }));
    return new ProtocolPosition(this.board, this.distinct(stones), own);
  }

  /** The game, which may be over. */
  asGame(rules: Pick<Settings, "rules" | "win">): Game {
    const settings = { rows: this.board.rows, columns: this.board.columns, ...rules };
    const problem = settingsProblem(settings);
    if (problem) throw new Failure("usage", problem);
    const game = setUpGame(settings, this.stones, this.turn);
    if ("code" in game) throw this.taken(game.point);
    return game;
  }

  /** The game, to make a move in. */
  toGame(rules: Pick<Settings, "rules" | "win">): Game {
    const game = this.asGame(rules);
    if (game.outcome) throw new Failure("usage", "the game is over");
    return game;
  }

  private taken(point: Point): Failure {
    return new Failure("usage", `${this.format(point)} is already taken`);
  }
}
