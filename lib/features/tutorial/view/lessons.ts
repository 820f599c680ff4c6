/** What each lesson teaches. Test U-4 checks each claim against the referee, under every rule set that makes it. */
import { opponent } from "../../../gomoku/board.ts";
import { hasBans, sideRules } from "../../../gomoku/rules/rule_sets.ts";
import type { Lesson, LessonName } from "../model/lessons.ts";
import { capitalized } from "../../../text.ts";

export interface LessonText {
  readonly title: string;
  /** Before the first move. */
  readonly teaching: string;
  /** Once it is done. */
  readonly moral: string;
}

/** The facts about a lesson's rules that its words depend on. */
interface Facts {
  /** The opponent's color. */
  readonly other: string;
  readonly bans: "none" | "both" | "black";
  readonly overlineWins: boolean;
  readonly needsOpenEnd: boolean;
}

/** Why a fork of two like lines may be played here, under rules that ban some. */
function allowance({ bans }: Facts): string {
  if (bans === "black") return " Only White may do this, so you are White.";
  return bans === "both" ? " These rules allow it only if one of the lines has a gap." : "";
}

function overline({ bans, overlineWins }: Facts): Pick<LessonText, "teaching" | "moral"> {
  const teaching = "Six or more in a row is an overline. Rule sets differ on it, so see what these make of one.";
  const free = bans === "none" ? " These rules ban no move." : "";
  if (bans === "black") return { teaching, moral: "Black may not make an overline. For White, one wins." };
  if (overlineWins) return { teaching, moral: `An overline wins here, just as five does.${free}` };
  return { teaching, moral: `Only exactly five wins here. An overline is legal, but play goes on.${free}` };
}

const TEXTS: Record<LessonName, (facts: Facts) => LessonText> = {
  "five": () => ({
    title: "Five in a row",
    teaching: "Players take turns to put a stone on any empty point. Five of yours in a row wins: across, up or on a " +
      "diagonal. You have four already.",
    moral: "That is five, and the game is won.",
  }),
  "four": ({ other, needsOpenEnd }) => ({
    title: "The four",
    teaching: `A line that one more stone makes five is a four. ${other} has one on the diagonal, and wins next move ` +
      "unless you stop it.",
    moral: "A four must be blocked at once, unless you can make five first." +
      (needsOpenEnd ? " Here h2 works as well as g3, as a five shut in at both ends does not win." : ""),
  }),
  "open-four": ({ other }) => ({
    title: "The open four",
    teaching: "Four in a row with room at both ends is an open four. It can become five at either end.",
    moral: `${other} could block only one end. An open four cannot be stopped.`,
  }),
  "open-three": ({ other }) => ({
    title: "The open three",
    teaching: `A line that one more stone makes an open four is an open three. ${other} has one. Next move it will ` +
      "be too late.",
    moral: "Answer an open three at once: block it, or gain time with a four of your own.",
  }),
  "broken-three": ({ other }) => ({
    title: "A three with a gap",
    teaching: `${other}'s stones do not all touch, but d5 would make them an open four. So this is an open three ` +
      "too, and an easy one to overlook.",
    moral: "It can be blocked in the gap or at either end: d5, b5 or g5.",
  }),
  "four-three": ({ other }) => ({
    title: "Fork: four and three",
    teaching: "One threat is simply blocked. To win, make two with one stone: a fork. Look for the point where two " +
      "of your lines cross.",
    moral: `${other} had to block the four, and had no time for the three. Every rule set allows this fork.`,
  }),
  "three-three": (facts) => ({
    title: "Fork: two threes",
    teaching: `Two open threes at once are a fork too.${allowance(facts)}`,
    moral: `One stone could not block both. This fork is slower than a four and a three: it works only if ` +
      `${facts.other} cannot fight back with fours.`,
  }),
  "four-four": (facts) => ({
    title: "Fork: two fours",
    teaching: `Two fours at once are the quickest fork. A four may have a gap in it.${allowance(facts)}`,
    moral: `${facts.other} blocked one four, and the other became five.`,
  }),
  "fours": ({ other }) => ({
    title: "Winning by fours",
    teaching: `${other} has an open three, but must block each four of yours first. So you keep the move for as long ` +
      "as you make fours. One four here prepares a fork.",
    moral: `Every move was a four, so ${other} never had time to use the three. Look for such a run before you defend.`,
  }),
  "overline": (facts) => ({ title: "Six in a row", ...overline(facts) }),
  "banned-threes": ({ bans }) => ({
    title: "The three-three ban",
    teaching: bans === "black"
      ? "Moving first is a big advantage, so renju holds Black back. Black may not make two open threes at once, " +
        "with or without gaps."
      : "A fork of two threes takes few stones and usually wins. To make winning harder, neither player may make " +
        "two open, unbroken runs of three at once.",
    moral: "The stone is refused, and you play elsewhere. A ban never stops a move that makes five.",
  }),
  "banned-fours": ({ bans }) => ({
    title: "The four-four ban",
    teaching: bans === "black"
      ? "For the same reason Black may not make two fours at once, with or without gaps."
      : "For the same reason neither player may make two unbroken runs of four at once.",
    moral: bans === "black"
      ? "That leaves Black one fork: a four and a three."
      : "A four and a three is allowed, and so is a fork in which one line has a gap.",
  }),
  "exploit-ban": ({ other }) => ({
    title: "Using a ban",
    teaching: `A ban holds even for a block. ${other} may not play e5, which would make two open threes. Aim a four ` +
      "at that point.",
    moral: `${other} was not allowed to block, so one four was enough.`,
  }),
  "closed-five": () => ({
    title: "A five that is shut in",
    teaching: "Caro helps the defender: a five with the opponent's stones at both ends does not win.",
    moral: "Play goes on. Before you count on a four, see that its five would have a free end.",
  }),
};

export function textOf({ name, game: { turn, settings: { rules } } }: Lesson): LessonText {
  const { overlineWins, needsOpenEnd = false } = sideRules(rules, turn);
  const bans = hasBans(rules, "white") ? "both" : hasBans(rules, "black") ? "black" : "none";
  return TEXTS[name]({ other: capitalized(opponent(turn)), bans, overlineWins, needsOpenEnd });
}
