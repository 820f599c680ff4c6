/** The screen of a game of ANITROC!. */
import type { Advice, DiceAdvisor, Option } from "../../anitroc/advisor.ts";
import { decisionsOf, type Game, isDuel } from "../../anitroc/game.ts";
import { combinationOf, COMBINATIONS, type Dice } from "../../anitroc/scoring.ts";
import { chanceBetweenRolls, prospectOf, rate } from "../../play/anitroc/coach.ts";
import { botsAdvice, type DicePlay, hintOf, isSolved } from "../../play/anitroc/game.ts";
import { capitalized, formatChance, formatNumber, formatPercent, plural } from "../../text.ts";
import type { KeyHint, Message } from "../message.ts";
import { diceKeys, guidanceOf, type Moment, REPORT_NAME } from "./controls.ts";
import {
  describeBotChoice,
  describeDiceEnd,
  describeHint,
  describeRating,
  describeResult,
  RATING_LABELS,
  seatName,
  standingName,
} from "./phrases.ts";

/** A text, and the same for where there is little room. */
export interface Label {
  readonly long: string;
  readonly short: string;
}

export interface Standing {
  readonly name: string;
  readonly score: string;
  /** Empty in a duel, which has no room for it. */
  readonly strikesLabel: string;
  readonly strikes: number;
  readonly strikesLeft: number;
  readonly isToAct: boolean;
}

/** The first player's share of a duel; or, until that is known, how far the work has come. */
export type Chances = { readonly share: number; readonly first: string; readonly second: string } | {
  readonly wait: string;
};

export interface ScoreTable {
  readonly nameTitle: string;
  readonly pointsTitle: string;
  /** The titles of the columns of odds, if there are any. */
  readonly oddsTitles: readonly string[];
  readonly rows: readonly {
    readonly name: string;
    readonly points: string;
    readonly odds: readonly string[];
    /** Set on the row that the dice meet. */
    readonly met?: "score" | "strike";
  }[];
}

export interface PastRound {
  /** In a duel the player, and otherwise the round's number. */
  readonly label: string;
  readonly dice: Dice;
  readonly points: string;
  readonly name: string;
  readonly isStrike: boolean;
}

export interface DiePicture {
  /** What it shows once it has stopped tumbling. */
  readonly face: number;
  /** `reroll` is the player's or the bot's choice, and `hint` what the hint would reroll. */
  readonly mark?: "reroll" | "hint";
}

export interface DiceView {
  readonly standings: readonly Standing[];
  readonly round: Label;
  readonly chances?: Chances;
  readonly dice: readonly DiePicture[];
  readonly caption: Label;
  readonly scoreTable: ScoreTable;
  readonly coach?: Message;
  readonly pastTitle: string;
  /** The latest first. */
  readonly pastRounds: readonly PastRound[];
  /** What must be read now, if anything. */
  readonly status?: Message;
  /** What to say where there is nothing else. */
  readonly guidance: Message;
  readonly keys: readonly KeyHint[];
}

const PAST_ROUNDS = 8;
const STRIKE_SIGN = "X";

type OddsColumn = readonly [title: string, option: Option];

export function diceView(advisor: DiceAdvisor, state: DicePlay, moment: Moment): DiceView {
  const { game } = state;
  const { isTumbling, showsResult } = moment;
  const round = showsResult ? game.last!.before : game;
  // While the dice tumble, nothing may give away how they will fall.
  const known = isTumbling ? { ...state, game: round } : state;
  const dice = showsResult ? game.last!.dice : game.dice;
  const hint = hintOf(advisor, state);
  const bots = isTumbling || showsResult ? undefined : botsAdvice(advisor, state);
  const marked = isTumbling || showsResult ? [] : bots?.reroll ?? state.marked;
  const { coach, columns } = commentary(advisor, state, hint);
  const number = formatNumber(round.players[round.turn].rounds + 1) + (game.rounds ? `/${game.rounds}` : "");
  return {
    standings: standingsOf(known, round),
    round: { long: `Round ${number}`, short: `R${number}` },
    chances: isDuel(game) ? chancesOf(advisor, state, moment) : undefined,
    dice: dice.map((face, position) => ({
      face,
      mark: marked.includes(position) ? "reroll" : hint?.reroll.includes(position) ? "hint" : undefined,
    })),
    caption: captionOf(dice, round, moment),
    scoreTable: scoreTableOf(isTumbling ? undefined : dice, columns),
    coach,
    pastTitle: "Last rounds",
    pastRounds: pastRoundsOf(known),
    status: isTumbling ? { text: "" } : statusOf(advisor, state, hint, bots),
    guidance: guidanceOf(state, moment),
    keys: diceKeys(state, moment),
  };
}

