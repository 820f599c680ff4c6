import type { Bots } from "../../../bots.ts";
import type { Analysis } from "../../../gomoku/advisor.ts";
import type { Point } from "../../../gomoku/board.ts";
import type { Game } from "../../../gomoku/game.ts";
import type { FileContent, SaveFormat } from "../../../records/formats.ts";
import type { Claim } from "../../../records/rapfi/claim.ts";
import type { Watch } from "../../../session/timers.ts";
import { formatChance } from "../../../text.ts";
import type { ImportRequest, SkippedFile } from "../../collection/model/collection.ts";
import type { Label } from "../../../gomoku/tree.ts";
import type { Proof } from "../../../gomoku/proof/proof.ts";
import type { StudyPlace } from "../../study/model/edits.ts";
import type { Journal } from "../../study/model/journal.ts";

/** What is known of positions, under any order of moves and any turn or mirror. docs/book.md describes it. */

/** For the side to move in the position that was asked about. */
export interface Worth {
  readonly chance: number | null;
  /** Only a proof of Fives' own sets it. */
  readonly winIn: number | null;
  readonly nodes: number;
  readonly depth: number;
  /** Whether it has had a search of its own, and not only an estimate from the position before. */
  readonly isSearched: boolean;
}

export interface BookMove extends Worth {
  /** The move, and then any that the position's symmetry makes equal to it. */
  readonly points: readonly Point[];
  /** It begins with the move. */
  readonly line: readonly Point[];
  readonly label: string | null;
  readonly comment: string | null;
  readonly claim?: Claim;
}

export interface BookComment {
  readonly text: string;
  /** The outside engine that said it. */
  readonly engine?: string;
  readonly study?: { readonly id: string; readonly name: string; readonly place: StudyPlace };
}

export interface BookEntry extends Worth {
  /** They are distinct and legal, the best first. */
  readonly moves: readonly BookMove[];
  readonly comments: readonly BookComment[];
  /** Those on points where no move can be made. */
  readonly labels: readonly Label[];
  readonly claim?: Claim;
}

/** A person's or an engine's word on a position. It takes the place of their last, and an empty text is none. */
export type Remark = { readonly claim: Claim } | {
  readonly text: string;
  readonly point?: Point;
  readonly engine?: string;
};

export interface BookImport {
  readonly positions: number;
  readonly skipped: readonly SkippedFile[];
  readonly noted: readonly SkippedFile[];
}

/** Trouble with the store is a `Failure`, but where a method only reads. */
export interface Book {
  entry(game: Game): BookEntry;
  /** Only Fives' own findings, without their lines, which is quicker. */
  findings(game: Game): BookEntry;
  /** `isPartial` is for a search that left moves out. */
  record(game: Game, analysis: Analysis, isPartial?: boolean): Promise<void>;
  /** Adds the first so many positions of a proof that can be trusted, and gives how many they were. */
  addProof(proof: Proof, game: Game, most: number): Promise<number>;
  remark(game: Game, remark: Remark): Promise<void>;
  /** Gives how many positions it was. Notes stay in their studies. */
  forget(game: Game, isBranch: boolean): Promise<number>;
  /** Reads the notes of the studies that have changed. One that is open is given, to save loading it again. */
  readStudies(open?: { readonly id: string; readonly journal: Journal }, signal?: AbortSignal): Promise<void>;
  /** Where its lines begin: an empty board for each of its rule sets and sizes, and any set-up positions. */
  starts(): Game[];
  import(bots: Bots, request: ImportRequest, watch?: Partial<Watch>): Promise<BookImport>;
  /** All that follows some positions. Only a `db` holds more than one board. */
  export(
    starts: readonly Game[],
    format: SaveFormat,
    watch?: Partial<Watch>,
  ): Promise<FileContent & { readonly positions: number }>;
}

export const BOOK_FORMATS: readonly SaveFormat[] = ["sgf", "lib", "db"];

/** The more, the better for the mover: short wins, long wins, estimates, long losses, short losses, the unknown. */
export function rankOf({ chance, winIn }: Pick<Worth, "chance" | "winIn">): number {
  return winIn === null ? chance ?? -3 : Math.sign(winIn) + 1 / winIn;
}

/** As a board has room for: `62%`, or `W5` and `L5` for a proof. */
export function shortWorth({ chance, winIn }: Pick<Worth, "chance" | "winIn">): string {
  return winIn === null ? formatChance(chance!, 0) : `${winIn > 0 ? "W" : "L"}${Math.ceil(Math.abs(winIn) / 2)}`;
}

/** A search of a few moves weighs no more than this against a later one of just one of them. */
const MOST_NODES_OF_ESTIMATE = 2_000_000;

/** What each of an analysis's lines rests on. */
export function nodesOfLine({ nodes, lines }: Analysis): number {
  return Math.min(MOST_NODES_OF_ESTIMATE, Math.floor(nodes / (lines.length + 1)));
}
