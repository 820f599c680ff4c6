/** What games, the coach and commands all say about dice. All of it is ASCII. */
import type { Advice, DiceAdvisor, Option, Strategy } from "../../../anitroc/advisor.ts";
import { type Game, isDuel } from "../../../anitroc/game.ts";
import { positionOf } from "../../../anitroc/position.ts";
import { combinationOf, COMBINATIONS, type Dice, DICE_COUNT, STRIKE } from "../../../anitroc/scoring.ts";
import type { Player } from "../../../session/actor.ts";
import { askYesOrNo } from "../../../session/message.ts";
import { capitalized, formatChance, formatNumber, formatPercent, plural } from "../../../text.ts";
import { type Table, table } from "../../../ui/document.ts";
import type { DicePlay, DiceSeat, DiceSeats } from "../model/game.ts";
import { describeFrequency } from "./chances.ts";

/** Column heads for the rows of the score table. */
export const SHORT_NAMES = ["five", "four", "big", "house", "three", "small", "pairs", "strike"];

export const NO_ROLLS_LEFT = "No rolls are left.";
export const RATING_LABELS = { best: "best", chosen: "yours" } as const;

export function botName(seat: DiceSeat): string {
  return `${capitalized(seat)} bot`;
}

export function seatName(
  seats: DiceSeats,
  player: Player,
  nameBot: (seat: DiceSeat) => string = botName,
): string {
  if (seats[player] !== "human") return nameBot(seats[player]);
  if (typeof seats.viewer === "number") return player === seats.viewer ? "You" : "Your friend";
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

/** The end of a game, and for one of fixed length what to measure it against. */
export function summarizeGame(advisor: DiceAdvisor, state: DicePlay): string {
  const { game } = state;
  if (isDuel(game) || game.rounds === null) return describeDiceEnd(state);
  const { expectedScore } = advisor.figures(game.rules, "optimal", game.rounds);
  return `${describeDiceEnd(state)} Best play averages ${formatNumber(expectedScore)}.`;
}

export function askToStop(state: DicePlay): string {
  return askYesOrNo(stoppingQuestion(state));
}

export function stoppingQuestion({ game: { rules, players, turn, rollsLeft } }: DicePlay): string {
  const which = players[turn].strikes + 1 === rules.strikes ? "your last strike" : "a strike";
  return `No score yet, with ${plural(rollsLeft, "roll")} left. Take ${which}?`;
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

/** A short reason for a keep, drawn from its odds. */
export function reasonFor({ keep, odds, points }: Option): string {
  if (keep.length === DICE_COUNT) return `takes ${describeResult(keep)}`;
  // The worst that can happen is no aim.
  const worst = odds.findLastIndex((chance) => chance > 0);
  const worth = COMBINATIONS.map((row, index) => index === worst ? 0 : row.points * odds[index]);
  const aim = worth.indexOf(Math.max(...worth));
  const risk = odds[STRIKE] === 0 ? "no risk of a strike" : `a strike ${describeFrequency(odds[STRIKE])}`;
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
export function describeBotChoice(advisor: DiceAdvisor, game: Game, seat: Strategy, advice: Advice): string {
  const [choice] = advice.options;
  const [greedy] = seat === "optimal" && isDuel(game) ? advisor.advise(positionOf(game), "greedy").options : [choice];
  const stance = choice.points >= greedy.points - 1e-9
    ? ""
    : choice.odds[STRIKE] < greedy.odds[STRIKE] || choice.value > 0.5
    ? ", playing safe"
    : ", gambling";
  return `${botName(seat)} ${describeKeep(choice.keep).replace(/^\w+/, "$&s")}${stance}: ${reasonFor(choice)}.`;
}

function oddsCells({ odds }: Option): string[] {
  return odds.map((chance) => chance === 0 ? "-" : formatChance(chance).replace("%", ""));
}

export function keepCell({ keep }: Option): string {
  return keep.length === DICE_COUNT ? "(stop)" : keep.join("") || "(none)";
}

/** Options with their values, what each gives up against the first, and the percentage odds of every ending. */
export function optionsTable(options: readonly Option[], isDuel: boolean): Table {
  const show = (value: number): string => isDuel ? formatPercent(value, 2) : formatNumber(value, 1);
  const rows = options.map((option) => [
    keepCell(option),
    show(option.value),
    option.value === options[0].value ? "-" : show(options[0].value - option.value),
    ...oddsCells(option),
  ]);
  const titles = ["keep", isDuel ? "chance" : "value", "cost", ...SHORT_NAMES];
  return { ...table([titles, ...rows], "lrrrrrrrrrr"), isDense: true };
}
