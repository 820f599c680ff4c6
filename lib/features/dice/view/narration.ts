/** A game of ANITROC! told as it goes, for line mode. */
import type { DiceAdvisor, Strategy } from "../../../anitroc/advisor.ts";
import { isDuel } from "../../../anitroc/game.ts";
import { positionOf } from "../../../anitroc/position.ts";
import { DICE_COUNT } from "../../../anitroc/scoring.ts";
import { isWatched } from "../../../session/actor.ts";
import { GAME_IS_OVER, NOT_YOUR_TURN, NOT_YOURS } from "../../../session/message.ts";
import { describeMisreading, formatChance, formatNumber, plural, quoted } from "../../../text.ts";
import type { Block } from "../../../ui/document.ts";
import { latestRating, prospectOf } from "../model/coach.ts";
import { type DicePlay, type DiceRefusal, hintOf, isHumansTurn, isSolved } from "../model/game.ts";
import { describeLongRun, describeRating, explainStrikes, ratingTable } from "./coaching.ts";
import {
  askToStop,
  describeBotChoice,
  describeHand,
  describeHint,
  describeResult,
  describeRoll,
  NO_ROLLS_LEFT,
  seatName,
  standingName,
  summarizeGame,
} from "./phrases.ts";
import { latestRound } from "./recap.ts";
import { describeFairness, reportPages } from "./report.ts";

const HOW_TO =
  `Type the positions to reroll (1 to ${DICE_COUNT}, like 1 3 5), an empty line to stop, hint, coach, help or quit.`;

export const GO_ON_PROMPT = "Enter to go on";

export function dicePrompt(state: DicePlay): string {
  return state.isAskingToStop ? askToStop(state) : state.game.rollsLeft > 0 ? "Reroll" : GO_ON_PROMPT;
}

export function describeNotPositions(typed: string): string {
  return `${describeMisreading(typed, "a list of positions")} ${HOW_TO}`;
}

export function describeRepeatedPosition(typed: string): string {
  return `${quoted(typed)} names a position twice. Give the dice's positions, not their faces.`;
}

export function describeDiceRefusal({ code }: DiceRefusal): string {
  return {
    "ended": GAME_IS_OVER,
    "not-your-turn": NOT_YOUR_TURN,
    "not-yours": NOT_YOURS,
    "no-such-die": HOW_TO,
    "no-rolls-left": `${NO_ROLLS_LEFT} Enter an empty line to go on.`,
  }[code];
}

export function introduceDice(advisor: DiceAdvisor, state: DicePlay): Block[] {
  const { rules, rounds, seed } = state.game;
  if (isWatched(state.seats)) {
    const { expectedScore, expectedRounds } = advisor.figures(rules, "optimal", rounds);
    const average = `${formatNumber(expectedScore)} points over ${plural(Math.round(expectedRounds), "round")}`;
    return [`ANITROC! The bot plays. It averages ${average}.`];
  }
  const length = rounds === null ? "" : `${plural(rounds, "round")}, `;
  return [
    `ANITROC! ${length}${plural(rules.rolls, "roll")} a round, ${plural(rules.strikes, "strike")} and out.${
      state.reseeds ? "" : ` Seed ${seed}.`
    }`,
    HOW_TO,
    ...isSolved(state) ? showRoll(advisor, state, true) : [],
  ];
}

/** What to say of a change of state. A game that is only watched gets a line for each round. */
export function narrateDice(advisor: DiceAdvisor, state: DicePlay, before: DicePlay): Block[] {
  if (isWatched(state.seats)) return state.game === before.game ? [] : summarizeRound(state);
  if (state.game !== before.game) return narrateDecision(advisor, state, before);
  if (state.isCoached !== before.isCoached) {
    return [`The coach is ${state.isCoached ? "on" : "off"}.`, ...narrateCoach(advisor, state)];
  }
  if (!isSolved(before)) return isSolved(state) ? showRoll(advisor, state, true) : [];
  const hint = state !== before && !state.isAskingToStop && hintOf(advisor, state);
  return hint ? [describeHint(hint)] : [];
}

