import { opponent } from "../../../gomoku/board.ts";
import { stonesOf } from "../../../gomoku/game.ts";
import { OPENING_RULES } from "../../../gomoku/opening/opening_rules.ts";
import { capitalized, formatChance, formatNumber, plural } from "../../../text.ts";
import { movesToWin } from "../../../ui/phrases.ts";
import { cursorOf } from "../model/edits.ts";
import type { Study } from "../model/study.ts";
import { swapsOf } from "../model/workbench.ts";
import { nameMoves } from "./phrases.ts";

/** What the analysis board says of an opening rule's question, of a proof, and of an outside engine. */

/** A fifth move that leaves Black this chance is sound. */
const SOUND = 0.45;
const EVEN = 0.04;

function describeSide(blackChance: number): string {
  const figure = `Black has ${formatChance(blackChance, 0)}`;
  return `${figure}, so ${
    Math.abs(blackChance - 0.5) <= EVEN ? "either colour will do" : `take ${blackChance > 0.5 ? "Black" : "White"}`
  }.`;
}

function describeOpeningAnswer(study: Study): string {
  const { openingRule: rule, findings: { opening } } = study;
  const [{ title, stages }, stones] = [OPENING_RULES[rule], stonesOf(cursorOf(study).game).length];
  if (!opening) return `${title}: thinking...`;
  const { blackChance, fourth, fifths } = opening;
  if (!fifths) {
    const swaps = swapsOf(rule);
    if (swaps.includes(stones)) {
      return `${title}, swap or stay? ${describeSide(blackChance)}${
        swaps.some((later) => later > stones) && rule === "taraguchi" ? " A later stone can still even it out." : ""
      }`;
    }
    const [next] = swaps.filter((count) => count > stones);
    return `${title}: Black has ${formatChance(blackChance, 0)}. ${
      next ? `The next choice comes after ${plural(next, "stone")}.` : "No choice is left."
    }`;
  }
  const sound = fifths.filter(({ chance }) => chance >= SOUND).map(({ line }) => line[0]);
  const gaps = fifths.map(({ chance }) => Math.abs(chance - 0.5));
  const declares = stages.some(({ kind }) => kind === "declare");
  const count = declares ? 1 + gaps.indexOf(Math.min(...gaps)) : fifths.length;
  const { chance, line: [kept] } = fifths[count - 1];
  const worst = `White keeps ${nameMoves(study, [kept])}`;
  return [
    `${title}${fourth ? `, after ${nameMoves(study, [fourth])}` : ""}:`,
    sound.length > 0
      ? `${plural(sound.length, "sound fifth move")}, ${nameMoves(study, sound)}.`
      : "no sound fifth move.",
    declares
      ? `Declare ${count}: ${worst}, and Black has ${formatChance(chance, 0)}.`
      : `Of ${count} offers ${worst}: ${describeSide(chance)}`,
    declares && `Against ${count === 1 ? "more, take White" : "fewer take Black, and against more White"}.`,
  ].filter(Boolean).join(" ");
}

function describeProving(study: Study): string {
  const { proving, finished } = study.findings;
  if (typeof proving === "string") return proving;
  if (!proving) return "Proving...";
  const { winIn, positions, open } = proving;
  const { turn } = cursorOf(study).game;
  if (winIn !== null) {
    return `Proved: ${capitalized(winIn > 0 ? turn : opponent(turn))} wins in at most ${
      movesToWin(winIn)
    }. Follow the W and L on the board.`;
  }
  if (open === 0) return "Neither side can force a win.";
  return `${finished?.includes("proof") ? "Not proved yet" : "Proving"}: ${
    formatNumber(positions)
  } positions settled, ${formatNumber(open)} open.`;
}

/** Its score is on its own scale, for the side to move. */
export function describeOutside(study: Study): string | undefined {
  const { outside } = study.findings;
  if (!outside || "fault" in outside) return outside?.fault;
  const { name, point, score, depth } = outside;
  return `${name}: ${[nameMoves(study, [point]), score, depth && `depth ${depth}`].filter(Boolean).join(", ")}`;
}

/** The answer to the question in hand, or which moves the search is held to. */
export function describeWorkbench(study: Study): string | undefined {
  const { question, among: { only, without } } = study;
  if (question === "opening") return describeOpeningAnswer(study);
  if (question === "proof") return describeProving(study);
  const parts = [only && `only ${nameMoves(study, only)}`, without && `without ${nameMoves(study, without)}`].filter(
    Boolean,
  );
  return parts.length > 0 ? `Searching ${parts.join(", ")}.` : undefined;
}
