/** What is said of an opening in play: who did what, and whose decision it is. */
import { formatPoint, formatPoints } from "../../../gomoku/coordinates.ts";
import { namedOpening } from "../../../gomoku/opening/names.ts";
import { colorHeldBy, type OpeningStep, rewindOpening } from "../../../gomoku/opening/opening.ts";
import { OPENING_RULES, openingProblem } from "../../../gomoku/opening/opening_rules.ts";
import { describeDecision, MORE_WAYS } from "../../../gomoku/opening/wording.ts";
import type { Player } from "../../../session/actor.ts";
import { decisionOf, type GomokuPlay, inOpening, playerToAct, soleHuman } from "../model/game.ts";
import { capitalized, listed, plural } from "../../../text.ts";
import type { BoardPicture } from "../../../ui/board.ts";

/** A player at the start of a sentence, in words that stay true when the colors change hands. */
export function subjectOf(state: GomokuPlay, player: Player): string {
  const role = inOpening(state, player) === 0 ? "The opener" : "The second player";
  return state.names[player] || (!soleHuman(state) ? role : state.seats[player] === "bot" ? "The bot" : "You");
}

/** Such as "D4 Kagetsu", in renju. */
export function renjuOpeningName({ cursor: { game } }: GomokuPlay): string | undefined {
  const named = !openingProblem("rif", game.settings) && namedOpening(game);
  return named ? `${named.code} ${named.name}` : undefined;
}

/** The rule, and the renju opening once there is one. */
export function openingTitle(state: GomokuPlay): string {
  return [state.opening && OPENING_RULES[state.opening.rule].title, renjuOpeningName(state)].filter(Boolean).join(", ");
}

/** What a step did, as it follows the player's name. `index` is its place in the opening. */
function describeStep({ opening }: GomokuPlay, index: number): string {
  const step = opening!.history[index];
  const before = rewindOpening(opening!, index);
  switch (step.type) {
    case "place":
      return `${before.decision!.kind === "pick" ? "kept" : "placed"} ${formatPoint(step.point)}`;
    case "swap":
      return `swapped to ${capitalized(colorHeldBy(before, 1 - step.player))}`;
    case "stay":
      return `stayed ${capitalized(colorHeldBy(before, step.player))}`;
    case "more":
      return `chose to ${describeMore(before.decision)}`;
    case "declare":
      return `declared ${plural(step.count, "fifth move")}`;
    case "offer":
      return `offered ${formatPoints(step.points)}`;
  }
}

function describeMore(decision: ReturnType<typeof decisionOf>): string {
  return decision?.kind === "choose" && decision.more ? MORE_WAYS[decision.more] : "";
}

/** The steps from an index on, in a sentence for each player's run of them. */
export function describeSteps(state: GomokuPlay, first: number): string[] {
  const runs: { player: Player; deeds: string[] }[] = [];
  state.opening?.history.forEach(({ player }, index) => {
    if (index < first) return;
    if (runs.at(-1)?.player !== player) runs.push({ player, deeds: [] });
    runs.at(-1)!.deeds.push(describeStep(state, index));
  });
  return runs.map(({ player, deeds }) => {
    const brief = deeds.map((deed, index) =>
      deeds[index - 1]?.startsWith("placed") ? deed.replace("placed ", "") : deed
    );
    return `${subjectOf(state, inOpening(state, player))} ${listed(brief)}.`;
  });
}

/** What the last player to act did in the opening, until the other has moved. */
export function describeLastSteps(state: GomokuPlay): string | undefined {
  const { opening, cursor: { game } } = state;
  const last = opening?.history.at(-1);
  if (!opening || !last || game.history) return undefined;
  const since = game.moves.slice(opening.game.moves.length, opening.game.moves.length + 2);
  if (since.some(({ color }) => color !== colorHeldBy(opening, last.player))) return undefined;
  const first = opening.history.findLastIndex(({ player }) => player !== last.player) + 1;
  // A list of offers that is about to be given again would only push the question off the screen.
  return last.type === "offer" ? undefined : describeSteps(state, first)[0];
}

/** Whose decision it is and what it is, while the opening runs. */
export function describeDue(state: GomokuPlay): string | undefined {
  const { opening, chosen } = state;
  if (!decisionOf(state)) return undefined;
  const subject = subjectOf(state, playerToAct(state)!);
  const soFar = chosen.length > 0 ? ` Chosen so far: ${formatPoints(chosen)}.` : "";
  return `${subject === "You" ? "Your" : `${subject}'s`} turn to ${describeDecision(opening!)}.${soFar}`;
}

export function describeStepHint(state: GomokuPlay, step: OpeningStep): string {
  if (step.type === "place") return `Hint: ${formatPoint(step.point)}`;
  if (step.type === "offer") return `Hint: offer ${formatPoints(step.points)}`;
  if (step.type === "declare") return `Hint: declare ${step.count}`;
  return `Hint: ${step.type === "more" ? `more, to ${describeMore(decisionOf(state))}` : step.type}`;
}

/** Where the stone that is due may go, and the fifth moves that are on offer. */
export function openingMarks(state: GomokuPlay): Pick<BoardPicture, "zone" | "offers"> {
  const decision = decisionOf(state);
  if (decision?.kind === "place") return { zone: decision.zone };
  return decision ? { offers: decision.kind === "pick" ? decision.points : state.chosen } : {};
}
