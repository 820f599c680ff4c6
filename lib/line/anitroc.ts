import type { DiceAdvisor } from "../anitroc/advisor.ts";
import type { Game } from "../anitroc/game.ts";
import { positionOf } from "../anitroc/position.ts";
import { COMBINATIONS, type Dice, DICE_COUNT } from "../anitroc/scoring.ts";
import {
  botAction,
  describeDiceEnd,
  type DiceAction,
  type DicePlay,
  isHumansTurn,
  seatName,
  updateDice,
} from "../play/anitroc.ts";
import { prospectOf, rate } from "../play/coach.ts";
import { describeFairness, reportLines } from "../play/dice_report.ts";
import { describeBotChoice, describeHint, describeRating, describeResult, PIPS } from "../play/dice_wording.ts";
import type { Autosave } from "../store/store.ts";
import type { Surroundings } from "../surroundings.ts";
import { formatChance, formatNumber, plural, quoted, table } from "../text.ts";
import { Dialogue, type Reply } from "./dialogue.ts";

const BAR_WIDTH = 20;
const HOW_TO =
  `Type the positions to reroll (1 to ${DICE_COUNT}, like 1 3 5), an empty line to stop, hint, coach, help or quit.`;

function drawDice(dice: Dice): string[] {
  const edge = dice.map(() => "+-------+").join(" ");
  const rows = [0, 3, 6].map((first) =>
    dice.map((face) => `| ${[...PIPS[face - 1].slice(first, first + 3)].join(" ")} |`).join(" ")
  );
  return [edge, ...rows, edge, dice.map((_, position) => `   (${position + 1})   `).join(" ").trimEnd()];
}

function standingOf(state: DicePlay, index: number): string {
  const { score, strikes } = state.game.players[index];
  const name = state.seats.length > 1 ? seatName(state, index) : "Total";
  return `${name} ${formatNumber(score)}, strikes ${strikes} of ${state.game.rules.strikes}`;
}

function chanceBar(advisor: DiceAdvisor, state: DicePlay): string {
  const chance = prospectOf(advisor, state.game, 0);
  const bar = "#".repeat(Math.round(BAR_WIDTH * chance)).padEnd(BAR_WIDTH, "-");
  return `${seatName(state, 0)} ${formatChance(chance)} [${bar}] ${formatChance(1 - chance)} ${seatName(state, 1)}`;
}

/** The dice that wait for a decision, under a heading if they are a round's first. */
function showRoll(advisor: DiceAdvisor, state: DicePlay, withHeading: boolean): string[] {
  const { game } = state;
  const round = `Round ${game.players[game.turn].rounds + 1}${
    game.rounds ? ` of ${game.rounds}: ${seatName(state, game.turn)}` : ""
  }`;
  return [
    ...withHeading ? ["", `${round}. ${game.players.map((_, index) => standingOf(state, index)).join("; ")}.`] : [],
    ...drawDice(game.dice),
    `${game.dice.join(" ")}: ${describeResult(game.dice)}. ${plural(game.rollsLeft, "roll")} left.`,
    ...game.rounds ? [chanceBar(advisor, state)] : [],
  ];
}

/** What to print once a decision has been made. */
function narrate(advisor: DiceAdvisor, state: DicePlay): string[] {
  const { game, seats } = state;
  const decision = game.last!;
  const { before, dice, points, rerolled } = decision;
  const seat = seats[before.turn];
  const name = seatName(state, before.turn);
  const lines = seat !== "human" ? [`${name} ${describeBotChoice(advisor, before, seat)}.`] : [];
  if (seat === "human" && state.isCoached && before.rollsLeft > 0) {
    lines.push(...describeRating(rate(advisor, decision)));
  }
  if (points !== null) {
    lines.push(
      ...rerolled.length > 0 ? drawDice(dice) : [],
      `${name} finished with ${dice.join(" ")}: ${describeResult(dice)}.`,
    );
  }
  return game.isOver ? lines : [...lines, ...showRoll(advisor, state, points !== null)];
}