/** What to say when the game is over, or the player leaves it. */
export function concludeDice(advisor: DiceAdvisor, state: DicePlay): Block[] {
  const { game, seats, isCoached } = state;
  if (isWatched(seats)) return [summarizeGame(advisor, state), describeFairness(state)];
  const reports = isCoached && game.last ? reportPages(advisor, state) : [];
  return [
    ...game.isOver ? ["", summarizeGame(advisor, state)] : [],
    ...reports.flatMap(({ title, blocks }) => ["", title, ...blocks]),
    ...game.isOver && reports.length === 0 ? [describeFairness(state)] : [],
  ];
}

function standingOf({ game, seats }: DicePlay, player: number): string {
  const { score, strikes } = game.players[player];
  return `${standingName(seats, player)} ${formatNumber(score)}, strikes ${strikes} of ${game.rules.strikes}`;
}

function chances(advisor: DiceAdvisor, { game, seats }: DicePlay): Block {
  const share = prospectOf(advisor, game, 0);
  const [left, right] = [
    `${seatName(seats, 0)} ${formatChance(share)}`,
    `${formatChance(1 - share)} ${seatName(seats, 1)}`,
  ];
  return { kind: "balance", left, share, right };
}

function headingOf(state: DicePlay): Block[] {
  const { game, seats } = state;
  const whose = isDuel(game) ? `: ${seatName(seats, game.turn)}` : "";
  const length = game.rounds ? ` of ${game.rounds}` : "";
  const standings = game.players.map((_, player) => standingOf(state, player)).join("; ");
  return ["", `Round ${game.players[game.turn].rounds + 1}${length}${whose}. ${standings}.`];
}

/** The dice that wait for a human's decision, if any do, under a heading if they are a round's first. */
function showRoll(advisor: DiceAdvisor, state: DicePlay, withHeading: boolean): Block[] {
  const { game } = state;
  if (!isHumansTurn(state)) return [];
  return [
    ...withHeading ? headingOf(state) : [],
    { kind: "dice", dice: game.dice },
    describeRoll(game),
    ...isDuel(game) ? [chances(advisor, state)] : [],
  ];
}

/** A bot's dice are not drawn, so that all of its round is still in sight at the player's next prompt. */
function narrateBot(advisor: DiceAdvisor, state: DicePlay, seat: Strategy): Block[] {
  const { game } = state;
  const [choice, reason] = describeBotChoice(advisor, game, seat, advisor.advise(positionOf(game), seat)).split(": ");
  return [
    ...game.rollsLeft === game.rules.rolls - 1 ? headingOf(state) : [],
    describeRoll(game),
    `  ${choice}:`,
    `    ${reason}`,
  ];
}

function narrateCoach(advisor: DiceAdvisor, state: DicePlay): Block[] {
  const rating = latestRating(advisor, state);
  if (!rating) return [];
  return [
    ...describeRating(rating),
    ratingTable(rating),
    ...state.strikeLesson === rating.decision ? [explainStrikes(rating)] : [],
    ...rating.cost > 0 ? [describeLongRun(rating)] : [],
  ];
}

function narrateDecision(advisor: DiceAdvisor, state: DicePlay, earlier: DicePlay): Block[] {
  const { game, seats } = state;
  const { before, dice, points, rerolled } = game.last!;
  const seat = seats[before.turn];
  const blocks = seat === "human" ? narrateCoach(advisor, state) : narrateBot(advisor, earlier, seat);
  if (points !== null && rerolled.length > 0 && seat === "human") blocks.push({ kind: "dice", dice });
  if (points !== null) blocks.push(`${seatName(seats, before.turn)} finished with ${describeHand(dice)}`);
  return [...blocks, ...showRoll(advisor, state, points !== null)];
}

function summarizeRound(state: DicePlay): Block[] {
  const { game } = state;
  const { before, dice, points, rerolled } = game.last!;
  if (points === null) return [];
  const decided = latestRound(game).map(({ before }) => before.dice);
  const rolls = [...decided, ...rerolled.length > 0 ? [dice] : []].map((dice) => dice.join("")).join(" > ");
  const { rounds } = game.players[before.turn];
  return [`Round ${rounds}: ${rolls}: ${describeResult(dice)}. ${standingOf(state, before.turn)}.`];
}
