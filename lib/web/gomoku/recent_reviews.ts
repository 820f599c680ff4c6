/** A review takes seconds, so the latest are kept for back, forward and reload, which then show the same verdicts. */
import type { GameTree } from "../../gomoku/tree.ts";
import type { Review } from "../../play/gomoku/review.ts";
import type { Services } from "../../play/services.ts";
import { writeRecord } from "../../records/write.ts";

const MOST_KEPT = 8;

const kept = new WeakMap<Services, Map<string, Review>>();

/** A record's review, if it is one of the latest, and the way to make it so. */
export function recentReviewsOf(services: Services, record: GameTree): { review?: Review; keep(review: Review): void } {
  const reviews = kept.get(services) ?? new Map<string, Review>();
  kept.set(services, reviews);
  const key = writeRecord(record, "json").text;
  return {
    review: reviews.get(key),
    keep(review) {
      reviews.delete(key);
      reviews.set(key, review);
      if (reviews.size > MOST_KEPT) reviews.delete(reviews.keys().next().value!);
    },
  };
}
