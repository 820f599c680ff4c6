/** The steps that are worth considering in an opening, and a player who picks among them blindly. */
import type { Random } from "../../random.ts";
import type { Point } from "../board.ts";
import type { Game } from "../game.ts";
import { centerOf } from "./geometry.ts";
import { offerRefusal, type Opening, type OpeningStep, takeStep } from "./opening.ts";

/** The first stone of a free opening goes anywhere in a board of the usual size, but keeps off the very edge. */
const FIRST_STONE_RADIUS = 6;
const NEAR = 3;

function pointsAround(centers: readonly Point[], radius: number): Point[] {
  const points = new Map<string, Point>();
  for (const center of centers) {
    for (let row = center.row - radius; row <= center.row + radius; row++) {
      for (let column = center.column - radius; column <= center.column + radius; column++) {
        points.set(`${row} ${column}`, { row, column });
      }
    }
  }
  return [...points.values()];
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items.map((item) => ({ item, key: random.fraction() })).sort((first, second) => first.key - second.key)
    .map(({ item }) => item);
}

/** The legal points for the stone that is due, as near the others as the rule allows. */
export function placements(opening: Opening): Point[] {
  const { settings, moves } = opening.game;
  const center = centerOf(settings);
  const firstRadius = Math.min(FIRST_STONE_RADIUS, center.row - 2, center.column - 2);
  for (let radius = moves.length === 0 ? firstRadius : NEAR;; radius++) {
    const points = pointsAround(moves.length === 0 ? [center] : moves, radius)
      .filter((point) => takeStep(opening, { type: "place", point }).ok);
    if (points.length > 0) return points;
  }
}

/** The first so many of the wanted points that may be offered together, and if they run out, others nearby. */
export function offerable(game: Game, wanted: readonly Point[], count: number): Point[] {
  const offers: Point[] = [];
  for (const point of [...wanted, ...[1, NEAR, 2 * NEAR].flatMap((radius) => pointsAround(game.moves, radius))]) {
    if (offers.length < count && !offerRefusal(game, offers, point)) offers.push(point);
  }
  return offers;
}

/** Any legal step, for an opening that is not over. */
export function randomStep(opening: Opening, random: Random): OpeningStep {
  const { game, decision } = opening;
  switch (decision!.kind) {
    case "place":
      return { type: "place", point: random.pick(placements(opening)) };
    case "choose":
      return { type: random.pick(["swap", "stay", ...decision!.more ? ["more" as const] : []]) };
    case "declare":
      return { type: "declare", count: 1 + random.below(decision!.most) };
    case "offer":
      return { type: "offer", points: offerable(game, shuffled(pointsAround(game.moves, 2), random), decision!.count) };
    case "pick":
      return { type: "place", point: random.pick(decision!.points) };
  }
}
