import type { Offer } from "../../../session/command.ts";
import { headingOf } from "../../../ui/phrases.ts";
import { LinkButton } from "../../../ui/web/components/controls.tsx";
import { BoardLayout, PanelHeading } from "../../../ui/web/components/layout.tsx";
import { ControlScreen } from "../../../ui/web/control_screen.tsx";
import { React } from "../../../ui/web/preact.ts";
import type { Tab, View } from "../../../ui/web/screen.ts";
import { CONTROL_LABELS } from "../../../ui/web/words.ts";
import type { ReviewDestination } from "../../destination.ts";
import { ReviewController } from "../commands.ts";
import { currentMove, moveNumber } from "../model/walk.ts";
import { reviewView } from "../view/screen.ts";
import { WalkPanel } from "./panel.tsx";

/** Where a review's record is. The review is at this address with `/review` added. */
const sourceOf = ({ id, study, number }: ReviewDestination): string =>
  number ? `/games/${number}` : `/${study ? "study" : "game"}/${id}`;

export function addressOfReview(destination: ReviewDestination, move = destination.at): string {
  const { chapter } = destination.study ?? {};
  const query = new URLSearchParams({
    ...chapter && { chapter },
    ...move !== undefined && { move: `${move}` },
    ...destination.limits && { ms: `${destination.limits.ms}` },
  });
  return `${sourceOf(destination)}/review${query.size > 0 ? `?${query}` : ""}`;
}

export class ReviewScreen extends ControlScreen<ReviewController> {
  constructor(tab: Tab, source: ReviewDestination, query: URLSearchParams) {
    const [at, ms] = ["move", "ms"].map((name) =>
      /^\d{1,6}$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined
    );
    super(tab, (port) => new ReviewController(port, { ...source, at, limits: ms ? { ms } : undefined }));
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
