/** Spells out the plan `BY_FOURS`. The checker checks what this finds, so a fault here cannot pass a false proof. */
import type { Bans } from "./bans.ts";
import { ATTACKER, DEFENDER, type ProofBoard, VACANT, type Window } from "./board.ts";
import { ALL_BY_FOURS, type Answers, BY_FOURS, type Cell, MOST_FOURS, type Plan, type Step } from "../plan.ts";

export class Fours {
  private wasCutShort = false;

  constructor(private readonly board: ProofBoard, private readonly bans: Bans) {}

  /** The shortest of the wins that `BY_FOURS` stands for, for an attacker who has no five yet. */
  find(): Step | undefined {
    const windows = this.board.lacking(ATTACKER, 2);
    for (let fours = 1; fours <= MOST_FOURS; fours++) {
      this.wasCutShort = false;
      const found = this.winWithin(fours, windows);
      if (found || !this.wasCutShort) return found;
    }
  }

  private winWithin(fours: number, windows: readonly Window[]): Step | undefined {
    const { board, bans } = this;
    // Both empty squares of each window, side by side: either is a four, and the other its block.
    const gaps: Cell[] = [];
    for (const window of windows) {
      if (board.missingIn(window, ATTACKER) !== 2) continue;
      for (const cell of window.cells) if (board.owners[cell] === VACANT) gaps.push(cell);
    }
    const threat = board.five(DEFENDER);
    for (let index = 0; index < gaps.length; index++) {
      const move = gaps[index];
      if (gaps.indexOf(move) < index || (threat && move !== board.gapOf(threat) && !threat.ends.includes(move))) {
        continue;
      }
      const block = gaps[index ^ 1];
      const leftToFive = this.leastMissingAfter(move, block);
      const mayWinNow = leftToFive === 1 || bans.isSuspect(block, DEFENDER);
      this.wasCutShort ||= fours === 1 && leftToFive <= 2;
      if (!mayWinNow && (fours === 1 || leftToFive > 2)) continue;
      board.place(move, ATTACKER);
      const answers = this.answersToBlocks(move, fours - 1);
      board.lift();
      if (answers && bans.isLegal(move, ATTACKER)) return { move, answers };
    }
  }

  /** How many stones the attacker would lack, after a four and its block, in the best window through the four. */
  private leastMissingAfter(move: Cell, block: Cell): number {
    const { board } = this;
    let least = 3;
    for (const window of board.windowsThrough[move]) {
      const missing = board.missingIn(window, ATTACKER) - 1;
      if (missing > 0 && missing < least && !window.cells.includes(block)) least = missing;
    }
    return least;
  }

  private answersToBlocks(move: Cell, fours: number): Answers | undefined {
    const { board, bans } = this;
    const five = board.five(ATTACKER);
    if (!five || board.five(DEFENDER)) return undefined;
    let listed: Map<Cell, Plan> | undefined;
    for (const block of board.spoilersOf(five)) {
      if (!bans.isLegal(block, DEFENDER)) continue;
      board.place(block, DEFENDER);
      const plan = board.five(ATTACKER) ? BY_FOURS : fours > 0 && this.winWithin(fours, board.windowsThrough[move]);
      board.lift();
      if (!plan) return undefined;
      (listed ??= new Map()).set(block, plan);
    }
    return listed ? { listed, otherwise: BY_FOURS } : ALL_BY_FOURS;
  }
}
