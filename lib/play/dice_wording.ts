/** What both front ends, and `advise`, say about dice. All of it is ASCII. */
import type { Advice, DiceAdvisor, Option } from "../anitroc/advisor.ts";
import type { Game } from "../anitroc/game.ts";
import { positionOf } from "../anitroc/position.ts";
import { combinationOf, COMBINATIONS, DICE_COUNT, STRIKE } from "../anitroc/scoring.ts";
import { formatChance, formatNumber, formatPercent, table } from "../text.ts";
import type { DiceSeat } from "./anitroc.ts";
import type { Rating } from "./coach.ts";

/** Column heads for the rows of the score table. */
const SHORT_NAMES = ["five", "four", "big", "house", "three", "small", "pairs", "strike"];

/** The pips of each face, in three rows of three. */
export const PIPS = ["    o    ", "o       o", "o   o   o", "o o   o o", "o o o o o", "o oo oo o"];

export function describeKeep(keep: readonly number[]): string {
  return keep.length === DICE_COUNT ? "stop" : keep.length === 0 ? "reroll all" : `keep ${keep.join(" ")}`;
}

export function describeResult(dice: readonly number[]): string {
  const { name, points } = combinationOf(dice);
  return points === 0 ? "a strike" : `${name}, ${points} points`;
}

export function formatCost(cost: number, isDuel: boolean): string {
  return isDuel ? `${formatChance(cost, 2)} of a win` : `${cost < 0.05 ? "<0.1" : formatNumber(cost, 1)} points`;
}

/** A short reason for a keep, drawn from its odds. */
export function reasonFor({ keep, odds, points }: Option): string {
  if (keep.length === DICE_COUNT) return `takes ${describeResult(keep)}`;
  const worth = COMBINATIONS.map((row, index) => row.points * odds[index]);
  const aim = worth.indexOf(Math.max(...worth));
  const risk = odds[STRIKE] === 0 ? "no risk of a strike" : `${formatChance(odds[STRIKE])} to strike`;
  return `${formatChance(odds[aim], 0)} for ${COMBINATIONS[aim].name}, ${risk}, ${
    formatNumber(points)
  } points on average`;
}

export function describeHint({ keep, reroll, options }: Advice): string {
  const how = reroll.length > 0 && keep.length > 0
    ? ` (reroll ${reroll.map((position) => position + 1).join(" ")})`
    : "";
  return `Hint: ${describeKeep(keep)}${how}: ${reasonFor(options[0])}.`;
}

/** What a bot keeps and why. The optimal bot says so when the state of the duel has turned it from the most points. */
export function describeBotChoice(advisor: DiceAdvisor, game: Game, seat: Exclude<DiceSeat, "human">): string {
  const position = positionOf(game);
  const [choice] = advisor.advise(position, seat).options;
  const [greedy] = advisor.advise(position, "greedy").options;
  const isSwayed = seat === "optimal" && position.duel && choice.points < greedy.points - 1e-9;
  const stance = !isSwayed
    ? ""
    : choice.odds[STRIKE] < greedy.odds[STRIKE] || choice.value > 0.5
    ? ", playing safe"
    : ", gambling";
  return `${describeKeep(choice.keep).replace(/^\w+/, "$&s")}${stance}: ${reasonFor(choice)}`;
}

function oddsCells({ odds }: Option): string[] {
  return odds.map((chance) => chance === 0 ? "-" : formatChance(chance).replace("%", ""));
}

function keepCell({ keep }: Option): string {
  return keep.length === DICE_COUNT ? "(stop)" : keep.join("") || "(none)";
}

/** Options with their values, what each gives up against the first, and the percentage odds of every ending. */
export function optionsTable(options: readonly Option[], isDuel: boolean, labels?: readonly string[]): string[] {
  const show = (value: number): string => isDuel ? formatPercent(value, 2) : formatNumber(value, 1);
  const rows = options.map((option, index) => [
    `${labels ? `${labels[index].padEnd(5)} ` : ""}${keepCell(option)}`,
    show(option.value),
    option.value === options[0].value ? "-" : show(options[0].value - option.value),
    ...oddsCells(option),
  ]);
  return table([["keep", isDuel ? "chance" : "value", "cost", ...SHORT_NAMES], ...rows], "lrrrrrrrrrr", " ");
}

export function describeRating({ decision, best, chosen, cost }: Rating): string[] {
  const isDuel = decision.before.rounds !== null;
  const what = `${describeKeep(chosen.keep)} from ${decision.before.dice.join(" ")}`;
  if (cost === 0) return [`Coach: ${what} was best.`, ...optionsTable([chosen], isDuel, ["yours"])];
  return [
    `Coach: ${what} cost ${formatCost(cost, isDuel)}. Best: ${describeKeep(best.keep)}.`,
    ...optionsTable([best, chosen], isDuel, ["best", "yours"]),
  ];
}
