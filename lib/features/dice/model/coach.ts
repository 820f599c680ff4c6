import type { DiceAdvisor, Option } from "../../../anitroc/advisor.ts";
import { type Decision, decisionsOf, type Game, isDuel, keptFaces } from "../../../anitroc/game.ts";
import { positionOf } from "../../../anitroc/position.ts";
import { COMBINATIONS, STRIKE } from "../../../anitroc/scoring.ts";
import { type DicePlay, isSolved } from "./game.ts";

/** Values are final points in a solo game, and the chance of winning in a duel. */
export interface Rating {
  readonly decision: Decision;
  readonly best: Option;
  readonly chosen: Option;
  /** The value given up. It is 0 for any keep that is as good as the best. */
  readonly cost: number;
  /** The value of ending the round on each row of the score table. */
  readonly worth: readonly number[];
}

export function rate(advisor: DiceAdvisor, decision: Decision): Rating {
  const { options, worth } = advisor.advise(positionOf(decision.before));
  const keep = keptFaces(decision.before.dice, decision.rerolled).join("");
  const chosen = options.find((option) => option.keep.join("") === keep)!;
  return { decision, best: options[0], chosen, cost: options[0].value - chosen.value, worth };
}

/** The coach's rating of the last decision, if the coach is on and a human had a choice. */
export function latestRating(advisor: DiceAdvisor, state: DicePlay): Rating | undefined {
  const { game: { last }, seats, isCoached } = state;
  const hadChoice = last !== null && seats[last.before.turn] === "human" && last.before.rollsLeft > 0;
  return isCoached && hadChoice && isSolved(state) ? rate(advisor, last) : undefined;
}

export function chanceOfAtLeast({ odds }: Option, row: number): number {
  return odds.slice(0, row + 1).reduce((sum, chance) => sum + chance);
}

/** In a solo game, what a strike loses in later rounds. */
export function priceOfStrike({ worth }: Rating): number {
  return worth[STRIKE - 1] - COMBINATIONS[STRIKE - 1].points - worth[STRIKE];
}

/** The risk of a strike, the round's points, or the chance of reaching a row of the score table. */
export type Loss = "risk" | "points" | number;

/**
 * Where most of a slip's cost lies. In a solo game the cost is the round's points given up, plus the added risk at the
 * price of a strike. In a duel it is a sum over the rows: the chance lost of reaching each, times what that row is worth
 * over the next.
 */
export function chiefLoss(rating: Rating): Loss {
  const { decision, best, chosen, cost, worth } = rating;
  if (!isDuel(decision.before)) return best.points - chosen.points >= cost / 2 ? "points" : "risk";
  if (chosen.odds[STRIKE] === 1) return "risk";
  const losses = worth.slice(0, STRIKE).map((value, row) =>
    (value - worth[row + 1]) * (chanceOfAtLeast(best, row) - chanceOfAtLeast(chosen, row))
  );
  const row = losses.indexOf(Math.max(...losses));
  return row === STRIKE - 1 ? "risk" : row;
}

/** Picks the decision at which the coach explains strikes: the first slip that chiefly risks an early end. */
export function withStrikeLesson(advisor: DiceAdvisor, state: DicePlay): DicePlay {
  const rating = state.strikeLesson ? undefined : latestRating(advisor, state);
  if (!rating || rating.cost === 0 || chiefLoss(rating) !== "risk") return state;
  const { rules, rounds, players, turn } = rating.decision.before;
  const couldEndEarly = rules.strikes - players[turn].strikes < (rounds ?? Infinity) - players[turn].rounds;
  return couldEndEarly ? { ...state, strikeLesson: rating.decision } : state;
}

function valueFor(player: number, game: Game, option: Option): number {
  if (!isDuel(game)) return game.players[0].score + option.value;
  return game.turn === player ? option.value : 1 - option.value;
}

/** What a player can expect from here under best play; once the game is over, the result. */
export function prospectOf(advisor: DiceAdvisor, game: Game, player: number): number {
  if (!game.isOver) return valueFor(player, game, advisor.advise(positionOf(game)).options[0]);
  const { score } = game.players[player];
  return !isDuel(game) ? score : (1 + Math.sign(score - game.players[1 - player].score)) / 2;
}

/** The first player's chance in a duel while no dice wait for a decision: before its dice have fallen, or after. */
export function chanceBetweenRolls(advisor: DiceAdvisor, decision: Decision, hasFallen: boolean): number {
  const { before, dice } = decision;
  const option = hasFallen
    ? advisor.advise({ ...positionOf(before), dice, rollsLeft: 0 }).options[0]
    : rate(advisor, decision).chosen;
  return valueFor(0, before, option);
}

/** `skill + luck` is `result - expectation`. */
export interface Report {
  readonly expectation: number;
  /** For a game that is not over, the prospect. */
  readonly result: number;
  /** What the decisions changed: the player's own can only lose value, and the opponent's only give it. */
  readonly skill: number;
  /** The part of `skill` that came from the opponent's decisions. */
  readonly gifts: number;
  /** What the rolls changed. */
  readonly luck: number;
  /** The player's decisions, in order. */
  readonly ratings: readonly Rating[];
  /** The prospect before the first roll, at each decision, and at the end. */
  readonly course: readonly number[];
}

/** `firstPlayerChance` is that of the duel before its first roll. A solo game needs none. */
export function reportOn(advisor: DiceAdvisor, game: Game, player: number, firstPlayerChance = 0): Report {
  const expectation = !isDuel(game)
    ? advisor.figures(game.rules, "optimal", game.rounds).expectedScore
    : player === 0
    ? firstPlayerChance
    : 1 - firstPlayerChance;
  const ratings: Rating[] = [];
  const course = [expectation];
  let [skill, gifts, luck, beforeRoll] = [0, 0, 0, expectation];
  for (const decision of decisionsOf(game)) {
    const rating = rate(advisor, decision);
    const [best, chosen] = [rating.best, rating.chosen].map((option) => valueFor(player, decision.before, option));
    luck += best - beforeRoll;
    skill += chosen - best;
    beforeRoll = chosen;
    course.push(best);
    if (decision.before.turn === player) ratings.push(rating);
    else gifts += chosen - best;
  }
  const result = prospectOf(advisor, game, player);
  return { expectation, result, skill, gifts, luck: luck + result - beforeRoll, ratings, course: [...course, result] };
}
