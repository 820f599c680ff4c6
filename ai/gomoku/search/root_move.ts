import type { Cell } from "../board/grid.ts";
import { DECISIVE, INFINITE } from "./scores.ts";

export interface RootMove {
  readonly cell: Cell;
  /** Added to the move's score when choosing: this is how games vary and weak levels err. */
  readonly bias: number;
  /** How far its move score is below that of the likeliest move. */
  readonly gap: number;
  /** With the bias. It is exact for the moves that were asked for, and -INFINITE for the rest. */
  score: number;
}

export function isDecided({ score }: RootMove): boolean {
  return Math.abs(score) >= DECISIVE && score !== -INFINITE;
}
