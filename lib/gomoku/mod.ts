/**
 * The rules of Gomoku, and the tree of a game with its variations. Nothing here touches the terminal or needs a permission.
 *
 * @module
 */
export type { Board, Color, Move, Pass, Point, Square, Stone } from "./board.ts";
export {
  type Game,
  type MoveResult,
  type Outcome,
  pass,
  type PassRefusal,
  type PassResult,
  play,
  type Refusal,
  undo,
} from "./game.ts";
export { createGame, type GameOptions } from "./game_options.ts";
export { type Direction, isOpen, numberInLine } from "./lines.ts";
export {
  type Decision,
  type Opening,
  type OpeningRefusal,
  type OpeningStep,
  startOpening,
  type StepResult,
  takeStep,
} from "./opening/opening.ts";
export { chooseOpeningStep } from "./opening/opening_bot.ts";
export type { OpeningRule } from "./opening/opening_rules.ts";
export type { RuleSet } from "./rules/rule_sets.ts";
export type { Settings } from "./settings.ts";
export { formatPoint, parsePoint } from "./coordinates.ts";
export { annotate, atStart, back, type Cursor, discard, forward, treeAt } from "./history/cursor.ts";
export { type CursorResult, playAt } from "./history/cursor_moves.ts";
export {
  type GameTree,
  type Header,
  mainGame,
  type Mark,
  type MoveNode,
  type Notes,
  type TreeNode,
  treeOf,
} from "./history/tree.ts";