function standingsOf({ game: { players, rules }, seats }: DicePlay, round: Game): Standing[] {
  return players.map(({ score, strikes }, player) => ({
    name: standingName(seats, player),
    score: formatNumber(score),
    strikesLabel: isDuel(round) ? "" : "Strikes",
    strikes,
    strikesLeft: rules.strikes - strikes,
    isToAct: player === round.turn,
  }));
}

function chancesOf(advisor: DiceAdvisor, state: DicePlay, { isTumbling, showsResult }: Moment): Chances {
  const { game, firstPlayerChance, solvedShare } = state;
  if (firstPlayerChance === null) return { wait: `Working out the odds: ${formatPercent(solvedShare)}` };
  const share = !isTumbling && !showsResult
    ? prospectOf(advisor, game, 0)
    : game.last
    ? chanceBetweenRolls(advisor, game.last, showsResult ? !isTumbling : game.last.points !== null)
    : firstPlayerChance;
  return { share, first: formatChance(share), second: formatChance(1 - share) };
}

function captionOf(dice: Dice, { rollsLeft }: Game, { isTumbling, showsResult }: Moment): Label {
  const text = isTumbling ? "Rolling..." : capitalized(describeResult(dice));
  if (isTumbling || showsResult) return { long: text, short: text };
  return { long: `${text}  (${plural(rollsLeft, "roll")} left)`, short: `${text} (${rollsLeft} left)` };
}

function scoreTableOf(dice: Dice | undefined, columns: readonly OddsColumn[]): ScoreTable {
  const met = dice && combinationOf(dice);
  return {
    nameTitle: "Combination",
    pointsTitle: "Points",
    oddsTitles: columns.map(([title]) => title),
    rows: COMBINATIONS.map((combination, row) => ({
      name: combination.name,
      points: String(combination.points || STRIKE_SIGN),
      odds: columns.map(([, { odds }]) => odds[row] > 0 ? formatChance(odds[row]) : "-"),
      met: combination !== met ? undefined : combination.points > 0 ? "score" : "strike",
    })),
  };
}

function pastRoundsOf({ game, seats }: DicePlay): PastRound[] {
  const ends = decisionsOf(game, PAST_ROUNDS * game.rules.rolls).filter(({ points }) => points !== null);
  return ends.reverse().slice(0, PAST_ROUNDS).map(({ before, dice, points }) => ({
    label: isDuel(game) ? seatName(seats, before.turn, capitalized) : String(before.players[0].rounds + 1),
    dice,
    points: points ? `+${points}` : STRIKE_SIGN,
    name: combinationOf(dice).name,
    isStrike: !points,
  }));
}

/** The odds behind a hint, or the coach's word on the last human decision. */
function commentary(advisor: DiceAdvisor, state: DicePlay, hint?: Advice): { coach?: Message; columns: OddsColumn[] } {
  const { game, seats, isCoached } = state;
  if (hint) return { columns: [["hint", hint.options[0]]] };
  if (!isCoached || !isSolved(state)) return { columns: [] };
  const decision = decisionsOf(game, game.rules.rolls + 1).findLast(({ before }) => seats[before.turn] === "human");
  if (!decision) return { coach: { text: "The coach will rate each decision.", tone: "muted" }, columns: [] };
  const rating = rate(advisor, decision);
  return {
    coach: { text: describeRating(rating), tone: rating.cost > 0 ? "notable" : "good" },
    columns: [[RATING_LABELS.best, rating.best], [RATING_LABELS.chosen, rating.chosen]],
  };
}

function statusOf(advisor: DiceAdvisor, state: DicePlay, hint?: Advice, bots?: Advice): Message | undefined {
  const { game, seats } = state;
  if (game.isOver) return { text: `${describeDiceEnd(state)} Press v for ${REPORT_NAME}.`, tone: "notable" };
  if (hint) return { text: describeHint(hint), tone: "notable" };
  return bots && { text: describeBotChoice(advisor, game, seats) };
}
