/** What can be done on the analysis board. An action's points are those of the board as it is shown. */
import type { Color, Pass, Point } from "../../../gomoku/board.ts";
import type { Game } from "../../../gomoku/game.ts";
import type { OpeningRule } from "../../../gomoku/opening/opening_rules.ts";
import type { Judgment, Shape } from "../../../gomoku/tree.ts";
import type { ReviewChange, StudyPlace } from "./edits.ts";
import type { Findings, Inquiry, Study, StudyRefusal } from "./study.ts";

/** Actions on the tree, which wait while the editor is open. */
export type TreeAction =
  | { readonly type: "play"; readonly moves: readonly (Point | Pass)[] }
  | { readonly type: "paste"; readonly text: string }
  /** `step` goes through the engine's line while one is shown. `go` takes a number of moves from the start. */
  | { readonly type: "step"; readonly by: number }
  | { readonly type: "go"; readonly count: number }
  | { readonly type: "sibling" | "chapter"; readonly by: 1 | -1 }
  | { readonly type: "promote" | "delete" }
  | { readonly type: "undo" | "keep" | "engine" | "explorer" }
  | { readonly type: "ask"; readonly question: Inquiry; readonly rule?: OpeningRule }
  | { readonly type: "lines"; readonly count: number }
  /** Each point goes into that list, or out of it. `all` empties both, and `afresh` only starts the search again. */
  | { readonly type: "only" | "without"; readonly points: readonly Point[] }
  | { readonly type: "all" | "afresh" }
  | { readonly type: "line"; readonly rank: number; readonly count?: number }
  | { readonly type: "review"; readonly edit: ReviewChange & StudyPlace }
  | NoteAction;

/**
 * An empty text, or no judgment or shape, takes away what was there. A text is for the position of the study as it was
 * `seen` when the typing began.
 */
export type NoteAction =
  | { readonly type: "comment"; readonly text: string; readonly seen?: Study }
  | { readonly type: "label"; readonly point: Point; readonly text: string; readonly seen?: Study }
  | { readonly type: "judge"; readonly judgment?: Judgment }
  | { readonly type: "shape"; readonly point: Point; readonly shape?: Shape["shape"] };

export type EditorAction =
  /** Without a color, a stone is removed and an empty point gets one of the editor's color. */
  | { readonly type: "put"; readonly points: readonly Point[]; readonly color?: Color | "empty" }
  | { readonly type: "side"; readonly turn?: Color }
  | { readonly type: "color" | "clear" | "done" };

export type StudyAction =
  | TreeAction
  | EditorAction
  /** `leave` closes the editor unused, or the engine's line, or goes back to the best moves. */
  | { readonly type: "edit" | "leave" | "turn" | "mirror" }
  | { readonly type: "pause" | "resume" }
  /** The rest are news: from the store, the engine or the collection, and from the front end. */
  | { readonly type: "stored" }
  | { readonly type: "found"; readonly game: Game; readonly findings: Findings; readonly finished?: Inquiry }
  | { readonly type: "refused"; readonly refusal: StudyRefusal };
