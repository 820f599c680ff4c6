import { type Board, type Color, EMPTY, type Point } from "../gomoku/board.ts";
import { AXES } from "../gomoku/lines.ts";

/**
 * Whether a stone on an empty square has too few neighbors to win or to be forbidden. Most moves of a library do, and
 * this is many times quicker than the referee, who must be asked about the rest.
 */
export function isQuiet(board: Board, { row, column }: Point, color: Color, win: number, hasBans: boolean): boolean {
  let threats = 0;
  for (const axis of AXES) {
    // The stones that touch this one, that could share a four with it, and that could share a five.
    let touching = 0, close = 0, near = 0;
    for (let sign = -1; sign <= 1; sign += 2) {
      for (let distance = 1, count = 0; distance < win; distance++) {
        const [atRow, atColumn] = [row + sign * distance * axis[0], column + sign * distance * axis[1]];
        if (atRow < 0 || atRow >= board.length || atColumn < 0 || atColumn >= board[0].length) break;
        const square = board[atRow][atColumn];
        if (square === EMPTY && hasBans) continue;
        if (square !== color) break;
        near++;
        if (distance < win - 1) close++;
        if (++count === distance) touching++;
      }
    }
    if ((hasBans ? near : touching) >= win - 1) return false;
    if (close >= win - 3 || near >= win - 2) threats++;
  }
  return !hasBans || threats < 2;
}
