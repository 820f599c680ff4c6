import type { Limits } from "../gomoku/advisor.ts";
import type { Color, Point } from "../gomoku/board.ts";
import { type Game, stonesOf } from "../gomoku/game.ts";
import { annotatedRecord, explainMove, type Review, reviewGame } from "../play/review.ts";
import {
  currentMove,
  positionBefore,
  type ReviewWalk,
  startWalk,
  type WalkAction,
  walkMachine,
} from "../play/review_walk.ts";
import { Session } from "../play/session.ts";
import { formatPoint, formatPoints } from "../gomoku/coordinates.ts";
import { type GameTree, mainGame } from "../gomoku/tree.ts";
import { saveToFile } from "../surroundings.ts";
import { capitalized, formatPercent, table } from "../text.ts";
import type { App, Screen } from "./app.ts";
import { BoardKeys } from "./board_keys.ts";
import { BoardView, startingPoint } from "./board_view.ts";
import type { Frame } from "./frame.ts";
import { pictureOf } from "./game_picture.ts";
import { pageScreen } from "./page_screen.ts";
import { drawReviewPanel } from "./review_panel.ts";
import { STYLES } from "./style.ts";
import { drawBar, drawFooter, type KeyHint, type Message } from "./widgets.ts";

const HELP = [
  ["left, right", "step through the game, or through the better line"],
  ["up, down", "the previous or next marked move (also [ and ])"],
  ["Home, End", "the start or the end; or click the graph"],
  ["b", "play out the better line, with numbered stones"],
  ["t", "try again: look for a better move yourself"],
  ["p", "play on against the bot, from before this move or from your try"],
  ["#", "show move numbers"],
  ["w", "write the game with its notes, as SGF"],
  ["Esc  q", "back, quit"],
];

