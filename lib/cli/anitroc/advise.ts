import { MOST_POINTS, type Position, positionProblem, type Standing } from "../../anitroc/position.ts";
import { MOST, type Rules } from "../../anitroc/rules.ts";
import { DICE_COUNT, FACES } from "../../anitroc/scoring.ts";
import { adviceReport } from "../../present/anitroc/figures.ts";
import { type Arguments, badUsage, parseInteger } from "../arguments.ts";
import { type Command, JSON_OPTION, print, printJson } from "../command.ts";
import { readRules, RULES_OPTIONS } from "./rules_arguments.ts";

/** Takes `2 2 3 4 6`, `22346` and `2,2,3,4,6` alike. */
function parseDice(words: readonly string[]): number[] {
  const parts = words.join(" ").split(/[\s,;]+/).filter((part) => part !== "");
  // Among five separate dice, 10 is a wrong face rather than two dice.
  const faces = parts.length === DICE_COUNT ? parts : parts.flatMap((part) => /^\d+$/.test(part) ? [...part] : [part]);
  const dice = faces.map((face) => parseInteger("A die", face, 1, FACES));
  if (dice.length !== DICE_COUNT) {
    throw badUsage(`Give ${DICE_COUNT} dice, each from 1 to ${FACES}, like 2 2 3 4 6; not ${dice.length}.`);
  }
  return dice;
}

function readStanding(args: Arguments, { strikes }: Rules): Standing | undefined {
  const roundsLeft = args.integer("rounds-left", 1, MOST.rounds);
  if (roundsLeft === undefined) {
    return void args.forbid(["lead", "their-strikes", "second"], "without --rounds-left, which makes it a duel");
  }
  return {
    roundsLeft,
    lead: args.integer("lead", -MOST.rounds * MOST_POINTS, MOST.rounds * MOST_POINTS) ?? 0,
    myStrikes: args.integer("my-strikes", 0, strikes - 1) ?? 0,
    theirStrikes: args.integer("their-strikes", 0, strikes) ?? 0,
    second: args.has("second"),
  };
}

function readSoloRounds(args: Arguments): number {
  args.forbid(["lead", "their-strikes", "second"], "with --solo");
  const roundsLeft = args.integer("rounds-left", 1, MOST.soloRounds);
  if (roundsLeft === undefined) throw badUsage("--solo needs --rounds-left. For the endless game leave out both.");
  return roundsLeft;
}

function readPosition(args: Arguments): Position {
  const rules = readRules(args);
  const position: Position = {
    rules,
    dice: parseDice(args.positionals),
    rollsLeft: args.integer("rolls-left", 0, rules.rolls - 1) ?? rules.rolls - 1,
    strikes: args.integer("my-strikes", 0, rules.strikes - 1),
    ...args.has("solo") ? { roundsLeft: readSoloRounds(args) } : { duel: readStanding(args, rules) },
  };
  const problem = positionProblem(position);
  if (problem) throw badUsage(problem);
  return position;
}

export const adviseCommand: Command = {
  name: "anitroc advise",
  summary: "rank every way to play five dice",
  operands: "D D D D D",
  details:
    "The dice may be typed as 2 2 3 4 6, 22346 or 2,2,3,4,6.\n--rounds-left makes it a duel, or with --solo a solo game of fixed length.",
  options: {
    "rolls-left": ["K", "rerolls left in this round (default: one less than --rolls)"],
    "rounds-left": ["R", "rounds left in the game, this one included"],
    solo: ["", "those rounds are of a solo game, not a duel"],
    lead: ["POINTS", "your total less the opponent's, like 40 or -60"],
    "my-strikes": ["A", "your strikes so far"],
    "their-strikes": ["B", "the opponent's strikes so far"],
    second: ["", "the opponent has already played this round"],
    ...RULES_OPTIONS,
    ...JSON_OPTION,
  },
  run(args, { host, bots }) {
    const position = readPosition(args);
    const advice = bots.dice.advise(position);
    if (!args.has("json")) return print(host, adviceReport(position, advice));
    const { score, keep, reroll, options } = advice;
    const chance = position.duel && options[0].value;
    printJson(host, { score, keep, reroll: reroll.map((index) => index + 1), chance, options });
  },
};
