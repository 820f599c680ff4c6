import { opponent, type Point } from "../../../gomoku/board.ts";
import type { Game } from "../../../gomoku/game.ts";
import { surveyPoints } from "../../../gomoku/survey.ts";
import type { Database } from "../../../host/host.ts";
import { Fields } from "../../../records/save/fields.ts";
import { AMONG } from "../../../store/schema.ts";
import { studyName, type StudyNaming } from "../../study/model/naming.ts";
import { parsePlace } from "../../study/store/entries.ts";
import { STUDY_IS_LIVE } from "../../study/store/rows.ts";
import { type BookEntry, type BookMove, rankOf, type Worth } from "../model/book.ts";
import { claimIn, type Fact, FACTS, factsAt, textsOf } from "./facts.ts";
import { BookPosition, keysAfter, NO_CELL } from "./position.ts";
import { childrenOf, minimax, pliesTo, unsearched, valueAt, type ValueRow, worthFor } from "./values.ts";

/** Reads what is known of one position, as the asker's board lies. */

const LONGEST_LINE = 16;

type StudyNote = Pick<Fact, "key" | "cell" | "text"> & StudyNaming & { readonly study: string; readonly place: string };

export const NO_ENTRY: BookEntry = {
  chance: null,
  winIn: null,
  nodes: 0,
  depth: 0,
  isSearched: false,
  moves: [],
  comments: [],
  labels: [],
};

function effortOf(row?: ValueRow): Omit<Worth, "chance" | "winIn"> {
  return { nodes: row?.nodes ?? 0, depth: row?.depth ?? 0, isSearched: row?.is_searched === 1 };
}

function studyNotes(database: Database, keys: string, isOnline: boolean): StudyNote[] {
  return database.rows(
    `SELECT key, cell, text, study, study_notes.place, title, gist, studies.rules FROM study_notes JOIN studies ON studies.uid = study
    WHERE key ${AMONG} AND NOT (? AND is_offline_only) AND ${STUDY_IS_LIVE} ORDER BY number`,
    ...[keys, Number(isOnline)],
  );
}

/** The best moves from a position on, and then the line of the last one's own search. */
function lineFrom(database: Database, position: BookPosition, row: ValueRow | undefined, most: number): Point[] {
  const { turn } = position;
  const [best] = !row || most === 0
    ? []
    : childrenOf(database, row.key).filter((child) => child.black === row.black && child.turn !== turn)
      .sort((first, second) => rankOf(worthFor(turn, second, 1)) - rankOf(worthFor(turn, first, 1)));
  if (!best) return position.lineOf(row?.line ?? "");
  const [point] = position.pointsOf(best.cell);
  position.play({ ...point, color: turn });
  const rest = lineFrom(database, position, best, most - 1);
  position.takeBack();
  return [point, ...rest];
}

function byWorth(first: BookMove, second: BookMove): number {
  const [[point], [other]] = [first.points, second.points];
  return rankOf(second) - rankOf(first) || Number(second.label !== null) - Number(first.label !== null) ||
    other.row - point.row || other.column - point.column;
}

function moveOf(position: BookPosition, cell: number, child: ValueRow | undefined): BookMove {
  const points = position.pointsOf(cell);
  const worth = child ? worthFor(position.turn, child, pliesTo(child, position.turn)) : { chance: null, winIn: null };
  return { ...worth, ...effortOf(child), points, line: points.slice(0, 1), label: null, comment: null };
}

export function findingsAt(database: Database, game: Game): BookEntry {
  const position = BookPosition.of(game);
  const row = valueAt(database, position.key);
  const moves = childrenOf(database, position.key).map((child) => moveOf(position, child.cell, child));
  return { ...NO_ENTRY, ...row && worthFor(game.turn, row), ...effortOf(row), moves: moves.sort(byWorth) };
}

