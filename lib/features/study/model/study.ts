/** The state of the analysis board. Its points are those of the study's own tree, however the board is turned. */
import type { Analysis, Variation } from "../../../gomoku/advisor.ts";
import { type Color, opponent, type Point, samePoint } from "../../../gomoku/board.ts";
import { type Game, historyOf, type PassRefusal, type Refusal } from "../../../gomoku/game.ts";
import type { FoundGames } from "../../collection/model/collection.ts";
import { type Chapters, cursorOf, type StudyPlace } from "./edits.ts";
import { chaptersAfter, type Contents, type Entry, type Journal, journalOf } from "./journal.ts";
import { fromShown, type Orientation, shownGame, UPRIGHT } from "./orientation.ts";

/** What the engine is asked: the best moves, what the opponent would do with a free move, or what stops that. */
export type Inquiry = "best" | "threat" | "defences";

/** The solver's word on a win by threats. `none` is as certain as a win is. */
export type Threat = Variation | "none";

export interface Defences {
  /** After each the opponent is proved to have no win by threats. */
  readonly holding: readonly Point[];
  /** Fours, after whose block the opponent still threatens to win. */
  readonly delaying: readonly Point[];
  /** Neither proved nor refuted. */
  readonly unsettled: readonly Point[];
  /** Whether every legal move is being tried. On a large board only those near the threat are. */
  readonly isEveryMove: boolean;
}

/** What is known of the position. */
export interface Findings {
  readonly best?: Analysis;
  readonly threat?: Threat;
  readonly defences?: Defences;
  /** The questions on which the engine has stopped. */
  readonly finished?: readonly Inquiry[];
  /** A text says why the collection could not be asked. */
  readonly explored?: FoundGames | string;
}

/** One of the engine's lines, being stepped through. Nothing of it is in the tree. */
export interface Preview {
  /** For a threat it has the opponent to move. */
  readonly start: Game;
  readonly variation: Variation;
  readonly count: number;
  readonly game: Game;
}

export interface Editor {
  /** Its stones are all set-up stones. */
  readonly game: Game;
  readonly turn: Color;
  /** Of the stones that are added. */
  readonly color: Color;
}

export type StudyObjection =
  | "at-start"
  | "at-end"
  | "no-variation"
  | "is-main"
  | "no-move"
  | "no-undo"
  | "no-line"
  | "free-move"
  | "no-chapter"
  | "no-position"
  | "in-editor"
  | "in-line"
  | "not-editing";

export type StudyRefusal =
  | Refusal
  | PassRefusal
  | { readonly code: StudyObjection }
  | { readonly code: "unreadable"; readonly word: string };

export type StudyNotice =
  | { readonly kind: "refused"; readonly refusal: StudyRefusal }
  | { readonly kind: "found-again" | "deleted" | "promoted" | "undone" | "new-chapter" | "reviewed" | "gone" };

export interface Study extends Chapters {
  readonly title: string;
  readonly journal: Journal;
  /** The entries that have been made here, since it was opened. */
  readonly made: readonly Entry[];
  readonly orientation: Orientation;
  /** Whether every new position is searched for its best moves. */
  readonly isEngineOn: boolean;
  readonly question: Inquiry | null;
  readonly findings: Findings;
  /** The best moves of the positions that were left last, by their stones, so that going back shows them at once. */
  readonly remembered: ReadonlyMap<string, Analysis>;
  readonly isExploring: boolean;
  readonly preview: Preview | null;
  readonly editor: Editor | null;
  /** Another screen is above it, and may need the engine. */
  readonly isPaused: boolean;
  readonly notice: StudyNotice | null;
}

export function startStudy(contents: Contents, title: string, isEngineOn = true): Study {
  const journal = journalOf(contents);
  return {
    ...chaptersAfter(journal),
    title,
    journal,
    made: [],
    orientation: UPRIGHT,
    isEngineOn,
    question: isEngineOn ? "best" : null,
    findings: {},
    remembered: new Map(),
    isExploring: false,
    preview: null,
    editor: null,
    isPaused: false,
    notice: null,
  };
}

export function placeOf(study: Chapters): StudyPlace {
  return { chapter: study.chapter, path: historyOf(cursorOf(study).game) };
}

/** The position, had the side to move given up its turn. */
export function withFreeMove(game: Game): Game {
  return { ...game, turn: opponent(game.turn) };
}

/** The lines that answer the question, which can be stepped through. */
export function linesOf({ question, findings: { best, threat } }: Study): readonly Variation[] {
  if (question === "best") return best?.lines.filter(({ line }) => line.length > 0) ?? [];
  return question && typeof threat === "object" ? [threat] : [];
}

/** The position that is on the board, turned as it is shown. */
export function positionShown(study: Study): Game {
  return shownGame((study.editor ?? study.preview ?? cursorOf(study)).game, study.orientation);
}

/** The one of the items that is on a point of the board as it is shown. */
export function itemAt<Item extends Point>(study: Study, items: readonly Item[] = [], point: Point): Item | undefined {
  const own = fromShown(point, cursorOf(study).game.settings, study.orientation);
  return items.find((item) => samePoint(item, own));
}
