/** What games, the coach and commands all say about dice. All of it is ASCII. */
import type { Advice, DiceAdvisor, Option, Strategy } from "../../anitroc/advisor.ts";
import { type Game, isDuel } from "../../anitroc/game.ts";
import { positionOf } from "../../anitroc/position.ts";
import { combinationOf, COMBINATIONS, type Dice, DICE_COUNT, STRIKE } from "../../anitroc/scoring.ts";
import type { Player } from "../../play/actor.ts";
import type { Rating } from "../../play/anitroc/coach.ts";
import type { DicePlay, DiceSeat } from "../../play/anitroc/game.ts";
import { capitalized, formatChance, formatNumber, formatPercent, plural } from "../../text.ts";
import { type Table, table } from "../document.ts";

/** Column heads for the rows of the score table. */
const SHORT_NAMES = ["five", "four", "big", "house", "three", "small", "pairs", "strike"];

/** The pips of each face, in three rows of three. */
export const PIPS = ["    o    ", "o       o", "o   o   o", "o o   o o", "o o o o o", "o oo oo o"];

export const NO_ROLLS_LEFT = "No rolls are left.";
export const RATING_LABELS = { best: "best", chosen: "yours" } as const;

export function botName(seat: DiceSeat): string {
  return `${capitalized(seat)} bot`;
}

export function seatName(
  seats: readonly DiceSeat[],
  player: Player,
  nameBot: (seat: DiceSeat) => string = botName,
): string {
  if (seats[player] !== "human") return nameBot(seats[player]);
  return seats.filter((seat) => seat === "human").length > 1 ? `Player ${player + 1}` : "You";
}

/** What a player's score is headed with. */
export function standingName(seats: readonly DiceSeat[], player: Player): string {
  return seats.length > 1 ? seatName(seats, player) : "Total";
}

export function describeDiceEnd({ game, seats }: DicePlay): string {
  const [first, second] = game.players;
  if (!second) return `Game over: ${formatNumber(first.score)} points in ${plural(first.rounds, "round")}.`;
  const [high, low] = [first.score, second.score].sort((one, other) => other - one).map((score) => formatNumber(score));
  if (high === low) return `The duel is a tie, ${high} each.`;
  const winner = seatName(seats, first.score > second.score ? 0 : 1);
  return `${winner} ${winner === "You" ? "win" : "wins"} the duel, ${high} to ${low}!`;
}

export function describeKeep(keep: readonly number[]): string {
  return keep.length === DICE_COUNT ? "stop" : keep.length === 0 ? "reroll all" : `keep ${keep.join(" ")}`;
}

export function describeResult(dice: readonly number[]): string {
  const { name, points } = combinationOf(dice);
  return points === 0 ? "a strike" : `${name}, ${points} points`;
}

export function describeHand(dice: Dice): string {
  return `${dice.join(" ")}: ${describeResult(dice)}.`;
}

export function describeRoll({ dice, rollsLeft }: Pick<Game, "dice" | "rollsLeft">): string {
  return `${describeHand(dice)} ${plural(rollsLeft, "roll")} left.`;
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

/** What the bot to act keeps, and why. The optimal bot says so when the duel has turned it from the most points. */
export function describeBotChoice(advisor: DiceAdvisor, game: Game, seats: readonly DiceSeat[]): string {
  const seat = seats[game.turn] as Strategy;
  const position = positionOf(game);
  const [choice] = advisor.advise(position, seat).options;
  const [greedy] = advisor.advise(position, "greedy").options;
  const isSwayed = seat === "optimal" && position.duel && choice.points < greedy.points - 1e-9;
  const stance = !isSwayed
    ? ""
    : choice.odds[STRIKE] < greedy.odds[STRIKE] || choice.value > 0.5
    ? ", playing safe"
    : ", gambling";
  return `${botName(seat)} ${describeKeep(choice.keep).replace(/^\w+/, "$&s")}${stance}: ${reasonFor(choice)}.`;
}

function oddsCells({ odds }: Option): string[] {
  return odds.map((chance) => chance === 0 ? "-" : formatChance(chance).replace("%", ""));
}

function keepCell({ keep }: Option): string {
  return keep.length === DICE_COUNT ? "(stop)" : keep.join("") || "(none)";
}

/** Options with their values, what each gives up against the first, and the percentage odds of every ending. */
export function optionsTable(options: readonly Option[], isDuel: boolean, labels?: readonly string[]): Table {
  const show = (value: number): string => isDuel ? formatPercent(value, 2) : formatNumber(value, 1);
  const rows = options.map((option, index) => [
    `${labels ? `${labels[index].padEnd(5)} ` : ""}${keepCell(option)}`,
    show(option.value),
    option.value === options[0].value ? "-" : show(options[0].value - option.value),
    ...oddsCells(option),
  ]);
  const titles = ["keep", isDuel ? "chance" : "value", "cost", ...SHORT_NAMES];
  return { ...table([titles, ...rows], "lrrrrrrrrrr"), isDense: true };
}

export function describeRating({ decision: { before }, best, chosen, cost }: Rating): string {
  const verdict = cost === 0
    ? "was best"
    : `cost ${formatCost(cost, isDuel(before))}. Best: ${describeKeep(best.keep)}`;
  return `Coach: ${describeKeep(chosen.keep)} from ${before.dice.join(" ")} ${verdict}.`;
}

export function ratingTable({ decision, best, chosen, cost }: Rating): Table {
  if (cost === 0) return optionsTable([chosen], isDuel(decision.before), [RATING_LABELS.chosen]);
  return optionsTable([best, chosen], isDuel(decision.before), [RATING_LABELS.best, RATING_LABELS.chosen]);
}
