import type { Dialogue } from "../../ui/line/dialogue.ts";
import type { ReviewDestination } from "../destination.ts";
import { reviewGame } from "./model/review.ts";
import { reviewReport } from "./view/report.ts";

/** In lines a review is a report. */
export async function reviewInLines(dialogue: Dialogue, { record, limits }: ReviewDestination): Promise<void> {
  dialogue.say(reviewReport(await reviewGame(record, dialogue.services.advisor, { limits })));
}
