/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import type { JSX } from "npm:preact@10.29.6";
import { DEFAULT_LEVEL } from "../../gomoku/advisor.ts";
import type { GameTree } from "../../gomoku/tree.ts";
import { type ReviewSession, reviewSession } from "../../play/gomoku/review_session.ts";
import { moveNumber, playOn, type ReviewWalk } from "../../play/gomoku/review_walk.ts";
import { headingOf } from "../../present/gomoku/phrases.ts";
import { annotatedRecord, studyOfReview } from "../../present/gomoku/review_report.ts";
import { reviewHelp, type ReviewView, reviewView } from "../../present/gomoku/review_view.ts";
import { LEAVING_LABELS, REVIEW_TITLE, WALK_ACTIONS } from "../../present/web/review_controls.ts";
import { LinkButton } from "../components/controls.tsx";
import { HelpDialog } from "../components/dialogs.tsx";
import { BoardLayout, PanelHeading } from "../components/layout.tsx";
import type { Commands, Screen, Tab, View } from "../screen.ts";
import { openStudy } from "../study/open_study.ts";
import type { Input } from "../wire.ts";
import { RecordDownload } from "./record_download.tsx";
import { recentReviewsOf } from "./recent_reviews.ts";
import { WalkPanel } from "./review_panel.tsx";

export interface ReviewOptions {
  /** Where the record came from. The review is at this address with `/review` added. */
  readonly source: string;
  /** That of its game or study, and which chapter it is if not the first. */
  readonly id: string;
  readonly chapter?: string;
  /** The bot's, for whoever plays on. */
  readonly level?: number;
  /** The number of the move to begin at, as the address has it. */
  readonly move?: string | null;
}

function countIn(text: string | null | undefined): number | undefined {
  return /^\d{1,9}$/.test(text ?? "") ? Number(text) : undefined;
}

export class ReviewScreen implements Screen {
  readonly commands: Commands;
  readonly moves: Commands = { point: ({ point }) => this.session.dispatch({ type: "move", point: point! }) };
  private readonly session: ReviewSession;
  private readonly download: RecordDownload;
  private showsNumbers = false;
  private showsHelp = false;

  constructor(private readonly tab: Tab, private readonly record: GameTree, private readonly options: ReviewOptions) {
    const session = this.session = reviewSession(tab.services, record);
    const recent = recentReviewsOf(tab.services, record);
    session.onChange(({ walk }, before) => {
      if (!walk || before.walk) return;
      recent.keep(walk.review);
      this.goTo(options.move);
    });
    if (recent.review) session.dispatch({ type: "reviewed", review: recent.review });
    tab.watch(session);
    this.download = new RecordDownload(tab, "review", () => annotatedRecord(session.state.walk!.review));
    this.commands = this.makeCommands();
  }

  position(): readonly unknown[] {
    const { walk } = this.session.state;
    return [walk?.shown, walk?.mode];
  }

  close(): void {
    this.session.close();
  }

  view(): View {
    const { state } = this.session;
    const { walk } = state;
    const view = reviewView(state, this.showsNumbers);
    const main = (
      <>
        {walk ? <WalkPanel walk={walk} panel={view.panel!} status={view.status} /> : this.progress(view)}
        {this.showsHelp ? <HelpDialog help={reviewHelp(state)} close="dismiss" /> : this.download.dialog()}
      </>
    );
    const { source, chapter } = this.options;
    const isTrying = walk?.mode === "try";
    return {
      title: REVIEW_TITLE,
      address: walk
        ? `${source}/review?${new URLSearchParams({ ...chapter && { chapter }, move: `${moveNumber(walk)}` })}`
        : undefined,
      regions: { main },
      // A second try takes the place of the first.
      board: { ...view.board, isPlayable: isTrying },
      ghost: isTrying ? walk.review.moves[moveNumber(walk) - 1].move.color : null,
      announcement: walk ? view.status.text : REVIEW_TITLE,
    };
  }

  private progress({ board, status, progress }: ReviewView): JSX.Element {
    const head = <PanelHeading heading={headingOf(REVIEW_TITLE.toUpperCase(), board.game.settings)} />;
    return (
      <BoardLayout head={head} status={status}>
        <progress max={1} value={progress} aria-label={REVIEW_TITLE} />
        <div class="buttons keys">
          <LinkButton address={this.options.source} keys="Esc">{LEAVING_LABELS.cancel}</LinkButton>
        </div>
      </BoardLayout>
    );
  }

  private goTo(text: string | null | undefined): void {
    const count = countIn(text);
    if (count !== undefined) this.session.dispatch({ type: "go", count });
  }

  private makeCommands(): Commands {
    const { tab, session, download, options: { level = DEFAULT_LEVEL } } = this;
    const walking = (work: (walk: ReviewWalk, input: Input) => unknown) => (input: Input): unknown =>
      session.state.walk && work(session.state.walk, input);
    return {
      ...Object.fromEntries(Object.entries(WALK_ACTIONS).map(([name, walk]) => [name, () => session.dispatch(walk)])),
      ...download.commands,
      "go": ({ value }) => this.goTo(value),
      "play-on": walking((walk) =>
        tab.go(tab.games.begin({ kind: "gomoku", state: playOn(walk, level, tab.services.host.randomSeed()) }))
      ),
      "study": walking(({ review, shown }) =>
        openStudy(tab, this.record, { id: this.options.id, ...studyOfReview(review, shown.game) })
      ),
      "write": walking(() => download.ask()),
      "numbers": () => this.showsNumbers = !this.showsNumbers,
      "help": () => this.showsHelp = true,
      "dismiss": () => this.showsHelp = false,
    };
  }
}
