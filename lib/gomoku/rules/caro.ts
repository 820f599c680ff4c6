/** Caro: a line of exactly the win length does not win if the opponent's stones close both its ends. */
import { capitalized, numberWord } from "../../text.ts";
import type { SideRules } from "./side_rules.ts";

export const CARO: SideRules = { overlineWins: false, needsOpenEnd: true };
export const CARO_FREESTYLE: SideRules = { overlineWins: true, needsOpenEnd: true };

const UNLESS = "unless the opponent's stones block both its ends";

export function caroSummary(win: number): string {
  return `Exactly ${numberWord(win)} in a row wins, ${UNLESS}.`;
}

export function caroFreestyleSummary(win: number): string {
  return `${capitalized(numberWord(win))} in a row wins, ${UNLESS}. A longer run always wins.`;
}