export function entryAt(database: Database, game: Game, isOnline: boolean): BookEntry {
  const position = BookPosition.of(game);
  const { key, turn } = position;
  const [row, facts, ownNotes] = [
    valueAt(database, key),
    factsAt(database, key),
    studyNotes(database, `[${key}]`, isOnline),
  ];
  const labelled = [...facts, ...ownNotes.map((note) => ({ ...note, kind: FACTS.move }))].filter(({ kind, cell }) =>
    kind === FACTS.move && cell >= 0
  );
  const linked = childrenOf(database, key);
  const keys = keysAfter(position);
  for (const { cell } of labelled) {
    const [point] = position.pointsOf(cell);
    if (position.isFree(point)) keys.set(cell, position.keyWith({ ...point, color: turn }, opponent(turn)));
  }
  for (const { cell, key } of linked) keys.set(cell, key);
  const list = `[${[...keys.values()]}]`;
  const values = new Map(
    database.rows<ValueRow>(`SELECT * FROM book_values WHERE key ${AMONG}`, list).map((row) => [row.key, row]),
  );
  const byKey = <Row extends { key: number }>(rows: Row[]): Map<number, Row[]> => Map.groupBy(rows, ({ key }) => key);
  const said = byKey(
    database.rows<Fact>(`SELECT * FROM book_facts WHERE key ${AMONG} AND kind != ${FACTS.move}`, list),
  );
  const noted = byKey(studyNotes(database, list, isOnline));
  const followed = new Set(
    database.rows<{ value: number }>(
      "SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM book_facts WHERE book_facts.key = value)",
      list,
    ).map(({ value }) => value),
  );
  const labelAt = (cell: number): string | null => textsOf(labelled, FACTS.move, cell).join("/") || null;
  const named = new Set(labelled.map(({ cell }) => cell));
  const known = [...keys].filter(([cell, key]) =>
    named.has(cell) || values.has(key) || followed.has(key) || noted.has(key)
  );
  const banned = surveyPoints(game, known.map(([cell]) => position.pointsOf(cell)[0])).forbidden.map(({ point }) =>
    position.cellOf(point)
  );
  const legal = new Map(game.outcome ? [] : known.filter(([cell]) => !banned.includes(cell)));
  const moves = Array.from(legal, ([cell, key]): BookMove => {
    const [child, own] = [values.get(key), said.get(key) ?? []];
    const move = moveOf(position, cell, child);
    position.play({ ...move.points[0], color: turn }, child?.turn);
    const line = [move.points[0], ...child?.black === null ? [] : lineFrom(database, position, child, LONGEST_LINE)];
    position.takeBack();
    const comments = [
      ...textsOf(own, FACTS.comment),
      ...noted.get(key)?.filter(({ cell }) => cell === NO_CELL).map(({ text }) => text) ?? [],
    ];
    return {
      ...move,
      line,
      label: labelAt(cell),
      comment: [...new Set(comments)].join("\n\n") || null,
      claim: claimIn(own),
    };
  });
  return {
    // A move that is known only by another order counts too.
    ...worthFor(
      turn,
      minimax(row ?? unsearched(key, turn), [...legal.values()].flatMap((key) => values.get(key) ?? [])),
    ),
    ...effortOf(row),
    moves: moves.sort(byWorth),
    labels: [...named].filter((cell) => !legal.has(cell) && labelAt(cell)).flatMap((cell) =>
      position.pointsOf(cell).map((point) => ({ ...point, text: labelAt(cell)! }))
    ),
    comments: [
      ...textsOf(facts, FACTS.comment).map((text) => ({ text })),
      ...ownNotes.filter(({ cell }) => cell === NO_CELL).map((note) => ({
        text: note.text,
        study: {
          id: note.study,
          name: studyName(note),
          place: parsePlace(new Fields(JSON.parse(note.place), "A place")),
        },
      })),
      ...textsOf(facts, FACTS.engine).map((said) => ({ engine: said.split("\n")[0], text: said.split("\n")[1] })),
    ],
    claim: claimIn(facts),
  };
}
