/** What a given position means under an opening rule. */
import type { Game } from "../../../gomoku/game.ts";
import { type Opening, startOpening, takeStep, takeSteps } from "../../../gomoku/opening/opening.ts";
import { openingProblem, type OpeningRule } from "../../../gomoku/opening/opening_rules.ts";
import { describeDecision, describeOpeningRefusal } from "../../../gomoku/opening/wording.ts";

/**
 * Takes a game's moves through a rule as if nobody had swapped, or says why they cannot have been played so. A choice
 * that follows the last of them is left open.
 */
export function openingThrough(rule: OpeningRule, game: Game): Opening | string {
  const problem = openingProblem(rule, game.settings);
  if (problem) return problem;
  if (game.setup.length > 0 || (game.moves[0]?.color ?? game.turn) !== "black") {
    return "An opening rule starts with Black on an empty board. Give its first stones with --moves, not as a set-up.";
  }
  let opening = startOpening(rule, game.settings);
  for (const [index, { row, column, color }] of game.moves.entries()) {
    if (opening.decision?.kind === "choose") opening = takeSteps(opening, [{ type: "stay" }]).opening;
    if (!opening.decision) break;
    if (opening.decision.kind !== "place" || color !== opening.game.turn) {
      return `Move ${index + 1} cannot be given: a player has first to ${
        describeDecision(opening)
      }. Give only the moves before it.`;
    }
    const result = takeStep(opening, { type: "place", point: { row, column } });
    if (!result.ok) return describeOpeningRefusal(result.refusal, opening);
    opening = result.opening;
  }
  return opening.decision && game.history ? "Nobody may pass while an opening rule runs." : opening;
}
