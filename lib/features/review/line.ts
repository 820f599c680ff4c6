import { rewind } from "../../gomoku/game.ts";
import type { Dialogue } from "../../ui/line/dialogue.ts";
import type { ReviewDestination } from "../destination.ts";
import { shelvedReview } from "./model/review.ts";
import { reviewShelf } from "./store/kept.ts";
import { explainMove, nameMove, reviewReport } from "./view/report.ts";

/** In lines a review is a report. */
export async function reviewInLines(dialogue: Dialogue, { record, limits, at }: ReviewDestination): Promise<void> {
  const { store: { ledger }, advisor } = dialogue.services;
  const { review } = await shelvedReview(reviewShelf(ledger, record), record, advisor, { limits });
  const move = at ? review.moves[at - 1] : undefined;
  dialogue.say(
    move
      ? [{ kind: "board", game: rewind(review.game, move.number - 1) }, nameMove(move), explainMove(move)]
      : reviewReport(review),
  );
}
