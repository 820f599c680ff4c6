import { Failure } from "../../../failure.ts";
import type { Limits } from "../../../gomoku/advisor.ts";
import { type Move, PASS } from "../../../gomoku/board.ts";
import { formatMove, parsePoint } from "../../../gomoku/coordinates.ts";
import { type Game, rewind } from "../../../gomoku/game.ts";
import { linkFields } from "../../../gomoku/link_fields.ts";
import type { RuleSet } from "../../../gomoku/rules/rule_sets.ts";
import { type GameTree, mainGame } from "../../../gomoku/tree.ts";
import type { Database } from "../../../host/host.ts";
import { loadRecord } from "../../../records/load.ts";
import { parseLink } from "../../../records/text/link.ts";
import { reviewKeyOf } from "../../collection/store/listing.ts";
import type { Ledger } from "../../game_store.ts";
import { type KeptReview, type MoveVerdict, REVIEW_MS_PER_MOVE, reviewOf, type ReviewShelf } from "../model/review.ts";
import { slipsOf } from "../model/slips.ts";

/** The reviews that are kept. Each is found by what it depends on, and a deeper one replaces it. */

/** Only to compare limits of different kinds. */
const NODES_PER_MS = 400;
const NODES_GROWTH_PER_PLY = 1.8;
const NODES_AT_NO_DEPTH = 100;

/** The limits of a review that is so many times as deep. */
export function deeperLimits(limits: Limits, times: number): Limits {
  return { ms: Math.max(REVIEW_MS_PER_MOVE, Math.round(times * effortOf(limits) / NODES_PER_MS)) };
}

/** Roughly the nodes that the limits allow for each move. */
export function effortOf({ ms = Infinity, nodes = Infinity, depth = Infinity }: Limits): number {
  return Math.min(NODES_PER_MS * ms, nodes, NODES_AT_NO_DEPTH * NODES_GROWTH_PER_PLY ** depth, Number.MAX_SAFE_INTEGER);
}

interface Stored {
  readonly limits: Limits;
  /** The game, as the fields of a link. */
  readonly game: string;
  readonly judgments: readonly MoveVerdict[];
  readonly blackChances: readonly number[];
}

/** A move is a short text, such as `@bh8`, since the lines are most of a review. */
function shortened(_: string, value: unknown): unknown {
  const move = value as Move | null;
  return move?.color && ("row" in move || "isPass" in move) ? `@${move.color[0]}${formatMove(move)}` : value;
}

function restored(_: string, value: unknown): unknown {
  if (typeof value !== "string" || value[0] !== "@") return value;
  return { ...parsePoint(value.slice(2)) ?? PASS, color: value[1] === "b" ? "black" : "white" };
}

function storedReview(database: Database, key: number): Stored | undefined {
  const [row] = database.rows<{ text: string }>("SELECT text FROM reviews WHERE key = ?", key);
  return row && JSON.parse(row.text, restored);
}

export function keptReview(ledger: Ledger, record: GameTree): KeptReview | undefined {
  const game = mainGame(record);
  const stored = ledger.read((database) => storedReview(database, reviewKeyOf(record, game)));
  return stored && { limits: stored.limits, review: reviewOf(record, game, stored.judgments, stored.blackChances) };
}

/** The position in which a reviewed game's move was made. */
export function positionBefore(database: Database, key: number, number: number): Game {
  const stored = storedReview(database, key);
  if (!stored) throw new Failure("outside", "That game has been deleted.");
  return rewind(loadRecord(parseLink(stored.game)).game, number - 1);
}

export interface ReviewRow {
  readonly key: number;
  readonly effort: number;
  readonly rules: RuleSet;
  readonly is_offline_only: number;
  readonly slips: string;
  readonly text: string;
}

export function writeReview(database: Database, { key, effort, rules, is_offline_only, slips, text }: ReviewRow): void {
  database.run(
    `INSERT INTO reviews VALUES (?1, ?2, ?6, ?3, ?4, ?5)
    ON CONFLICT DO UPDATE SET effort = ?2, is_offline_only = ?3, slips = ?4, text = ?5 WHERE ?2 > effort`,
    ...[key, effort, is_offline_only, slips, text, rules],
  );
}

export function reviewRowOf({ review, limits }: KeptReview): ReviewRow {
  const { tree, game, judgments, blackChances } = review;
  const stored: Stored = { limits: { ...limits, threads: undefined }, game: linkFields(game), judgments, blackChances };
  return {
    key: reviewKeyOf(tree, game),
    effort: effortOf(limits),
    rules: game.settings.rules,
    is_offline_only: Number(tree.header.isOfflineOnly ?? false),
    slips: JSON.stringify(slipsOf(review)),
    text: JSON.stringify(stored, shortened),
  };
}

/** A review that is wanted with no limits takes any that is kept, so that it says what the report has counted. */
export function reviewShelf(ledger: Ledger, record: GameTree): ReviewShelf {
  return {
    find(limits) {
      const kept = keptReview(ledger, record);
      return kept && (!limits || effortOf(kept.limits) >= effortOf(limits)) ? kept : undefined;
    },
    keep(kept) {
      const row = reviewRowOf(kept);
      ledger.keep(`review ${row.key} ${row.effort}`, row, (database) => writeReview(database, row));
    },
  };
}
