/** What is said of the collection of games: lists, the moves played next, and how an import went. */
import type { Note } from "../../../failure.ts";
import { formatMove } from "../../../gomoku/coordinates.ts";
import { type Settings, USUAL_WIN } from "../../../gomoku/settings.ts";
import { formatChance, formatNumber, plural, printable } from "../../../text.ts";
import { type Block, table } from "../../../ui/document.ts";
import { describeNote, type FrontEnd } from "../../../ui/notes.ts";
import type { FoundGames, ImportReport, ListedGame, NextMove } from "../model/collection.ts";

const MOST_SKIPPED_SHOWN = 50;
const MOST_NOTES_SHOWN = 20;
const MOST_MOVES_SHOWN = 12;
const RESULTS = { black: "Black won", white: "White won", draw: "draw" };

export const EMPTY_COLLECTION =
  "There are no games yet. Games that you finish appear here. To add others: fives gomoku games import FILE";
export const NO_MATCH = "No stored game matches.";
export const GAME_HEADINGS = ["No.", "Black", "White", "Result", "Date", "Opening", "Moves", "Rules", "Event"] as const;
export const GAME_ALIGNMENTS = "rlllllrll";

export function describeBoard({ rows, columns, win, rules }: Settings): string {
  return `${rules} ${rows}x${columns}${win === USUAL_WIN ? "" : `, ${win} to win`}`;
}

/** One text for each of `GAME_HEADINGS`. */
export function gameCells(
  { id, black, white, result, moves, settings, date, event, opening }: Omit<ListedGame, "uid">,
): string[] {
  const outcome = result ? RESULTS[result] : "no result";
  return [
    `${id}`,
    black ?? "?",
    white ?? "?",
    outcome,
    date ?? "",
    opening ?? "",
    `${moves}`,
    describeBoard(settings),
    event ?? "",
  ];
}

function nextMovesTable(next: readonly NextMove[]): Block[] {
  const rows = next.slice(0, MOST_MOVES_SHOWN).map(({ move, games, black, white, draws }) => [
    formatMove(move),
    formatNumber(games),
    ...[black, draws, white, games - black - draws - white].map((count) => formatChance(count / games, 0)),
  ]);
  const rest = next.length - rows.length;
  const columns = next.some(({ games, black, white, draws }) => games > black + white + draws) ? 6 : 5;
  const headings = ["Next", "Games", "Black won", "Drawn", "White won", "No result"];
  return [
    table([headings, ...rows].map((row) => row.slice(0, columns)), "lrrrrr".slice(0, columns)),
    ...rest > 0 ? [`and ${plural(rest, "rarer move")}`] : [],
  ];
}

export function gamesReport({ total, games, next }: FoundGames, offset: number, isSearch: boolean): Block[] {
  if (total === 0) return [isSearch ? NO_MATCH : EMPTY_COLLECTION];
  const last = offset + games.length;
  const shown = games.length === total || games.length === 0
    ? ""
    : ` These are ${formatNumber(offset + 1)} to ${formatNumber(last)}, the latest added first.`;
  return [
    `${plural(total, "game")}.${shown}`,
    ...next.length > 0 ? ["", ...nextMovesTable(next)] : [],
    ...games.length > 0 ? ["", table([GAME_HEADINGS, ...games.map(gameCells)], GAME_ALIGNMENTS)] : [],
    ...last < total ? ["", `For more, add: --offset ${last}`] : [],
  ];
}

function describeMisread([first, ...others]: readonly string[]): Note[] {
  if (first === undefined) return [];
  const files = `${printable(first)}${others.length > 0 ? ` and ${plural(others.length, "other file")}` : ""}`;
  return [{ message: `Some text in ${files} could not be read.`, remedy: { code: "import-charset" } }];
}

/** What was guessed, and what could not be read. */
export function importNotes({ guesses, misread, noted }: ImportReport, frontEnd?: FrontEnd): string[] {
  const said = Object.entries(guesses).map(([guess, count]): Note => {
    const [games, taken] = [
      `${plural(count, "game")} ${count === 1 ? "names" : "name"} no`,
      `${count === 1 ? "was" : "were"} taken as ${guess}.`,
    ];
    return /^\d/.test(guess)
      ? `${games} board size, and ${taken}`
      : { message: `${games} rules, and ${taken}`, remedy: { code: "import-rules" } };
  });
  const others = noted.slice(0, MOST_NOTES_SHOWN).map(({ file, reason }) =>
    printable(`${file}: ${describeNote(reason)}`)
  );
  if (noted.length > others.length) {
    others.push(`There are such notes on ${plural(noted.length - others.length, "more file")}.`);
  }
  return [...others, ...said, ...describeMisread(misread)].map((note) => describeNote(note, frontEnd));
}

export function sumOfImports(first: ImportReport, second: ImportReport): ImportReport {
  const guesses = { ...first.guesses };
  for (const [guess, count] of Object.entries(second.guesses)) guesses[guess] = (guesses[guess] ?? 0) + count;
  return {
    number: second.number,
    imported: first.imported + second.imported,
    duplicates: first.duplicates + second.duplicates,
    annotated: first.annotated + second.annotated,
    corrected: first.corrected + second.corrected,
    guesses,
    skipped: first.skipped.concat(second.skipped),
    noted: first.noted.concat(second.noted),
    misread: first.misread.concat(second.misread),
  };
}

/** The counts come last in a terminal that scrolls, and first on a page. */
export function importSummary(report: ImportReport, frontEnd?: FrontEnd): { counts: string; details: string[] } {
  const { imported, duplicates, annotated, corrected, skipped } = report;
  const rest = skipped.length - MOST_SKIPPED_SHOWN;
  return {
    counts: [
      `Imported ${plural(imported, "game")}.`,
      ...duplicates > 0 ? [`${formatNumber(duplicates)} ${duplicates === 1 ? "was" : "were"} there already.`] : [],
      ...annotated > 0 ? [`New notes were added to ${plural(annotated, "game")}.`] : [],
      ...corrected > 0 ? [`The rules or board of ${plural(corrected, "game")} were corrected.`] : [],
      ...skipped.length > 0 ? [`Skipped ${formatNumber(skipped.length)}.`] : [],
    ].join(" "),
    details: [
      ...skipped.slice(0, MOST_SKIPPED_SHOWN).map(({ file, reason }) =>
        printable(`Skipped ${file}: ${describeNote(reason, frontEnd)}`)
      ),
      ...rest > 0 ? [`and ${formatNumber(rest)} more. To list them all: fives gomoku games import FILE --json`] : [],
      ...importNotes(report, frontEnd),
    ],
  };
}
