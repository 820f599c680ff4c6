import { formatMoves } from "../../../gomoku/coordinates.ts";
import { createGame, replay } from "../../../gomoku/game.ts";
import { namedOpening } from "../../../gomoku/opening/names.ts";
import type { RuleSet } from "../../../gomoku/rules/rule_sets.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import { printable } from "../../../text.ts";
import { chapterId, type Edit } from "./edits.ts";

export const UNTITLED = "Study";

/** What a study's name is made from. */
export interface StudyNaming {
  readonly title: string;
  /** Its first moves, with the opening's name. */
  readonly gist: string | null;
  readonly rules: RuleSet;
}

/** One that nobody has named goes by its first moves. */
export function studyName({ title, gist, rules }: StudyNaming): string {
  return printable(title === UNTITLED ? gist ?? `A ${rules} position` : title);
}

const MOVES_OF_GIST = 5;

/** The start of the longest line that some edits were made in. */
export function gistOf(settings: Settings, edits: readonly Edit[]): string | null {
  const [longest] = edits.toSorted((first, second) =>
    Math.min(MOVES_OF_GIST, second.path.length) - Math.min(MOVES_OF_GIST, first.path.length)
  );
  const moves = longest?.path.slice(0, MOVES_OF_GIST) ?? [];
  const isFromStart = longest?.chapter === chapterId([], "black");
  const opening = settings.rules === "renju" && isFromStart && namedOpening(replay(createGame(settings), moves).game);
  return [opening && `${opening.name}:`, formatMoves(moves)].filter(Boolean).join(" ") || null;
}
