import type { Limits } from "../../gomoku/advisor.ts";
import type { Point } from "../../gomoku/board.ts";
import type { GameTree } from "../../gomoku/tree.ts";
import { writeRecordFile } from "../../play/gomoku/record_file.ts";
import { type ReviewSession, reviewSession } from "../../play/gomoku/review_session.ts";
import type { ReviewWalk, WalkAction } from "../../play/gomoku/review_walk.ts";
import { describeFileResult } from "../../present/gomoku/phrases.ts";
import { annotatedRecord, studyOfReview } from "../../present/gomoku/review_report.ts";
import { PLAY_ON_QUESTION, REVIEW_FILE_QUESTION, reviewHelp, reviewView } from "../../present/gomoku/review_view.ts";
import { OPEN_STUDY_QUESTION } from "../../present/gomoku/study_links.ts";
import type { Help, Message } from "../../present/message.ts";
import type { App, Screen } from "../app.ts";
import type { Frame } from "../frame.ts";
import type { Prompt } from "../prompt.ts";
import { drawBar, drawFooter, footerHeight } from "../widgets.ts";
import { BoardKeys, type Commands } from "./board_keys.ts";
import { BoardView } from "./board_view.ts";
import { openStudy } from "./to_study.ts";
import { drawReviewPanel } from "./review_panel.ts";

const WALK_KEYS = new Map<string, WalkAction>([
  ...["left", "h", "<", ","].map((key) => [key, { type: "step", by: -1 }] as const),
  ...["right", "l", ">", ".", " "].map((key) => [key, { type: "step", by: 1 }] as const),
  ...["up", "k", "["].map((key) => [key, { type: "mark", by: -1 }] as const),
  ...["down", "j", "]"].map((key) => [key, { type: "mark", by: 1 }] as const),
  ["home", { type: "go", count: 0 }],
  ["end", { type: "go", count: Infinity }],
  ["b", { type: "line" }],
  ["t", { type: "try" }],
]);

export class ReviewScreen implements Screen {
  private readonly session: ReviewSession;
  private readonly board: BoardView;
  private readonly keys: BoardKeys;
  private showsNumbers = false;
  /** How writing a file went. It is shown until the next key. */
  private filed: Message | undefined;

  constructor(
    private readonly app: App,
    private readonly record: GameTree,
    private readonly options: { readonly limits?: Limits; readonly id?: string },
    private readonly playOn: (walk: ReviewWalk) => void,
  ) {
    const session = this.session = reviewSession(app.services, record, options.limits);
    const tryMove = (point: Point): void => void session.dispatch({ type: "move", point });
    const tryTyped = (point: Point): void => {
      if (!this.isTrying) session.dispatch({ type: "try" });
      tryMove(point);
    };
    this.board = new BoardView(session.state.game, tryMove);
    this.keys = new BoardKeys(app, this.board, this.commands(), tryTyped);
    session.onChange(({ walk }) => {
      const last = walk?.shown.game.moves.at(-1);
      if (last && walk?.mode !== "try") this.board.show(last);
    });
    app.watch(session);
  }

  help(): Help {
    return reviewHelp(this.session.state);
  }

  key(key: string): boolean {
    const { session, keys } = this;
    const { walk } = session.state;
    if (!walk) return false;
    this.filed = undefined;
    if (key === "escape" && walk.mode !== "game" && !keys.isTyping) session.dispatch({ type: "game" });
    else if (key !== "enter" || this.isTrying || keys.isTyping) return keys.key(key);
    return true;
  }

  paste(text: string): void {
    this.keys.paste(text, (tree, title) => openStudy(this.app, tree, { title, at: Infinity }));
  }

  wheel(right: number, down: number): void {
    this.board.wheel(right, down);
  }

  close(): void {
    this.session.close();
  }

  draw(frame: Frame): void {
    const { session } = this;
    const { board, panel, progress, status, keys } = reviewView(session.state, this.showsNumbers);
    const area = this.board.draw(frame, board);
    if (area && panel) drawReviewPanel(frame, area, panel, (count) => session.dispatch({ type: "go", count }));
    drawFooter(frame, this.app, this.keys.message ?? this.filed ?? status, keys);
    if (!panel) drawBar(frame, { x: 16, y: frame.rows - footerHeight(frame), width: frame.columns - 18 }, progress);
  }

  private get isTrying(): boolean {
    return this.session.state.walk?.mode === "try";
  }

  /** During a try the keys that walk through the game are the cursor's. */
  private commands(): Commands {
    const { session } = this;
    const walk = (): ReviewWalk => session.state.walk!;
    const ask = (prompt: Prompt) => (): void => void (this.keys.prompt = prompt);
    // While trying, `p` and `a` may be the start of a point.
    const leave = (question: string, onAnswer: () => void) => (): void =>
      this.isTrying ? ask({ question, onAnswer })() : onAnswer();
    const walking = Array.from(
      WALK_KEYS,
      ([key, action]) => [key, () => !this.isTrying && session.dispatchTentatively(action)],
    );
    return {
      ...Object.fromEntries(walking),
      "p": leave(PLAY_ON_QUESTION, () => this.playOn(walk())),
      "a": leave(OPEN_STUDY_QUESTION, () => this.study(walk())),
      "#": () => void (this.showsNumbers = !this.showsNumbers),
      "w": ask({ ...REVIEW_FILE_QUESTION, onAnswer: (path) => this.write(walk(), path) }),
    };
  }

  private study({ review, shown }: ReviewWalk): void {
    openStudy(this.app, this.record, { id: this.options.id, ...studyOfReview(review, shown.game) });
  }

  private write({ review }: ReviewWalk, path: string): void {
    const result = writeRecordFile(this.app.services.host, annotatedRecord(review), path);
    this.filed = { text: describeFileResult(result), tone: "notable" };
  }
}
