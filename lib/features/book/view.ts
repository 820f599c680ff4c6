import { type Color, opponent, type Point } from "../../gomoku/board.ts";
import { formatPoint, formatPoints } from "../../gomoku/coordinates.ts";
import { describeClaim } from "../../records/rapfi/claim.ts";
import { capitalized, formatChance, formatNumber, plural, printable, quoted } from "../../text.ts";
import { type Block, table } from "../../ui/document.ts";
import { describeNote, type FrontEnd } from "../../ui/notes.ts";
import { describeTurn, movesToWin } from "../../ui/phrases.ts";
import type { BookComment, BookEntry, BookImport, BookMove, Worth } from "./model/book.ts";
import type { Growth } from "./model/grow.ts";

/** What is said of the book. */

const MOST_SKIPPED_SAID = 20;
const LONGEST_COMMENT_LISTED = 40;

export const NOTHING_KNOWN = "The book has nothing on this position.";

/** A person's label, or else what a file claims. A claim is in small letters, and only a proof has a capital. */
export function labelOf({ label, claim }: BookMove): string | null {
  return label ?? (claim && describeClaim(claim) || null);
}

/** For the side that makes the move. */
export function describeWorth({ chance, winIn }: Pick<Worth, "chance" | "winIn">): string {
  if (winIn !== null) return `${winIn > 0 ? "wins" : "loses"} in ${Math.ceil(Math.abs(winIn) / 2)}`;
  return chance === null ? "" : formatChance(chance, 0);
}

export function describeComment({ text, engine, study }: BookComment): string {
  return printable(`${engine ?? (study ? `Study ${quoted(study.name)}` : "Book")}: ${text.replace(/\s*\n\s*/g, " ")}`);
}

export function describeEntry(entry: BookEntry, turn: Color): string {
  if (entry.chance === null) {
    return entry.moves.length + entry.comments.length > 0 ? "Not analysed yet." : NOTHING_KNOWN;
  }
  const winner = capitalized(entry.chance === 1 ? turn : opponent(turn));
  return entry.winIn === null
    ? `${capitalized(turn)}'s chance is ${formatChance(entry.chance, 0)}.`
    : `${winner} wins in ${movesToWin(entry.winIn)}.`;
}

/** `name` words a line of moves as the board is shown. */
export function entryBlocks(
  entry: BookEntry,
  turn: Color,
  name: (line: readonly Point[]) => string = formatPoints,
): Block[] {
  const rows = entry.moves.map((move) => [
    name(move.points.slice(0, 1)),
    describeWorth(move),
    move.nodes > 0 ? formatNumber(move.nodes) : "",
    printable(labelOf(move) ?? ""),
    move.comment
      ? printable(move.comment.split("\n")[0]).slice(0, LONGEST_COMMENT_LISTED)
      : name(move.line.slice(1, 8)),
  ]);
  return [
    `${describeTurn(turn)} ${describeEntry(entry, turn)}`,
    ...entry.comments.map((comment): Block => ({ kind: "paragraph", text: describeComment(comment) })),
    ...rows.length > 0 ? ["", table([["Move", "Worth", "Nodes", "Label", ""], ...rows], "lrrll")] : [],
  ];
}

export function entryJson(entry: BookEntry, turn: Color): object {
  const { chance, winIn, nodes, comments, moves } = entry;
  const texts = comments.map(({ text, engine }) => engine ? `${engine}: ${text}` : text);
  return {
    ...{ turn, chance, winIn, nodes, comment: [...new Set(texts)].join("\n\n") || null },
    moves: moves.map((move) => {
      const { points: [point], chance, winIn, nodes, comment } = move;
      return { move: formatPoint(point), chance, winIn, nodes, label: labelOf(move), comment };
    }),
  };
}

/** The count, and then what was skipped or guessed. */
export function describeBookImport({ positions, skipped, noted }: BookImport, frontEnd?: FrontEnd): string[] {
  const rest = skipped.length - MOST_SKIPPED_SAID;
  return [
    `Read ${plural(positions, "position")} into the book.${
      skipped.length > 0 ? ` Skipped ${formatNumber(skipped.length)}.` : ""
    }`,
    ...skipped.slice(0, MOST_SKIPPED_SAID).map(({ file, reason }) =>
      `Skipped ${file}: ${describeNote(reason, frontEnd)}`
    ),
    ...rest > 0 ? [`and ${formatNumber(rest)} more.`] : [],
    ...noted.map(({ file, reason }) => `${file}: ${describeNote(reason, frontEnd)}`),
  ].map(printable);
}

export function describeGrown({ positions }: Growth): string {
  return `Searched ${plural(positions, "position")}.`;
}
