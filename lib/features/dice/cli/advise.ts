import { MOST_POINTS, type Position, positionProblem } from "../../../anitroc/position.ts";
import { MOST } from "../../../anitroc/rules.ts";
import { DICE_COUNT, FACES } from "../../../anitroc/scoring.ts";
import { type Arguments, badUsage, flag, integer, parseInteger } from "../../../ui/cli/arguments.ts";
import { JSON_OPTION, print, printJson, program } from "../../../ui/cli/command.ts";
import { adviceReport } from "../view/figures.ts";
import { RULES_OPTIONS } from "./rules.ts";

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

const MOST_LEAD = MOST.rounds * MOST_POINTS;

const OPTIONS = {
  "rolls-left": integer("K", "rerolls left in this round (default: one less than --rolls)", 0, MOST.rolls - 1),
  "rounds-left": integer("R", "rounds left in the game, this one included", 1, MOST.soloRounds),
  solo: flag("those rounds are of a solo game, not a duel"),
  lead: integer("POINTS", "your total less the opponent's, like 40 or -60", -MOST_LEAD, MOST_LEAD).or(0),
  "my-strikes": integer("A", "your strikes so far", 0, MOST.strikes - 1).or(0),
  "their-strikes": integer("B", "the opponent's strikes so far", 0, MOST.strikes).or(0),
  second: flag("the opponent has already played this round"),
  ...RULES_OPTIONS,
  ...JSON_OPTION,
};

function readPosition(args: Arguments<typeof OPTIONS>): Position {
  const { rolls, strikes, solo, lead, second, "rounds-left": rounds } = args;
  if (solo && !rounds) throw badUsage("--solo needs --rounds-left. For the endless game leave out both.");
  if (solo || !rounds) {
    args.forbid(
      ["lead", "their-strikes", "second"],
      solo ? "with --solo" : "without --rounds-left, which makes it a duel",
    );
  }
  const myStrikes = parseInteger("--my-strikes", args["my-strikes"], 0, strikes - 1);
  const theirStrikes = parseInteger("--their-strikes", args["their-strikes"], 0, strikes);
  const duel = rounds && !solo &&
    { roundsLeft: parseInteger("--rounds-left", rounds, 1, MOST.rounds), lead, myStrikes, theirStrikes, second };
  const position: Position = {
    rules: { rolls, strikes },
    dice: parseDice(args.positionals),
    rollsLeft: parseInteger("--rolls-left", args["rolls-left"] ?? rolls - 1, 0, rolls - 1),
    strikes: myStrikes,
    ...duel ? { duel } : { roundsLeft: rounds },
  };
  const problem = positionProblem(position);
  if (problem) throw badUsage(problem);
  return position;
}

export const adviseCommand = program({
  summary: "rank every way to play five dice",
  operands: "D D D D D",
  details:
    "The dice may be typed as 2 2 3 4 6, 22346 or 2,2,3,4,6.\n--rounds-left makes it a duel, or with --solo a solo game of fixed length.",
  options: OPTIONS,
  run(args, { host, bots }) {
    const position = readPosition(args);
    const advice = bots.dice.advise(position);
    if (!args.json) return print(host, adviceReport(position, advice));
    const { score, keep, reroll, options } = advice;
    const chance = position.duel && options[0].value;
    printJson(host, { score, keep, reroll: reroll.map((index) => index + 1), chance, options });
  },
});
