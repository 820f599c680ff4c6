/** The opening rule of a record, and the steps that were taken under it. */
import { samePoint } from "../gomoku/board.ts";
import type { Game } from "../gomoku/game.ts";
import { parseStep } from "../gomoku/opening/notation.ts";
import { type Opening, startOpening, takeStep } from "../gomoku/opening/opening.ts";
import { OPENING_RULE_NAMES, openingProblem } from "../gomoku/opening/opening_rules.ts";
import { describeOpeningRefusal } from "../gomoku/opening/wording.ts";
import { quoted } from "../text.ts";
import type { RecordedOpening } from "./record.ts";

/** The opening that a game began with, or why it cannot have begun so. */
export function loadOpening({ rule: name, steps }: RecordedOpening, game: Game): Opening | string {
  const rule = OPENING_RULE_NAMES.find((rule) => rule === name.trim().toLowerCase());
  if (!rule) return `${quoted(name)} is not one that Fives knows.`;
  const problem = openingProblem(rule, game.settings);
  if (problem) return problem;
  let opening = startOpening(rule, game.settings);
  for (const text of steps) {
    const step = parseStep(text);
    if (!step) return `${quoted(text)} is not a step.`;
    const result = takeStep(opening, step);
    if (!result.ok) return describeOpeningRefusal(result.refusal, opening);
    opening = result.opening;
  }
  const { moves } = opening.game;
  const isSame = game.setup.length === 0 && (game.moves[0]?.color ?? game.turn) === "black" &&
    moves.every((move, index) => game.moves[index]?.color === move.color && samePoint(move, game.moves[index])) &&
    (!opening.decision || moves.length === game.moves.length);
  return isSame ? opening : "Its steps do not match the moves.";
}
