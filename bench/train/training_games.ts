/** The kinds of game that self-play, tuning and the trial of a new network all play. */
import type { Advisor } from "../../lib/gomoku/advisor.ts";
import type { Game, Outcome } from "../../lib/gomoku/game.ts";
import { RULE_SET_NAMES, RULE_SETS, type RuleSet } from "../../lib/gomoku/rules/rule_sets.ts";
import { type Settings, USUAL_WIN } from "../../lib/gomoku/settings.ts";
import { balancedOpening } from "../../lib/match/openings.ts";
import type { Random } from "../../lib/random.ts";
import type { Step } from "./games_file.ts";

/** A search whose chance is this high has seen a win. */
export const SURE = 0.999;
export const NODES_TO_JUDGE_OPENING = 400;
/** The tournaments' boards, the default one, and a small one. A rule set's own is drawn as often as two of them. */
const SIDES = [11, 15, 15, 15, 15, 20, 20, 20, 20];
/** A game is given up as drawn after this many moves, or once this share of the board is full and nobody has a chance. */
const MOST_MOVES = 130;
const CROWDED = 0.25;
const LEVEL_MOVES = 12;
const LEVEL = 0.08;

/** The rule sets that are named, split by commas, or else all that have weights of their own at this win length. */
export function rulesFor(win: number, names?: string): RuleSet[] {
  const wanted = names?.split(",");
  const unknown = wanted?.find((name) => !RULE_SET_NAMES.includes(name as RuleSet));
  if (unknown) throw new Error(`There is no rule set called ${unknown}.`);
  return (wanted as RuleSet[] | undefined) ??
    RULE_SET_NAMES.filter((name) => RULE_SETS[name].weights === name && (RULE_SETS[name].onlyWin ?? win) === win);
}

export function trainingSettings(rules: RuleSet, win: number, random: Random): Settings {
  const { size, onlyWin } = RULE_SETS[rules];
  const side = onlyWin === USUAL_WIN ? size : random.pick([...SIDES, size, size]);
  return { rows: side, columns: side, win, rules };
}

export function trainingOpening(settings: Settings, random: Random, judge: Advisor): Promise<Game> {
  return balancedOpening(settings, random, judge, NODES_TO_JUDGE_OPENING);
}

/** The outcome, or a draw for a game that nobody will win. So is one with a pass: the examples take colors to alternate. */
export function outcomeAfter(
  { moves, turn, outcome, settings: { rows, columns } }: Game,
  steps: readonly Step[],
): Outcome | null {
  const isLevel = steps.length >= LEVEL_MOVES && moves.length >= CROWDED * rows * columns &&
    steps.slice(-LEVEL_MOVES).every(({ chance }) => Math.abs(chance - 0.5) < LEVEL);
  return outcome ?? (isLevel || moves.length >= MOST_MOVES || turn === moves.at(-1)!.color ? "draw" : null);
}
