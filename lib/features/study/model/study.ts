/** The state of the analysis board. Its points are those of the study's own tree, however the board is turned. */
import type { Analysis, OutsideMove, Request, Variation } from "../../../gomoku/advisor.ts";
import { type Color, opponent, type Point, samePoint } from "../../../gomoku/board.ts";
import type { Game, PassRefusal, Refusal } from "../../../gomoku/game.ts";
import type { OpeningRule } from "../../../gomoku/opening/opening_rules.ts";
import type { BookEntry } from "../../book/model/book.ts";
import type { FoundGames } from "../../collection/model/collection.ts";
import { type Chapters, cursorOf } from "./edits.ts";
import { chaptersAfter, type Contents, type Entry, type Journal, journalOf } from "./journal.ts";
import { fromShown, type Orientation, shownGame, UPRIGHT } from "./orientation.ts";

/**
 * What the engine is asked: the best moves, what the opponent would do with a free move, what stops that, what an opening
 * rule asks here, or who wins for certain.
 */
export type Inquiry = "best" | "threat" | "defences" | "opening" | "proof";

export const USUAL_LINES = 3;
export const MOST_LINES = 20;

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
  readonly book?: BookEntry;
  /** In place of Fives' own search. */
  readonly outside?: { readonly name: string } & (OutsideMove | { readonly fault: string });
  /** `fourth` is White's best, where that comes before the fifth moves. */
  readonly opening?: { readonly blackChance: number; readonly fourth?: Point; readonly fifths?: readonly Variation[] };
  /** A text says why there can be no proof. */
  readonly proving?: { readonly winIn: number | null; readonly positions: number; readonly open: number } | string;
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
  /** How many of the best moves are wanted, and for this position among which. */
  readonly lineCount: number;
  readonly among: Pick<Request, "only" | "without">;
  readonly openingRule: OpeningRule;
  /** Counts the times that the findings were thrown away, and so are sought anew. */
  readonly round: number;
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
    lineCount: USUAL_LINES,
    among: {},
    openingRule: contents.tree.header.opening?.rule ?? "none",
    round: 0,
    isExploring: false,
    preview: null,
    editor: null,
    isPaused: false,
    notice: null,
  };
}

/** The position, had the side to move given up its turn. */
export function withFreeMove(game: Game): Game {
  return { ...game, turn: opponent(game.turn) };
}

/** The lines that answer the question, which can be stepped through. */
export function linesOf({ question, findings: { best, threat, opening } }: Study): readonly Variation[] {
  if (question === "opening") return opening?.fourth ? [] : opening?.fifths ?? [];
  if (question === "best" || question === "proof") return best?.lines.filter(({ line }) => line.length > 0) ?? [];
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

/** Whether its lines are those of the side that is not to move. */
export function isAboutThreat({ question }: Study): boolean {
  return question === "threat" || question === "defences";
}
