/** Takes two players through an opening rule, a step at a time. An opening never changes: a step gives a new one. */
import { type Color, type Point, samePoint } from "../board.ts";
import { createGame, type Game, play, type Refusal } from "../game.ts";
import type { Settings } from "../settings.ts";
import { clashOf, isInZone } from "./geometry.ts";
import { OPENING_RULES, openingProblem, type OpeningRule, type Stage, type Zone } from "./opening_rules.ts";

/** What a player does. A `place` also picks one of the offered fifth moves. */
export type OpeningStep =
  | { readonly type: "place"; readonly point: Point }
  | { readonly type: "swap" | "stay" | "more" }
  | { readonly type: "declare"; readonly count: number }
  | { readonly type: "offer"; readonly points: readonly Point[] };

/** What an opening is waiting for, and from whom. Player 0 is the opener. */
export type Decision =
  & { readonly player: number }
  & (
    | { readonly kind: "place"; readonly zone?: Zone }
    /** `more` is the third way, where there is one: two more stones in Swap2, ten offers in Taraguchi-10. */
    | { readonly kind: "choose"; readonly more?: "stones" | "offers" }
    | { readonly kind: "declare"; readonly most: number }
    | { readonly kind: "offer"; readonly count: number }
    | { readonly kind: "pick"; readonly points: readonly Point[] }
  );

export interface Opening {
  readonly rule: OpeningRule;
  /** The stones so far. Once `decision` is null, ordinary play goes on from here. */
  readonly game: Game;
  /** Who holds Black: 0 for the opener, 1 for the other player. */
  readonly blackPlayer: number;
  /** Null when the opening is over. */
  readonly decision: Decision | null;
  /** Every step so far, with the player who took it. */
  readonly history: readonly (OpeningStep & { readonly player: number })[];
  /** The stages still to come, the present one first. */
  readonly stages: readonly Stage[];
}

/** Why a step was not taken. The referee's own refusals are among them. */
export type OpeningRefusal =
  | Refusal
  | { readonly code: "wrong-step"; readonly decision: Decision | null }
  | { readonly code: "outside-zone"; readonly point: Point; readonly zone: Zone }
  | { readonly code: "bad-declaration"; readonly most: number }
  | { readonly code: "wrong-offer-count"; readonly count: number; readonly given: number }
  /** `other` is the same point, or one that makes the same position turned or mirrored. */
  | { readonly code: "symmetric-offer"; readonly point: Point; readonly other: Point }
  | { readonly code: "not-offered"; readonly point: Point; readonly offers: readonly Point[] };

export type StepResult =
  | { readonly ok: true; readonly opening: Opening }
  | { readonly ok: false; readonly refusal: OpeningRefusal };

/**
 * Begins a game by an opening rule. One that does not fit the settings throws a `RangeError`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { startOpening } from "@fives/fives/gomoku";
 *
 * const { decision } = startOpening("swap2", { rules: "standard" });
 * assert.deepEqual([decision?.kind, decision?.player], ["place", 0]);
 * ```
 */
export function startOpening(rule: OpeningRule, settings: Partial<Settings> = {}): Opening {
  const game = createGame(settings);
  const problem = openingProblem(rule, game.settings);
  if (problem) throw new RangeError(problem);
  return withDecision({ rule, game, blackPlayer: 0, history: [], stages: OPENING_RULES[rule].stages });
}

/**
 * Takes a step for the player whose decision it is. A player who may swap, and who would act next after declining, can
 * simply take that next step. If it is the first move of ordinary play, it is in `game` but not in `history`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { startOpening, takeStep } from "@fives/fives/gomoku";
 *
 * const result = takeStep(startOpening("pro"), { type: "place", point: { row: 0, column: 0 } });
 * assert(!result.ok);
 * assert.equal(result.refusal.code, "outside-zone");
 * ```
 */
export function takeStep(opening: Opening, step: OpeningStep): StepResult {
  const implied = impliedChoice(opening, step);
  if (implied && !implied.decision && step.type === "place") {
    const result = play(implied.game, step.point);
    return result.ok ? { ok: true, opening: { ...implied, game: result.game } } : result;
  }
  const next = apply(implied ?? opening, step);
  return "code" in next ? { ok: false, refusal: next } : { ok: true, opening: next };
}

/** Takes steps until one is refused. `opening` holds those before it. */
export function takeSteps(
  start: Opening,
  steps: Iterable<OpeningStep>,
): { opening: Opening; refusal?: OpeningRefusal } {
  let opening = start;
  for (const step of steps) {
    const result = takeStep(opening, step);
    if (!result.ok) return { opening, refusal: result.refusal };
    opening = result.opening;
  }
  return { opening };
}

/** The opening as it was after its first `count` steps. */
export function rewindOpening({ rule, game, history }: Opening, count: number): Opening {
  return takeSteps(startOpening(rule, game.settings), history.slice(0, count)).opening;
}

