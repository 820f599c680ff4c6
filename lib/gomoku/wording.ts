/** The game's own terms: what the referee's answers are called, in a game, a record's error or the protocol alike. */
import { capitalized, describeMisreading, listed, numberWord } from "../text.ts";
import { opponent, type Point } from "./board.ts";
import { formatPoint } from "./coordinates.ts";
import type { Outcome, PassRefusal, Refusal } from "./game.ts";
import { RULE_SET_NAMES, RULE_SETS } from "./rules/rule_sets.ts";
import type { Settings } from "./settings.ts";
import type { Reason } from "./history/tree.ts";
import type { Ban } from "./verdict.ts";

/** How a point is written, for any message that asks for one. */
export const A_POINT = "a point like h8";

export function describeNotAPoint(typed: string): string {
  return describeMisreading(typed, A_POINT);
}

export function describeSettings({ rows, columns, win, rules }: Settings): string {
  return `${rows}x${columns}, ${numberWord(win)} in a row, ${rules} rules`;
}

export function describeRules({ win, rules }: Settings): string {
  return RULE_SETS[rules].summary(win);
}

/** The ban's name at this win length: at seven in a row, four-four is six-six. */
export function banName(ban: Ban, { win }: Settings): string {
  const length = numberWord(win - (ban === "four-four" ? 1 : 2));
  return ban === "overline" ? ban : `${length}-${length}`;
}

function banReason(ban: Ban, { win, rules }: Settings): string {
  const { black, white } = RULE_SETS[rules];
  return (black.bans ?? white.bans)!.reason(ban, win);
}

export function describeRefusal({ code, point }: Refusal, settings: Settings): string {
  const name = formatPoint(point);
  const corner = formatPoint({ row: settings.rows - 1, column: settings.columns - 1 });
  switch (code) {
    case "off-board":
      // Numbers from an engine or a file can lie where no point has a name.
      return `${
        point.row < -1 || point.column < 0 ? "That point" : name
      } is off the board, which runs from a1 to ${corner}.`;
    case "occupied":
      return `${name} is already taken.`;
    case "game-over":
      return `${name} cannot be played: the game is over.`;
    default:
      return `${name} is forbidden, ${banName(code, settings)}: ${banReason(code, settings)}.`;
  }
}

export function describePassRefusal({ code }: PassRefusal, { rules }: Settings): string {
  const allowing = RULE_SET_NAMES.filter((name) => RULE_SETS[name].passesAfter !== undefined);
  return {
    "no-passing": `A player with a legal move cannot pass, except in ${listed(allowing)}.`,
    "early-pass": `Nobody may pass in the first ${numberWord(RULE_SETS[rules].passesAfter ?? 0)} moves.`,
    "ended": "The game is over.",
  }[code];
}

export function describeOverline(length: number, { win }: Settings): string {
  return `${length} in a row is an overline: only exactly ${numberWord(win)} wins, so play goes on.`;
}

export function describeBlocked(run: readonly Point[], { win }: Settings): string {
  const [first, last] = [run[0], run.at(-1)!].map(formatPoint);
  return `The ${
    numberWord(win)
  } from ${first} to ${last} is blocked at both ends, so it does not win, and play goes on.`;
}

const LOSSES: Record<Reason, string> = {
  "resignation": "resigns",
  "time": "has run out of time",
  "agreement": "concedes",
  "forfeit": "forfeits",
  "forbidden-move": "made a forbidden move",
};

export function describeOutcome(outcome: Outcome, reason?: Reason): string {
  if (outcome === "draw") return `The game is a draw${reason === "agreement" ? " by agreement" : ""}.`;
  return `${reason ? `${capitalized(opponent(outcome))} ${LOSSES[reason]}. ` : ""}${capitalized(outcome)} wins!`;
}
