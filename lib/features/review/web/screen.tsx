import { writeRecord } from "../../../records/write.ts";
import type { Offer } from "../../../session/command.ts";
import { headingOf } from "../../../ui/phrases.ts";
import { LinkButton } from "../../../ui/web/components/controls.tsx";
import { BoardLayout, PanelHeading } from "../../../ui/web/components/layout.tsx";
import { ControlScreen } from "../../../ui/web/control_screen.tsx";
import { React } from "../../../ui/web/preact.ts";
import type { Tab, View } from "../../../ui/web/screen.ts";
import { CONTROL_LABELS } from "../../../ui/web/words.ts";
import type { ReviewDestination } from "../../destination.ts";
import type { Services } from "../../services.ts";
import { ReviewController } from "../commands.ts";
import type { Review } from "../model/review.ts";
import { currentMove, moveNumber } from "../model/walk.ts";
import { reviewView } from "../view/screen.ts";
import { WalkPanel } from "./panel.tsx";

/** A review takes seconds, so the latest are kept for back, forward and reload, which then show the same verdicts. */
const MOST_KEPT = 8;
const kept = new WeakMap<Services, Map<string, Review>>();

/** Where a review's record is. The review is at this address with `/review` added. */
const sourceOf = ({ id, study }: ReviewDestination): string => `/${study ? "study" : "game"}/${id}`;

export function addressOfReview(destination: ReviewDestination, move?: number): string {
  const { chapter } = destination.study ?? {};
  const query = new URLSearchParams({ ...chapter && { chapter }, ...move !== undefined && { move: `${move}` } });
  return `${sourceOf(destination)}/review${query.size > 0 ? `?${query}` : ""}`;
}

export class ReviewScreen extends ControlScreen<ReviewController> {
  /** `move` is the number of the move to begin at, as the address has it. */
  constructor(tab: Tab, source: ReviewDestination, move: string | null) {
    super(tab, (port) => new ReviewController(port, source));
    const reviews = kept.get(tab.services) ?? new Map<string, Review>();
    kept.set(tab.services, reviews);
    const key = writeRecord(source.record, "json").text;
    this.controller.session.onChange(({ walk }, before) => {
      if (!walk || before.walk) return;
      reviews.delete(key);
      reviews.set(key, walk.review);
      if (reviews.size > MOST_KEPT) reviews.delete(reviews.keys().next().value!);
      this.request("go", move ?? "");
    });
    if (reviews.has(key)) this.controller.dispatch({ type: "reviewed", review: reviews.get(key)! });
  }

  protected draw(offers: readonly Offer[]): View {
    const { state, state: { walk }, switches, source } = this.controller;
    const { board, panel, status, progress } = reviewView(state, switches.has("numbers"));
    const head = <PanelHeading heading={headingOf("REVIEW", board.game.settings)} />;
    const main = panel
      ? <WalkPanel offers={offers} panel={panel} status={this.statusOr(status)} />
      : (
        <BoardLayout head={head} status={status}>
          <progress max={1} value={progress} aria-label="Review" />
          <div class="buttons keys">
            <LinkButton address={sourceOf(source)} keys="Esc">{CONTROL_LABELS.cancel}</LinkButton>
          </div>
        </BoardLayout>
      );
    const isTrying = walk?.mode === "try";
    return {
      title: "Review",
      address: walk ? addressOfReview(source, moveNumber(walk)) : undefined,
      regions: { main },
      // A second try takes the place of the first.
      board: { ...board, isPlayable: isTrying },
      ghost: isTrying ? currentMove(walk)!.move.color : null,
      announcement: walk ? status.text : "Review",
    };
  }
}