export function holderOf({ blackPlayer }: Pick<Opening, "blackPlayer">, color: Color): number {
  return color === "black" ? blackPlayer : 1 - blackPlayer;
}

export function colorHeldBy({ blackPlayer }: Pick<Opening, "blackPlayer">, player: number): Color {
  return player === blackPlayer ? "black" : "white";
}

/** The number of fifth moves that a player has declared, if one has. */
export function declaredIn({ history }: Pick<Opening, "history">): number | undefined {
  return history.find((step) => step.type === "declare")?.count;
}

export function offersIn({ history }: Pick<Opening, "history">): readonly Point[] {
  return history.find((step) => step.type === "offer")?.points ?? [];
}

/** Why a point cannot join the offers that Black has chosen so far, or nothing if it can. */
export function offerRefusal(game: Game, offers: readonly Point[], point: Point): OpeningRefusal | undefined {
  const result = play(game, point);
  if (!result.ok) return result.refusal;
  const other = clashOf(point, offers, game.moves);
  return other && { code: "symmetric-offer", point, other };
}

function withDecision(opening: Omit<Opening, "decision">): Opening {
  return { ...opening, decision: opening.game.outcome ? null : decisionOf(opening) };
}

function decisionOf(opening: Omit<Opening, "decision">): Decision | null {
  const { game, history, stages: [stage] } = opening;
  const last = history.at(-1)?.player ?? 0;
  switch (stage?.kind) {
    case undefined:
      return null;
    case "place":
      return { kind: "place", player: stage.again ? last : holderOf(opening, game.turn), zone: stage.zone };
    case "choose":
      return {
        kind: "choose",
        player: 1 - last,
        more: stage.more && (stage.more[0].kind === "place" ? "stones" : "offers"),
      };
    case "declare":
      return { kind: "declare", player: last, most: stage.most };
    case "offer":
      return { kind: "offer", player: holderOf(opening, "black"), count: stage.count ?? declaredIn(opening)! };
    case "pick":
      return { kind: "pick", player: holderOf(opening, "white"), points: offersIn(opening) };
  }
}

/** The opening after the choice that a step takes for granted, if it does. */
function impliedChoice(opening: Opening, { type }: OpeningStep): Opening | undefined {
  const { decision } = opening;
  if (decision?.kind !== "choose" || (type !== "place" && type !== "offer")) return undefined;
  const chosen = apply(opening, { type: type === "offer" && decision.more === "offers" ? "more" : "stay" }) as Opening;
  const next = chosen.decision ?? { kind: "place", player: holderOf(chosen, chosen.game.turn) };
  return next.kind === type && next.player === decision.player ? chosen : undefined;
}

function apply(opening: Opening, step: OpeningStep): Opening | OpeningRefusal {
  const { decision, history, stages: [stage, ...stages] } = opening;
  const change = decision && changeBy(opening, decision, step);
  if (!change) return { code: "wrong-step", decision };
  if ("code" in change) return change;
  return withDecision({
    ...opening,
    ...change,
    history: [...history, { ...step, player: decision.player }],
    stages: step.type === "more" && stage.kind === "choose" ? stage.more! : stages,
  });
}

/** What a step changes besides the history and the stage. Undefined if it is not the kind that is due. */
function changeBy(
  { game, blackPlayer }: Opening,
  decision: Decision,
  step: OpeningStep,
): Partial<Opening> | OpeningRefusal | undefined {
  if (decision.kind === "choose") {
    if (step.type === "swap") return { blackPlayer: 1 - blackPlayer };
    return step.type === "stay" || (step.type === "more" && decision.more) ? {} : undefined;
  }
  if (decision.kind === "declare" && step.type === "declare") {
    const { most } = decision;
    return Number.isInteger(step.count) && step.count >= 1 && step.count <= most
      ? {}
      : { code: "bad-declaration", most };
  }
  if (decision.kind === "offer" && step.type === "offer") {
    const [{ count }, { points }] = [decision, step];
    if (points.length !== count) return { code: "wrong-offer-count", count, given: points.length };
    return points.map((point, index) => offerRefusal(game, points.slice(0, index), point)).find(Boolean) ?? {};
  }
  if (step.type !== "place" || (decision.kind !== "place" && decision.kind !== "pick")) return undefined;
  const { point } = step;
  const result = play(game, point);
  if (decision.kind === "pick" && !decision.points.some((offer) => samePoint(offer, point))) {
    return { code: "not-offered", point, offers: decision.points };
  }
  if (!result.ok) return result.refusal;
  const zone = decision.kind === "place" && decision.zone;
  return zone && !isInZone(point, zone, game.settings) ? { code: "outside-zone", point, zone } : { game: result.game };
}
