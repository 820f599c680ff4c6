import { EMPTY, type Point, ScratchBoard, stoneAt } from "./board.ts";
import { type Game, stonesOf } from "./game.ts";
import { AXES, step } from "./lines.ts";
import { judge } from "./referee.ts";
import type { Ban } from "./verdict.ts";

export interface Survey {
  readonly winning: readonly Point[];
  readonly forbidden: readonly { readonly point: Point; readonly ban: Ban }[];
}

/** Every winning and every forbidden point for the side to move, by column and then by row. */
export function survey(game: Game): Survey {
  return surveyPoints(game, pointsNearOwnStones(game));
}

/** The winning and the forbidden ones among some points. */
export function surveyPoints(game: Game, points: readonly Point[]): Survey {
  const scratch = new ScratchBoard(game.board);
  const winning: Point[] = [];
  const forbidden: { point: Point; ban: Ban }[] = [];
  for (const point of game.outcome ? [] : points) {
    if (stoneAt(game.board, point) !== EMPTY || !isNearOwnStone(game, point)) continue;
    const verdict = judge(scratch, game.settings, point, game.turn);
    if (verdict.kind === "win") winning.push(point);
    if (verdict.kind === "banned") forbidden.push({ point, ban: verdict.ban });
  }
  return { winning, forbidden };
}

/** A win or a ban needs a stone of the mover's within two steps along a line, so nothing else has to be judged. */
const NEAR = [-2, -1, 1, 2];

function isNearOwnStone({ board, turn }: Game, point: Point): boolean {
  return AXES.some((axis) => NEAR.some((distance) => stoneAt(board, step(point, axis, distance)) === turn));
}

function pointsNearOwnStones(game: Game): Point[] {
  const { rows } = game.settings;
  const indexes = new Set<number>();
  for (const stone of stonesOf(game)) {
    if (stone.color !== game.turn) continue;
    for (const point of AXES.flatMap((axis) => NEAR.map((distance) => step(stone, axis, distance)))) {
      if (stoneAt(game.board, point) === EMPTY) indexes.add(point.column * rows + point.row);
    }
  }
  return Array.from(
    Int32Array.from(indexes).sort(),
    (index) => ({ row: index % rows, column: Math.floor(index / rows) }),
  );
}
