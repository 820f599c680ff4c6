import { DatabaseFailure, Failure } from "../../../failure.ts";
import type { Color } from "../../../gomoku/board.ts";
import { historyOf, type Outcome, rewind } from "../../../gomoku/game.ts";
import type { RuleSet } from "../../../gomoku/rules/rule_sets.ts";
import { type GameTree, type Header, mainGame } from "../../../gomoku/tree.ts";
import { describeOutcome } from "../../../gomoku/wording.ts";
import type { Database } from "../../../host/host.ts";
import { inBatches, type Step } from "../../../store/batches.ts";
import { printable } from "../../../text.ts";
import type { Ledger } from "../../game_store.ts";
import { nameWords } from "../model/names.ts";
import { type StoredRow, under } from "./filing.ts";
import { type GameRow, list, listingOf, storedTree, writeRow } from "./listing.ts";
import { removeEntries } from "./position_index.ts";

/** Putting right what a record says of a game. */

/** What is left out stays as it is. An empty text takes away what was there. */
export interface Correction extends Partial<Record<Color | "event" | "date", string>> {
  readonly result?: Outcome | "none";
  readonly rules?: RuleSet;
  /** For whichever player has these words in their name. */
  readonly player?: { readonly words: string; readonly name: string };
}

export interface Corrected {
  readonly changed: number;
  readonly refusals: readonly string[];
}

/** A day, a month or a year that exists, as YYYY-MM-DD; or an empty text. Anything else gives nothing. */
export function parseDay(typed: string): string | undefined {
  const [text, year, month, day] = /^(\d{4})(?:[-./](\d\d?)(?:[-./](\d\d?))?)?$|^$/.exec(typed.trim()) ?? [];
  if (!text) return text;
  const written = [year, month, day].filter(Boolean).map((part) => part.padStart(2, "0")).join("-");
  const time = new Date(Date.UTC(Number(year), Number(month ?? 1) - 1, Number(day ?? 1)));
  return time.toISOString().startsWith(written) ? written : undefined;
}

function headerAfter(header: Header, row: StoredRow, correction: Correction): Header {
  const { player, result } = correction;
  const text = (name: Color | "event" | "date", old?: string): string | undefined =>
    correction[name] === undefined ? old : printable(correction[name]).trim() || undefined;
  const nameOf = (color: Color): string | undefined =>
    player && nameWords(player.words).every((word) => `${row[`${color}_key`]} ${row[`${color}_native`]}`.includes(word))
      ? printable(player.name).trim()
      : text(color, header.names?.[color]);
  return {
    ...header,
    names: { black: nameOf("black"), white: nameOf("white") },
    event: text("event", header.event),
    date: text("date", header.date),
    ...result && result !== (row.result ?? "none") &&
      { result: result === "none" ? undefined : result, reason: undefined },
  };
}

/** Within a transaction. It gives whether anything changed, and throws a `Failure` where the game says otherwise. */
export function correctGame(database: Database, id: number, correction: Correction, time = Date.now()): boolean {
  const refusal = (why: string): Failure => new Failure("usage", `Game ${id} is unchanged: ${why}`);
  const [row] = database.rows<StoredRow & { isPlayed: number }>(
    "SELECT *, id IN (SELECT game FROM plays WHERE game = ?1) AS isPlayed FROM games WHERE id = ?1",
    id,
  );
  const stored = storedTree(database, id);
  if (!stored) throw refusal("only a finished or an imported game of Gomoku can be corrected.");
  const { rules = row.rules, result = row.result ?? "none" } = correction;
  const isResultNew = result !== (row.result ?? "none");
  if (row.isPlayed && (rules !== row.rules || isResultNew)) {
    throw refusal("it was played in Fives, so its rules and its result are certain.");
  }
  let tree: GameTree;
  try {
    tree = under({ ...stored.start.settings, rules }, {
      ...stored,
      header: headerAfter(stored.header, row, correction),
    });
  } catch (error) {
    throw error instanceof Failure ? refusal(error.message) : error;
  }
  const game = rewind(mainGame(tree), row.moves);
  if (historyOf(game).length < row.moves) {
    throw refusal(`under ${rules} rules its move ${historyOf(game).length + 1} cannot be played.`);
  }
  if (isResultNew && game.outcome && game.outcome !== result) {
    throw refusal(`on the board it ends so: ${describeOutcome(game.outcome)}`);
  }
  const listing = listingOf(tree, game, { ...row, ...correction.rules && { are_rules_guessed: 0 } });
  if (Object.entries(listing.row).every(([name, value]) => value === row[name as keyof GameRow])) return false;
  if (rules === row.rules && listing.row.result === row.result) writeRow(database, id, listing);
  else {
    removeEntries(database, id, listing.entries);
    list(database, id, listing, { packs: false });
  }
  database.run("UPDATE games SET corrected = ? WHERE id = ?", time, id);
  return true;
}

/** A game that refuses is listed, and the rest go on. */
export async function correctGames(ledger: Ledger, ids: readonly number[], correction: Correction): Promise<Corrected> {
  const corrected = { changed: 0, refusals: [] as string[] };
  const stepFor = (id: number): Step => (database) => {
    try {
      const isChanged = correctGame(database, id, correction);
      return () => corrected.changed += Number(isChanged);
    } catch (error) {
      if (!(error instanceof Failure) || error instanceof DatabaseFailure) throw error;
      return () => corrected.refusals.push(error.message);
    }
  };
  await inBatches(ledger, ids.values().map(stepFor));
  return corrected;
}
