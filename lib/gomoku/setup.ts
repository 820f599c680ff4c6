import { type Color, type Point, ScratchBoard, type Stone } from "./board.ts";
import { createGame, type Game, type Refusal, squareRefusal, turnKeeper } from "./game.ts";
import { AXES, opposite, pointsOf, runThrough, step } from "./lines.ts";
import { sideRules } from "./rules/rule_sets.ts";
import { isWinningRun } from "./rules/side_rules.ts";
import type { Settings } from "./settings.ts";

/**
 * Starts a game from stones that need not have come from legal play. A line that is already complete has won.
 * A stone off the board or on another is refused.
 */
export function setUpGame(settings: Settings, stones: readonly Stone[], due: Color): Game | Refusal {
  const empty = createGame(settings);
  const scratch = new ScratchBoard(empty.board);
  for (const stone of stones) {
    const refusal = squareRefusal(scratch.board, stone);
    if (refusal) return refusal;
    scratch.set(stone, stone.color);
  }
  const game = { ...empty, board: scratch.board, setup: stones, turn: due };
  for (const stone of stones) {
    const winningLine = winningLineFrom(game, stone);
    if (winningLine) return { ...game, outcome: stone.color, winningLine };
  }
  const turn = turnKeeper(scratch, settings)(due);
  return turn ? { ...game, turn } : { ...game, outcome: "draw" };
}

/** With equal numbers of stones Black moves, and with more of Black's, White. */
export function naturalTurn(setup: readonly { color?: Color }[]): Color {
  return 2 * setup.filter(({ color }) => color === "black").length > setup.length ? "white" : "black";
}

/** A winning run that starts at this stone. Measuring runs only from their first stone keeps set-up linear. */
function winningLineFrom({ board, settings }: Game, stone: Stone): Point[] | undefined {
  for (const axis of AXES) {
    const before = step(stone, opposite(axis), 1);
    if (board[before.row]?.[before.column] === stone.color) continue;
    const run = runThrough(board, stone, axis);
    if (isWinningRun(sideRules(settings.rules, stone.color), board, run, settings.win)) return pointsOf(run);
  }
}