const KEYS: Record<ReviewWalk["mode"], KeyHint[]> = {
  game: [["<", "back"], [">", "on"], ["]", "next mark"], ["b", "better line"], ["t", "try again"], ["p", "play on"]],
  line: [["<", "back"], [">", "on"], ["b", "the game"], ["t", "try again"], ["p", "play on"]],
  try: [["Enter", "try"], ["p", "play on"], ["Esc", "the game"]],
};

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
  private session: Session<ReviewWalk, WalkAction> | undefined;
  private readonly game: Game;
  private readonly view: BoardView;
  private readonly keys: BoardKeys;
  private readonly analysis = new AbortController();
  private progress = 0;
  private showsNumbers = false;
  private saved: string | undefined;

  constructor(
    private readonly app: App,
    record: GameTree,
    limits: Limits,
    private readonly playOn: (game: Game, human: Color) => void,
  ) {
    const { settings } = this.game = mainGame(record);
    const tryMove = (point: Point): void => this.session?.dispatch({ type: "move", point });
    this.view = new BoardView(settings, startingPoint(settings, stonesOf(this.game).at(-1)), tryMove);
    this.keys = new BoardKeys(
      this.view,
      settings,
      { "p": () => this.confirmPlayOn(), "?": () => this.help() },
      tryMove,
    );
    const { signal } = this.analysis;
    const onProgress = (share: number): void => {
      this.progress = share;
      app.invalidate();
    };
    app.watch(
      reviewGame(record, app.surroundings.advisor, { limits, signal, onProgress }).then((review) =>
        signal.aborted || this.begin(review)
      ),
    );
  }

  private begin(review: Review): void {
    const follow = ({ game, mode }: ReviewWalk): void => {
      if (mode !== "try" && game.moves.length > 0) this.view.show(game.moves.at(-1)!);
      this.app.invalidate();
    };
    this.session = new Session(startWalk(review), walkMachine(this.app.surroundings.advisor), follow);
    this.app.watch(this.session.failed);
    follow(this.session.state);
  }

  key(key: string): boolean {
    const { session, keys } = this;
    if (!session) return false;
    const { mode, count, review } = session.state;
    this.saved = undefined;
    if (key === "escape" && mode !== "game" && !keys.prompt) session.dispatch({ type: "go", count });
    else if (mode === "try" || keys.prompt || /^(shift-|page-|[-+=g?]$)/.test(key)) return keys.key(key);
    else if (WALK_KEYS.has(key)) session.dispatch(WALK_KEYS.get(key)!);
    else if (key === "p") this.continueGame();
    else if (key === "#") this.showsNumbers = !this.showsNumbers;
    else if (key === "w") {
      const onAnswer = (path: string): void =>
        void (this.saved = saveToFile(this.app.surroundings.host, annotatedRecord(review), path).text);
      keys.prompt = { question: "Write to:", text: "review.sgf", onAnswer };
    } else return false;
    if (!keys.prompt) keys.reset();
    return true;
  }

  wheel(right: number, down: number): void {
    this.view.wheel(right, down);
  }

  close(): void {
    this.analysis.abort();
    this.session?.close();
  }

  draw(frame: Frame): void {
    const { session, app } = this;
    if (!session) {
      this.view.draw(frame, pictureOf(this.game, { isPlayable: false }));
      drawFooter(frame, app, { text: `Reviewing ${formatPercent(this.progress)}` }, [["Esc", "cancel"], ["q", "quit"]]);
      return drawBar(
        frame,
        { x: 16, y: frame.rows - 2 - Number(frame.rows >= 16), width: frame.columns - 18 },
        this.progress,
      );
    }
    const walk = session.state;
    const { game, mode, count } = walk;
    const reviewed = currentMove(walk);
    const numbered = mode === "line" ? game.moves.slice(count - 1) : this.showsNumbers ? game.moves : [];
    const hint = mode === "game" && reviewed?.marks.length ? reviewed.line[0] : null;
    const panel = this.view.draw(
      frame,
      pictureOf(game, { isPlayable: mode === "try" && game.moves.length < count, hint, numbered }),
    );
    if (panel) drawReviewPanel(frame, panel, walk, (count) => session.dispatch({ type: "go", count }));
    const message = this.keys.message ?? (this.saved ? { text: this.saved, style: STYLES.gold } : statusOf(walk));
    drawFooter(frame, app, message, [...KEYS[mode], ["?", "help"], ["q", "quit"]]);
  }

  private help(): void {
    this.app.push((app) => pageScreen(app, ["Review keys", ...table(HELP, "ll")]));
  }

  /** While trying, `p` may be the start of a point. */
  private confirmPlayOn(): void {
    this.keys.prompt = { question: "Play on from here against the bot?", onAnswer: () => this.continueGame() };
  }

  private continueGame(): void {
    const walk = this.session!.state;
    const before = positionBefore(walk);
    this.playOn(walk.mode === "game" || walk.game.outcome ? before : walk.game, before.turn);
  }
}

function statusOf(walk: ReviewWalk): Message {
  const reviewed = currentMove(walk);
  if (!reviewed) return { text: "The start of the game." };
  const { number, move, line, marks, isBest } = reviewed;
  const played = `${number}. ${capitalized(move.color)} ${formatPoint(move)}.`;
  if (walk.mode === "line") {
    return { text: `For move ${number}: ${formatPoints(line.slice(0, walk.lineLength))}`, style: STYLES.gold };
  }
  if (walk.mode === "game") {
    return marks.length > 0
      ? { text: `${played} ${explainMove(reviewed)}`, style: STYLES.gold }
      : { text: isBest ? `${played} The bot agrees.` : played };
  }
  if (walk.verdict) return { text: walk.verdict.text, style: walk.verdict.isGood ? STYLES.accent : STYLES.error };
  return {
    text: walk.isJudging
      ? "Looking at it..."
      : `Find a better move for ${capitalized(move.color)} than ${formatPoint(move)}.`,
  };
}
