/** Spells out the plan `BY_FOURS`. The checker checks what this finds, so a fault here cannot pass a false proof. */
import type { Bans } from "./bans.ts";
import { ATTACKER, DEFENDER, type ProofBoard, VACANT } from "./board.ts";
import { type Answers, BY_FOURS, type Cell, MOST_FOURS, type Plan, type Step } from "./plan.ts";

/** A shortest win by at most `MOST_FOURS` fours, for an attacker who has no five yet. It tries every four. */
export function findFours(board: ProofBoard, bans: Bans): Step | undefined {
  for (let fours = 1; fours <= MOST_FOURS; fours++) {
    const found = winWithin(board, bans, fours);
    if (found) return found;
  }
}

function winWithin(board: ProofBoard, bans: Bans, fours: number): Step | undefined {
  const { owners } = board;
  // Both empty squares of each window, side by side: either is a four, and the other its block.
  const gaps: Cell[] = [];
  for (const { cells } of board.lacking(ATTACKER, 2)) {
    for (const cell of cells) if (owners[cell] === VACANT) gaps.push(cell);
  }
  const threat = board.five(DEFENDER);
  const stoppers = threat && [board.gapOf(threat), ...threat.ends];
  // The latest windows come first, since a four is likeliest to follow from the one before.
  for (let index = gaps.length - 1; index >= 0; index--) {
    const move = gaps[index];
    if (gaps.lastIndexOf(move) > index || stoppers?.includes(move) === false) continue;
    // The last four needs a second way to five, or a block that is banned.
    if (fours === 1 && gaps.indexOf(move) === index && !bans.isSuspect(gaps[index ^ 1], DEFENDER)) continue;
    if (!bans.isLegal(move, ATTACKER)) continue;
    board.place(move, ATTACKER);
    const answers = answersToBlocks(board, bans, fours - 1);
    board.lift();
    if (answers) return { move, answers };
  }
}

function answersToBlocks(board: ProofBoard, bans: Bans, fours: number): Answers | undefined {
  const five = board.five(ATTACKER);
  if (!five || board.five(DEFENDER)) return undefined;
  let listed: Map<Cell, Plan> | undefined;
  for (const block of board.spoilersOf(five)) {
    if (!bans.isLegal(block, DEFENDER)) continue;
    board.place(block, DEFENDER);
    const plan = board.five(ATTACKER) ? BY_FOURS : fours > 0 && winWithin(board, bans, fours);
    board.lift();
    if (!plan) return undefined;
    (listed ??= new Map()).set(block, plan);
  }
  return { listed: listed ?? new Map(), otherwise: BY_FOURS };
}
