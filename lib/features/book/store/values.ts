import { LEAST_CHANCE } from "../../../gomoku/advisor.ts";
import type { Color } from "../../../gomoku/board.ts";
import type { Database, SqlValue } from "../../../host/host.ts";
import type { Step } from "../../../store/batches.ts";
import { rankOf, type Worth } from "../model/book.ts";
import { addFact, type Fact } from "./facts.ts";

/** What Fives has found: a graph of positions, each with a result of its own and the value that minimax gives it. */

/** Black's chance, and for a proof the plies to the win. */
export interface Value {
  readonly black: number | null;
  readonly plies: number | null;
}

/** A position's own result: of its search, or the estimate from a search of the position before it. */
export interface OwnResult {
  readonly key: number;
  readonly turn: Color;
  readonly nodes: number;
  readonly depth: number;
  readonly is_searched: number;
  /** Any move but the one that is stored loses at once. */
  readonly is_forced: number;
  readonly line: string;
  readonly own_black: number | null;
  readonly own_plies: number | null;
}

export type ValueRow = OwnResult & Value;

export function unsearched(key: number, turn: Color): OwnResult {
  return { key, turn, nodes: 0, depth: 0, is_searched: 0, is_forced: 0, line: "", own_black: null, own_plies: null };
}

/** For a color, so many plies before the position. */
export function worthFor(color: Color, { black, plies }: Value, before = 0): Pick<Worth, "chance" | "winIn"> {
  const chance = black === null || color === "black" ? black : Number((1 - black).toFixed(4));
  return { chance, winIn: plies === null ? null : (chance === 1 ? 1 : -1) * (plies + before) };
}

export function valueAt(database: Database, key: number): ValueRow | undefined {
  return database.rows<ValueRow>("SELECT * FROM book_values WHERE key = ?", key)[0];
}

export function childrenOf(database: Database, key: number): (ValueRow & { readonly cell: number })[] {
  return database.rows(
    "SELECT cell, book_values.* FROM book_moves JOIN book_values ON key = child WHERE parent = ?",
    key,
  );
}

export function link(database: Database, parent: number, cell: number, child: number): boolean {
  return database.rows("INSERT OR IGNORE INTO book_moves VALUES (?, ?, ?) RETURNING cell", parent, cell, child).length >
    0;
}

/** Any two results have one order, so books merge alike in any order: a proof, a shorter one, more nodes, and so on. */
function isDeeper(first: OwnResult, second: OwnResult): boolean {
  const [own, other] = [first, second].map((
    row,
  ) => [-(row.own_plies ?? Infinity), row.nodes, row.is_searched, row.depth, row.own_black ?? -1, row.line]);
  const place = own.findIndex((part, index) => part !== other[index]);
  return place >= 0 && own[place] > other[place];
}

/** Gives whether the result was deeper than the one that the position had. The caller passes it up. */
export function putResult(database: Database, result: OwnResult): boolean {
  const old = valueAt(database, result.key);
  const isNews = !old || isDeeper(result, old);
  const { key, turn, nodes, depth, is_searched, line, own_black, own_plies } = isNews ? result : old;
  const isForced = result.is_forced | (old?.is_forced ?? 0);
  if (!isNews && isForced === old.is_forced) return false;
  database.run(
    "INSERT OR REPLACE INTO book_values VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    ...[
      key,
      turn,
      nodes,
      depth,
      is_searched,
      isForced,
      line,
      own_black,
      own_plies,
      old?.black ?? null,
      old?.plies ?? null,
    ],
  );
  return isNews;
}

/** The plies that a move takes. After it the mover moves again if the other must pass. */
export function pliesTo(child: ValueRow, mover: Color): number {
  return child.turn === mover && child.plies !== 0 ? 2 : 1;
}

/** Once a position has been searched it is worth what its best move is. Until then only a proof passes up. */
export function minimax(own: OwnResult, children: readonly ValueRow[]): Value {
  const { turn, is_searched, is_forced } = own;
  const best = (values: readonly Value[]): Value | undefined =>
    values.filter(({ black }) => black !== null).sort((first, second) =>
      rankOf(worthFor(turn, second, 1)) - rankOf(worthFor(turn, first, 1))
    )[0];
  const estimate = { black: own.own_black, plies: own.own_plies };
  const through = best(
    children.map((child) => ({
      black: child.black,
      plies: child.plies === null ? null : child.plies + pliesTo(child, turn),
    })),
  );
  if (!through) return estimate;
  const { winIn } = worthFor(turn, through);
  if (estimate.plies !== null) {
    return through.black === estimate.black && through.plies !== null && (winIn! > 0 || is_forced) &&
        through.plies < estimate.plies
      ? through
      : estimate;
  }
  if (winIn === null) return is_searched || is_forced ? through : estimate;
  if (winIn > 0 || is_forced) return through;
  // That its best moves lose does not prove that every move does.
  return is_searched ? { black: turn === "black" ? LEAST_CHANCE : 1 - LEAST_CHANCE, plies: null } : estimate;
}

/** Works out the values of some positions again, and then of all that lead to one that has changed. */
export function passUp(database: Database, keys: Iterable<number>): void {
  for (const due = new Set(keys); due.size > 0;) {
    const [key] = due;
    due.delete(key);
    const row = valueAt(database, key);
    const value = row && minimax(row, childrenOf(database, key));
    if (!value || (value.black === row.black && value.plies === row.plies)) continue;
    database.run("UPDATE book_values SET black = ?, plies = ? WHERE key = ?", value.black, value.plies, key);
    for (const parent of parentsOf(database, key)) due.add(parent);
  }
}

export function parentsOf(database: Database, key: number): number[] {
  return database.rows<{ parent: number }>("SELECT parent FROM book_moves WHERE child = ?", key).map(({ parent }) =>
    parent
  );
}

/** It gives the positions that led to it, whose values the caller passes up. */
export function removeValue(database: Database, key: number): number[] {
  const parents = parentsOf(database, key);
  database.run("DELETE FROM book_values WHERE key = ?", key);
  database.run("DELETE FROM book_moves WHERE parent = ?", key);
  database.run("DELETE FROM book_moves WHERE child = ?", key);
  return parents;
}

const ROWS_AT_A_TIME = 200;

/** Adds another store's book. Each step leaves the values right. */
export function* mergingSteps(other: Database): Generator<Step> {
  function* lots<Row>(table: string, order: readonly string[]): Generator<Row[]> {
    for (let last: SqlValue[] = order.map(() => -Infinity);;) {
      const query = `SELECT * FROM ${table} WHERE (${order}) > (${
        order.map(() => "?")
      }) ORDER BY ${order} LIMIT ${ROWS_AT_A_TIME}`;
      const rows = other.rows<Record<string, SqlValue>>(query, ...last);
      if (rows.length === 0) return;
      last = order.map((column) => rows.at(-1)![column]);
      yield rows as Row[];
    }
  }
  for (const rows of lots<ValueRow>("book_values", ["key"])) {
    yield (database) => (rows.forEach((row) => putResult(database, row)), passUp(database, rows.map(({ key }) => key)));
  }
  for (const rows of lots<Record<"parent" | "cell" | "child", number>>("book_moves", ["parent", "cell"])) {
    yield (database) =>
      passUp(
        database,
        rows.filter(({ parent, cell, child }) => link(database, parent, cell, child)).map(({ parent }) => parent),
      );
  }
  for (const rows of lots<Fact>("book_facts", ["key", "kind", "cell", "text"])) {
    yield (database) => rows.forEach((row) => addFact(database, row));
  }
}
