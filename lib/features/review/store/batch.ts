import { onCores } from "../../../bots.ts";
import type { Advisor, Limits } from "../../../gomoku/advisor.ts";
import type { Watch } from "../../../session/timers.ts";
import { formatNumber, plural } from "../../../text.ts";
import type { Collection } from "../../collection/model/collection.ts";
import type { Services } from "../../services.ts";
import { reviewGame } from "../model/review.ts";
import { effortOf, reviewRowOf, writeReview } from "./kept.ts";

/** Reviews many stored games: one on each core, each kept as it ends. */

export interface ReviewBatch {
  readonly reviewed: number;
  /** Those that had as deep a review already, and those that a stop has left without one. */
  readonly kept: number;
  readonly left: number;
}

/** `limits.threads` is how many games are reviewed at a time. */
export async function reviewGames(
  { bots, store: { ledger } }: Pick<Services, "bots" | "store">,
  collection: Collection,
  ids: readonly number[],
  { threads = 1, ...limits }: Limits,
  { signal, onProgress }: Partial<Watch> = {},
): Promise<ReviewBatch> {
  // Two copies of one game share a review.
  const due = ledger.database.rows<{ id: number; moves: number; copies: number }>(
    `SELECT max(games.id) AS id, moves, count(*) AS copies FROM games LEFT JOIN reviews ON reviews.key = review
    WHERE games.id IN (SELECT value FROM json_each(?)) AND coalesce(effort, 0) < ? GROUP BY review ORDER BY 1`,
    ...[`[${ids}]`, effortOf(limits)],
  );
  const [moves, wanted] = [
    due.reduce((sum, { moves }) => sum + moves + 1, 0),
    due.reduce((sum, { copies }) => sum + copies, 0),
  ];
  let [reviewed, movesDone] = [0, 0];
  const stop = new AbortController();
  const ended = AbortSignal.any([stop.signal, signal ?? stop.signal]);

  async function work(advisor: Advisor): Promise<void> {
    for (let game; !ended.aborted && (game = due.pop());) {
      const [record, length] = [collection.original(game.id), game.moves + 1];
      let done = 0;
      const tell = (share: number): void => {
        [movesDone, done] = [movesDone + (share - done) * length, share];
        onProgress?.(movesDone / moves, `${formatNumber(reviewed)} of ${plural(wanted, "game")}`);
      };
      const review = record && await reviewGame(record, advisor, { limits, signal: ended, onProgress: tell });
      const row = review && reviewRowOf({ review, limits });
      if (row) await ledger.transact((database) => writeReview(database, row));
      reviewed += game.copies;
    }
  }

  const results = await onCores(bots, Math.min(threads, due.length), (advisor) =>
    work(advisor).catch((error) => {
      const isFault = !ended.aborted;
      stop.abort();
      return isFault ? error : undefined;
    }));
  const fault = results.find(Boolean);
  if (fault) throw fault;
  return { reviewed, kept: ids.length - wanted, left: wanted - reviewed };
}
