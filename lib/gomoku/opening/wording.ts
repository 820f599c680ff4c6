/** What an opening asks for, and why it refuses a step, in a game, a record's error or a match alike. */
import { capitalized, listed, plural } from "../../text.ts";
import { opponent } from "../board.ts";
import { formatPoint } from "../coordinates.ts";
import type { Settings } from "../settings.ts";
import { describeRefusal } from "../wording.ts";
import { centerOf } from "./geometry.ts";
import { colorHeldBy, type Opening, type OpeningRefusal } from "./opening.ts";
import { OPENING_RULES, type Zone } from "./opening_rules.ts";

/** What the third way of a choice leads to. */
export const MORE_WAYS = { stones: "add two stones", offers: "offer ten fifth moves" } as const;

function describeZone({ side, isInside }: Zone, settings: Settings): string {
  const { row, column } = centerOf(settings);
  const corner = (by: number): string => formatPoint({ row: row + by, column: column + by });
  if (side === 1) return `on the centre, ${corner(0)}`;
  const radius = side >> 1;
  return `${isInside ? "in" : "outside"} the central ${side}x${side} square, ${corner(-radius)} to ${corner(radius)}`;
}

/** What is to be done in an opening that is not over, such as "place a white stone". */
export function describeDecision(opening: Opening): string {
  const { game: { turn, settings } } = opening;
  const decision = opening.decision!;
  switch (decision.kind) {
    case "place":
      return `place a ${turn} stone${decision.zone ? ` ${describeZone(decision.zone, settings)}` : ""}`;
    case "choose": {
      const held = colorHeldBy(opening, decision.player);
      const ways = [`swap to ${capitalized(opponent(held))}`, `stay ${capitalized(held)}`];
      return listed(decision.more ? [...ways, MORE_WAYS[decision.more]] : ways, "or");
    }
    case "declare":
      return `declare how many fifth moves Black must offer, 1 to ${decision.most}`;
    case "offer":
      return `offer ${plural(decision.count, "fifth move")} for Black`;
    case "pick":
      return `keep one of Black's fifth moves: ${listed(decision.points.map(formatPoint), "or")}`;
  }
}

/** `opening` is the one that refused the step. */
export function describeOpeningRefusal(refusal: OpeningRefusal, opening: Opening): string {
  const { settings, moves } = opening.game;
  const { title } = OPENING_RULES[opening.rule];
  switch (refusal.code) {
    case "wrong-step":
      return opening.decision
        ? `Not now: the next step of ${title} is to ${describeDecision(opening)}.`
        : `The ${title} opening is over.`;
    case "outside-zone":
      return `${formatPoint(refusal.point)} is not allowed: in ${title}, move ${moves.length + 1} goes ${
        describeZone(refusal.zone, settings)
      }.`;
    case "bad-declaration":
      return `The number of fifth moves is 1 to ${refusal.most}.`;
    case "wrong-offer-count":
      return `Black must offer ${plural(refusal.count, "fifth move")}, not ${refusal.given}.`;
    case "symmetric-offer": {
      const [point, other] = [refusal.point, refusal.other].map(formatPoint);
      return point === other
        ? `${point} is offered twice.`
        : `${point} is symmetric to the offer ${other}: both make the same position, turned or mirrored.`;
    }
    case "not-offered":
      return `${formatPoint(refusal.point)} was not offered. Keep ${listed(refusal.offers.map(formatPoint), "or")}.`;
    default:
      return describeRefusal(refusal, settings);
  }
}
