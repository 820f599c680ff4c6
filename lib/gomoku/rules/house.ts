import { numberWord } from "../../text.ts";
import type { Point, ScratchBoard } from "../board.ts";
import { isOpen, opposite, pointsOf, type Run } from "../lines.ts";
import type { Ban, Verdict } from "../verdict.ts";
import type { SideRules } from "./side_rules.ts";

/** At three in a row a "three" would be a lone stone, and nearly every first move would be banned. */
function bansThrees(win: number): boolean {
  return win > 3;
}

function find({ board }: ScratchBoard, { row, column }: Point, runs: readonly Run[], win: number): Verdict | undefined {
  const fours = runs.filter((run) => run.length === win - 1);
  if (fours.length >= 2) return { kind: "banned", ban: "four-four", stones: fours.flatMap(pointsOf) };

  if (!bansThrees(win)) return;
  const threes = runs.filter(({ length, axis }) =>
    length === win - 2 && isOpen(board, row, column, axis) && isOpen(board, row, column, opposite(axis))
  );
  if (threes.length >= 2) return { kind: "banned", ban: "three-three", stones: threes.flatMap(pointsOf) };
}

function reason(ban: Ban, win: number): string {
  const runs = ban === "four-four" ? `runs of ${numberWord(win - 1)}` : `open runs of ${numberWord(win - 2)}`;
  return `it makes two ${runs} at once`;
}

export const HOUSE: SideRules = { overlineWins: false, bans: { counts: "unbroken-runs", find, reason } };

export function houseSummary(win: number): string {
  const threes = bansThrees(win) ? `, or two open runs of ${numberWord(win - 2)},` : "";
  return `Exactly ${numberWord(win)} in a row wins. Nobody may make two runs of ${
    numberWord(win - 1)
  }${threes} at once.`;
}
