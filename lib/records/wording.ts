import { formatPoint } from "../gomoku/coordinates.ts";
import { capitalized } from "../text.ts";
import type { Outcome, Refusal } from "../gomoku/game.ts";
import type { Settings } from "../gomoku/settings.ts";
import type { Ban } from "../gomoku/verdict.ts";

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split(
  " ",
);

export function describeSettings({ rows, columns, win, rules }: Settings): string {
  return `${rows}x${columns}, ${NUMBERS[win]} in a row, ${rules} rules`;
}

export function describeRules({ win, rules }: Settings): string {
  const threes = win > 3 ? `, or two open runs of ${NUMBERS[win - 2]},` : "";
  return {
    house: `Exactly ${NUMBERS[win]} in a row wins. Nobody may make two runs of ${NUMBERS[win - 1]}${threes} at once.`,
    freestyle: `${capitalized(NUMBERS[win])} or more in a row wins.`,
    standard: `Exactly ${NUMBERS[win]} in a row wins; a longer run does not.`,
    renju: "Five in a row wins. Black may not make an overline, two fours or two open threes.",
  }[rules];
}

/** The ban's name at this win length: at seven in a row, four-four is six-six. */
export function banName(ban: Ban, { win }: Settings): string {
  const length = NUMBERS[win - (ban === "four-four" ? 1 : 2)];
  return ban === "overline" ? ban : `${length}-${length}`;
}

function banReason(ban: Ban, { win, rules }: Settings): string {
  if (ban === "overline") return "Black may not make more than five in a row";
  if (rules === "renju") return `Black may not make two ${ban === "four-four" ? "fours" : "open threes"} at once`;
  return `it makes two ${
    ban === "four-four" ? `runs of ${NUMBERS[win - 1]}` : `open runs of ${NUMBERS[win - 2]}`
  } at once`;
}

export function describeRefusal({ code, point }: Refusal, settings: Settings): string {
  const name = formatPoint(point);
  const corner = formatPoint({ row: settings.rows - 1, column: settings.columns - 1 });
  switch (code) {
    case "off-board":
      return `${name} is off the board, which runs from a1 to ${corner}.`;
    case "occupied":
      return `${name} is already taken.`;
    case "game-over":
      return `${name} cannot be played: the game is over.`;
    default:
      return `${name} is forbidden, ${banName(code, settings)}: ${banReason(code, settings)}.`;
  }
}

export function describeOverline(length: number, { win }: Settings): string {
  return `${length} in a row is an overline: only exactly ${NUMBERS[win]} wins, so play goes on.`;
}

export function describeOutcome(outcome: Outcome): string {
  return outcome === "draw" ? "The game is a draw." : `${capitalized(outcome)} wins!`;
}
