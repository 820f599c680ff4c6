import { Failure } from "../failure.ts";
import { type Color, opponent, type Point, samePoint, type Stone } from "../gomoku/board.ts";
import type { Game } from "../gomoku/game.ts";
import { MAX_SIDE, MIN_SIDE, type Settings, settingsProblem } from "../gomoku/settings.ts";
import { setUpGame } from "../gomoku/setup.ts";
import { quoted } from "../text.ts";
import { formatXY, parseXY } from "./points.ts";

/** The stones that a manager has given. The rules may come later, so a `Game` is made only when one is needed. */
export class ProtocolPosition {
  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly stones: readonly Stone[] = [],
    readonly turn: Color = "black",
  ) {
    if (![rows, columns].every((side) => side >= MIN_SIDE && side <= MAX_SIDE)) {
      throw new Failure("usage", `each side of the board must be a whole number from ${MIN_SIDE} to ${MAX_SIDE}`);
    }
  }

  cleared(): ProtocolPosition {
    return new ProtocolPosition(this.rows, this.columns);
  }

  point(text: string): Point {
    const point = parseXY(text, this.rows);
    if (!point) throw new Failure("usage", `${quoted(text)} is not a point like 7,7`);
    const { row, column } = point;
    if (row >= 0 && row < this.rows && column >= 0 && column < this.columns) return point;
    throw new Failure(
      "usage",
      `${text.trim()} is off the board, which runs from 0,0 to ${this.columns - 1},${this.rows - 1}`,
    );
  }

  with(point: Point): ProtocolPosition {
    if (this.stones.some((stone) => samePoint(stone, point))) throw this.taken(point);
    const stones = [...this.stones, { row: point.row, column: point.column, color: this.turn }];
    return new ProtocolPosition(this.rows, this.columns, stones, opponent(this.turn));
  }

  without(point: Point): ProtocolPosition {
    const removed = this.stones.find((stone) => samePoint(stone, point));
    if (!removed) throw new Failure("usage", `there is no stone on ${formatXY(point, this.rows)}`);
    return new ProtocolPosition(
      this.rows,
      this.columns,
      this.stones.filter((stone) => stone !== removed),
      removed.color,
    );
  }

  /** The position of a BOARD command's `x,y,owner` lines, with the engine to move. */
  fromBoard(lines: readonly string[]): ProtocolPosition {
    const entries = lines.map((line) => {
      const match = /^(.*,.*),\s*([12])$/.exec(line);
      if (!match) throw new Failure("usage", `${quoted(line)} is not a stone like 7,7,1 (1 own, 2 opponent's)`);
      return { point: this.point(match[1]), isOwn: match[2] === "1" };
    });
    // The counts tell who began. If they fit no game, the first stone is taken as Black's.
    const behind = entries.length - 2 * entries.filter(({ isOwn }) => isOwn).length;
    const own: Color = behind === 0 || (behind !== 1 && entries[0].isOwn) ? "black" : "white";
    const stones = entries.map(({ point, isOwn }) => ({ ...point, color: isOwn ? own : opponent(own) }));
    return new ProtocolPosition(this.rows, this.columns, stones, own);
  }

  toGame(rules: Pick<Settings, "rules" | "win">): Game {
    const settings = { rows: this.rows, columns: this.columns, ...rules };
    const problem = settingsProblem(settings);
    if (problem) throw new Failure("usage", problem);
    const game = setUpGame(settings, this.stones, this.turn);
    if ("code" in game) throw this.taken(game.point);
    if (game.outcome) throw new Failure("usage", "the game is over");
    return game;
  }

  private taken(point: Point): Failure {
    return new Failure("usage", `${formatXY(point, this.rows)} is already taken`);
  }
}