/** An action, or what is wrong with the line. */
function interpret({ word, line }: Reply, { rollsLeft }: Game): DiceAction | string[] {
  if (word === "hint" || word === "coach") return { type: word };
  if (word === "help" || word === "?") {
    return [HOW_TO, ...table(COMBINATIONS.map(({ name, points }) => [`  ${name}`, `${points}`]), "lr")];
  }
  const digits = [...line.replace(/[\s,;]/g, "")];
  if ((digits.length === 0 && line !== "") || !digits.every((digit) => digit >= "1" && digit <= `${DICE_COUNT}`)) {
    return [`${quoted(line)} is not a list of positions. ${HOW_TO}`];
  }
  if (new Set(digits).size < digits.length) {
    return [`${quoted(line)} names a position twice. Give the dice's positions, not their faces.`];
  }
  if (digits.length > 0 && rollsLeft === 0) return ["No rolls are left. Enter an empty line to go on."];
  return { type: "reroll", positions: digits.map((digit) => Number(digit) - 1) };
}

export async function playDiceInLines(
  { host, dice: advisor }: Surroundings,
  start: DicePlay,
  autosave: Autosave,
): Promise<void> {
  const dialogue = new Dialogue(host);
  const { rules, rounds, seed } = start.game;
  dialogue.say(
    `ANITROC! ${plural(rules.rolls, "roll")} a round, ${plural(rules.strikes, "strike")} and out. Seed ${seed}.`,
    HOW_TO,
  );
  const firstPlayerChance = rounds ? await advisor.prepareDuel(rules, rounds) : 0;
  if (!start.game.isOver) dialogue.say(...showRoll(advisor, start, true));

  let state = start;
  while (!state.game.isOver) {
    const reply = isHumansTurn(state)
      ? await dialogue.ask(state.game.rollsLeft > 0 ? "Reroll" : "Enter to go on")
      : null;
    if (reply === undefined) break;
    const action = reply ? interpret(reply, state.game) : botAction(state, advisor);
    if (!("type" in action)) {
      dialogue.say(...action);
      continue;
    }
    state = updateDice(state, action);
    autosave.save({ kind: "anitroc", state });
    if (action.type === "hint") dialogue.say(describeHint(advisor.advise(positionOf(state.game))));
    else {dialogue.say(
        ...action.type === "coach" ? [`The coach is ${state.isCoached ? "on" : "off"}.`] : narrate(advisor, state),
      );}
  }

  if (state.game.isOver) dialogue.say("", describeDiceEnd(state));
  const coached = state.seats.flatMap((seat, player) =>
    seat === "human" && state.isCoached && state.game.last ? [player] : []
  );
  for (const player of coached) dialogue.say("", ...reportLines(advisor, state, player, firstPlayerChance));
  if (state.game.isOver && coached.length === 0) dialogue.say(describeFairness(state.game));
}

/** The bot's solo game, a line for each round. */
export function watchDiceInLines({ host, dice: advisor }: Surroundings, start: DicePlay): void {
  const dialogue = new Dialogue(host);
  const { expectedScore, expectedRounds } = advisor.figures(start.game.rules);
  dialogue.say(
    `ANITROC! The bot plays. It averages ${formatNumber(expectedScore)} points over ${
      formatNumber(expectedRounds)
    } rounds.`,
  );
  let state = start;
  let rolls: string[] = [];
  while (!state.game.isOver) {
    state = updateDice(state, botAction(state, advisor));
    const { before, dice, points, rerolled } = state.game.last!;
    rolls.push(before.dice.join(""));
    if (points === null) continue;
    if (rerolled.length > 0) rolls.push(dice.join(""));
    dialogue.say(
      `Round ${state.game.players[0].rounds}: ${rolls.join(" > ")}: ${describeResult(dice)}. ${standingOf(state, 0)}.`,
    );
    rolls = [];
  }
  dialogue.say(describeDiceEnd(state), describeFairness(state.game));
}
