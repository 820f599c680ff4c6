import { DICE_COUNT } from "../../../anitroc/scoring.ts";
import { formatNumber, formatPercent, plural } from "../../../text.ts";
import type { Block } from "../../../ui/document.ts";
import { chiefLoss, type Rating } from "../../dice/model/coach.ts";
import { describeKeep } from "../../dice/view/phrases.ts";
import { meanOf } from "../model.ts";
import type { RatedGame } from "../store.ts";
import { chartOf } from "./gomoku.ts";

/** The report on games of dice. Solo games are counted in points, and duels in the chance of winning. */

export interface DiceSlips {
  readonly name: string;
  readonly count: number;
  /** The costliest of them, and its game. */
  readonly worst: { readonly rating: Rating; readonly game: RatedGame };
}

function slipName({ decision, best, chosen, ...rating }: Rating): string {
  if (chosen.keep.length === DICE_COUNT) return "Stopping too soon";
  if (best.keep.length === DICE_COUNT) return "Rolling on when it was time to stop";
  const loss = chiefLoss({ decision, best, chosen, ...rating });
  if (loss === "risk") return "A keep that risks a strike";
  return chosen.keep.length === best.keep.length
    ? "Keeping the wrong dice"
    : `Keeping too ${chosen.keep.length > best.keep.length ? "many" : "few"} dice`;
}

/** The commonest first. */
export function diceSlips(games: readonly RatedGame[]): DiceSlips[] {
  const slips = games.flatMap((game) =>
    game.ratings.filter(({ cost }) => cost > 0).map((rating) => ({ rating, game }))
  );
  return Array.from(Map.groupBy(slips, ({ rating }) => slipName(rating)), ([name, some]) => ({
    name,
    count: some.length,
    worst: some.reduce((worst, slip) => slip.rating.cost > worst.rating.cost ? slip : worst),
  })).sort((first, second) => second.count - first.count);
}

export function describeDiceSlip({ decision: { before }, best, chosen }: Rating): string {
  return `${before.dice.join(" ")}: ${describeKeep(best.keep)}, not ${describeKeep(chosen.keep)}`;
}

/** What the choices of each game cost: points in a round, or in a duel the chance of winning. */
export function diceCosts(games: readonly RatedGame[], isDuel: boolean): number[] {
  return games.filter((game) => game.isDuel === isDuel)
    .map(({ ratings, rounds }) => ratings.reduce((sum, { cost }) => sum + cost, 0) / (isDuel ? 1 : rounds));
}

export function diceSummary(games: readonly RatedGame[]): Block[] {
  const [solo, duels] = [diceCosts(games, false), diceCosts(games, true)];
  const percent = (value: number): string => formatPercent(value, 1);
  return [
    ...solo.length > 0
      ? [`In ${plural(solo.length, "solo game")} your choices cost ${formatNumber(meanOf(solo), 1)} points a round.`]
      : [],
    ...duels.length > 0
      ? [`In ${plural(duels.length, "duel")} they cost ${percent(meanOf(duels))} of a win in each.`]
      : [],
    ...solo.length >= duels.length
      ? chartOf("Points given up in a round", solo)
      : chartOf("The chance given up in a duel", duels, percent),
  ];
}

export const NO_DICE_GAMES = "No finished game of dice yet, alone or against a bot.";
