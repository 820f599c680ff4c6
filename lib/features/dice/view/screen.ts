/** The screen of a game of ANITROC!. */
import type { Advice, DiceAdvisor, Option } from "../../../anitroc/advisor.ts";
import { decisionsOf, type Game, isDuel } from "../../../anitroc/game.ts";
import { combinationOf, COMBINATIONS, type Dice, getScore } from "../../../anitroc/scoring.ts";
import type { Message } from "../../../session/message.ts";
import { capitalized, formatChance, formatNumber, formatPercent, plural } from "../../../text.ts";
import { chanceBetweenRolls, latestRating, prospectOf, type Rating } from "../model/coach.ts";
import { botsAdvice, type DicePlay, hintOf } from "../model/game.ts";
import type { Moment } from "../model/pace.ts";
import { describeLongRun, describeRating, explainStrikes } from "./coaching.ts";
import { type DiceViewer, guidanceOf, REPORT_NAME } from "./controls.ts";
import {
  askToStop,
  describeBotChoice,
  describeHint,
  describeResult,
  RATING_LABELS,
  seatName,
  standingName,
  summarizeGame,
} from "./phrases.ts";
import { type Recap, recapOf } from "./recap.ts";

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
  /** `detail` is the long-run figure. */
  readonly coach?: Message & { readonly detail?: string };
  readonly recap?: Recap;
  readonly pastTitle: string;
  /** The latest first. */
  readonly pastRounds: readonly PastRound[];
  /** What must be read now, if anything. */
  readonly status?: Message;
  /** What to say where there is nothing else. */
  readonly guidance: Message;
}

const PAST_ROUNDS = 8;
const STRIKE_SIGN = "X";

type OddsColumn = readonly [title: string, option: Option];

export function diceView(advisor: DiceAdvisor, state: DicePlay, moment: Moment, viewer: DiceViewer = {}): DiceView {
  const { game } = state;
  const { isTumbling, showsResult } = moment;
  const round = showsResult ? game.last!.before : game;
  // While the dice tumble, nothing may give away how they will fall.
  const known = isTumbling ? { ...state, game: round } : state;
  const dice = showsResult ? game.last!.dice : game.dice;
  const isHelped = viewer.actor === undefined;
  const hint = isHelped ? hintOf(advisor, state) : undefined;
  const bots = isTumbling || showsResult ? undefined : botsAdvice(advisor, state);
  const marked = isTumbling || showsResult ? [] : bots?.reroll ?? state.marked;
  const rating = isHelped ? latestRating(advisor, state) : undefined;
  const number = formatNumber(round.players[round.turn].rounds + 1) + (game.rounds ? `/${game.rounds}` : "");
  return {
    standings: standingsOf(known, round),
    round: { long: `Round ${number}`, short: `R${number}` },
    chances: isDuel(game) && (isHelped || known.game.isOver) ? chancesOf(advisor, state, moment) : undefined,
    dice: dice.map((face, position) => ({
      face,
      mark: marked.includes(position) ? "reroll" : hint?.reroll.includes(position) ? "hint" : undefined,
    })),
    caption: captionOf(dice, round, moment),
    scoreTable: scoreTableOf(isTumbling ? undefined : dice, oddsColumns(hint, rating)),
    coach: hint || !isHelped ? undefined : coachsWord(state, rating),
    recap: recapOf(advisor, state, !(isTumbling && showsResult)),
    pastTitle: "Last rounds",
    pastRounds: pastRoundsOf(known),
    status: isTumbling
      ? { text: "" }
      : moment.isEnterHeld
      ? undefined
      : statusOf(advisor, state, { hint, bots, rating }, viewer),
    guidance: guidanceOf(state, moment, viewer),
  };
}

function standingsOf(
  { game: { players, rules, isOver }, seats }: DicePlay,
  round: Game,
): Standing[] {
  return players.map(({ score, strikes }, player) => ({
    name: standingName(seats, player),
    score: formatNumber(score),
    strikesLabel: isDuel(round) ? "" : "Strikes",
    strikes,
    strikesLeft: rules.strikes - strikes,
    isToAct: player === round.turn && !isOver,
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
  const stake = rollsLeft > 0 && getScore(dice) === 0 ? " if the round ends here" : "";
  return { long: `${text}${stake}  (${plural(rollsLeft, "roll")} left)`, short: `${text} (${rollsLeft} left)` };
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

/** The odds behind a hint, or behind the coach's word. */
function oddsColumns(hint?: Advice, rating?: Rating): OddsColumn[] {
  if (hint) return [["hint", hint.options[0]]];
  if (!rating) return [];
  const chosen: OddsColumn = [RATING_LABELS.chosen, rating.chosen];
  return rating.cost > 0 ? [[RATING_LABELS.best, rating.best], chosen] : [chosen];
}

function coachsWord({ game, isCoached }: DicePlay, rating?: Rating): DiceView["coach"] {
  if (!rating) {
    return isCoached && !game.last ? { text: "The coach will rate each decision.", tone: "muted" } : undefined;
  }
  const text = describeRating(rating).join(" ");
  return rating.cost > 0 ? { text, tone: "notable", detail: describeLongRun(rating) } : { text, tone: "good" };
}

function statusOf(
  advisor: DiceAdvisor,
  state: DicePlay,
  { hint, bots, rating }: { hint?: Advice; bots?: Advice; rating?: Rating },
  viewer: DiceViewer,
): Message | undefined {
  const { game, seats } = state;
  const seat = seats[game.turn];
  const invitation = viewer.hasButtons ? "" : ` Press v for ${REPORT_NAME}.`;
  if (game.isOver) return { text: summarizeGame(advisor, state) + invitation, tone: "notable" };
  if (state.isAskingToStop && !viewer.hasButtons) return { text: askToStop(state), tone: "error" };
  if (hint) return { text: describeHint(hint), tone: "notable" };
  if (bots && seat !== "human") return { text: describeBotChoice(advisor, game, seat, bots) };
  if (rating && rating.decision === state.strikeLesson) return { text: explainStrikes(rating) };
}
