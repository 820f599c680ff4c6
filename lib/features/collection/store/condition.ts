/** A search of the games, as SQL. */
import { type Color, COLORS } from "../../../gomoku/board.ts";
import type { SqlValue } from "../../../host/host.ts";
import type { GameKind, GameQuery } from "../model/collection.ts";
import { nameWords } from "../model/names.ts";

const played = (condition: string): string => `id IN (SELECT game FROM plays WHERE ${condition})`;

/** A game that is shared is listed even before its first move. */
const GOES_ON = `is_finished = 0 AND (is_open = 1 OR
  (SELECT uid FROM games AS own WHERE own.id = plays.game) IN (SELECT game FROM invitations WHERE text NOT NULL))`;

export const KINDS: Readonly<Record<GameKind, string>> = {
  "mine": played("TRUE"),
  "against-bot": "own NOT NULL",
  "unfinished": played(GOES_ON),
  "finished": `(line NOT NULL OR ${played("is_finished = 1")})`,
  "dice": played("sort != 'gomoku'"),
  "reviewed": "review IN (SELECT key FROM reviews)",
  "deleted": "deleted NOT NULL",
};

export type Clause = [sql: string, ...values: SqlValue[]];

/** The color that the query's player had, or without one the user; null where they did not play. */
export function colorClause({ player = "" }: GameQuery): Clause {
  const words = nameWords(player);
  if (words.length === 0) return ["own"];
  return [
    `CASE ${COLORS.map((color) => `WHEN ${hasName(color, words)} THEN '${color}'`).join(" ")} END`,
    ...valuesFor(COLORS, words),
  ];
}

function hasName(color: Color, words: readonly string[]): string {
  return words.map(() => `(instr(${color}_key, ?) OR instr(${color}_native, ?))`).join(" AND ");
}

function valuesFor(sides: readonly Color[], words: readonly string[]): string[] {
  return sides.flatMap(() => words.flatMap((word) => [word, word]));
}

/** Whether it asks for anything that the index of positions does not hold. */
export function isNarrowed({ id, player, result, color, opening, import: number, kinds }: GameQuery): boolean {
  return nameWords(player ?? "").length > 0 ||
    [id, result, color, opening, number, kinds?.[0]].some((given) => given !== undefined);
}

/** All of a query but its position. */
export function conditionOf(query: GameQuery): Clause {
  const { id, result, color, opening, kinds = [], settings: { rows, columns, win, rules } = {} } = query;
  const equal = {
    id,
    height: rows,
    width: columns,
    win,
    rules,
    result,
    "lower(opening)": opening?.toLowerCase(),
    import: query.import,
  };
  const words = nameWords(query.player ?? "");
  const sides = color ? [color] : COLORS;
  const clauses: (Clause | false | undefined)[] = [
    // This names the few that are left out, so that an index is enough to list the rest.
    [query.hasPlays ? `NOT ${played(`is_finished = 0 AND is_open = 0 AND NOT (${GOES_ON})`)}` : "line NOT NULL"],
    !kinds.includes("deleted") && ["deleted IS NULL"],
    query.isOnline && ["is_offline_only IS NOT 1"],
    ...kinds.map((kind): Clause => [KINDS[kind]]),
    ...Object.entries(equal).map(([column, value]): Clause | false => value !== undefined && [`${column} = ?`, value]),
    words.length > 0
      ? [`(${sides.map((side) => hasName(side, words)).join(" OR ")})`, ...valuesFor(sides, words)]
      : color && ["own = ?", color],
  ];
  const given = clauses.filter((clause) => !!clause);
  return [given.map(([sql]) => sql).join(" AND "), ...given.flatMap(([, ...values]) => values)];
}
