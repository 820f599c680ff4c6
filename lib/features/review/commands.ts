/** What can be asked of a review. */
import type { Point } from "../../gomoku/board.ts";
import { back, depthOf } from "../../gomoku/cursor.ts";
import { type Command, type Offer, offersOf } from "../../session/command.ts";
import type { Help } from "../../session/message.ts";
import {
  Controller,
  numbersCommand,
  PLAY_ON_COMMAND,
  playOnFrom,
  type Port,
  recordFile,
  STUDY_COMMAND,
  WRITE_COMMAND,
} from "../controller.ts";
import type { ReviewDestination } from "../destination.ts";
import { type ReviewAction, type ReviewPlay, reviewSession } from "./model/session.ts";
import { ownPuzzleId } from "./model/slips.ts";
import { currentMove, moveNumber, playOnPosition, type ReviewWalk, updateWalk, type WalkAction } from "./model/walk.ts";
import { deeperLimits, reviewShelf } from "./store/kept.ts";
import { annotatedRecord, studyOfReview } from "./view/report.ts";

const walkOf = ({ state }: ReviewController): ReviewWalk => state.walk!;
const isTrying = ({ state }: ReviewController): boolean => state.walk?.mode === "try";
const isMode = (mode: ReviewWalk["mode"]) => (review: ReviewController): boolean => walkOf(review).mode === mode;
const hasMove = (review: ReviewController): boolean => moveNumber(walkOf(review)) > 0;
/** During a try the arrows are the cursor's. */
const keys = (own: string, walking: string) => (review: ReviewController) =>
  isTrying(review) ? own : `${own} ${walking}`;
const whileTrying = (question: string) => (review: ReviewController) => isTrying(review) ? question : undefined;

/** The row of a step through the game, which is enabled where it would lead anywhere. */
function walking(action: WalkAction): Pick<Command<ReviewController, ReviewAction>, "action" | "isEnabled"> {
  const isEnabled = (review: ReviewController): boolean => {
    const [walk, next] = [walkOf(review), updateWalk(walkOf(review), action) as ReviewWalk];
    return next.mode !== walk.mode || depthOf(next.shown) !== depthOf(walk.shown);
  };
  return { action, isEnabled };
}

// deno-fmt-ignore
const ROWS: readonly Command<ReviewController, ReviewAction>[] = [
  { id: "game", label: "The game", keys: "Esc", help: "", group: "keys", when: (review) => !isMode("game")(review),
    action: { type: "game" } },
  { id: "start", label: "The start", keys: "Home", short: "", group: "steps", ...walking({ type: "go", count: 0 }) },
  { id: "back", label: "A move back", keys: keys("< ,", "Left"), short: "back", group: "steps",
    ...walking({ type: "step", by: -1 }) },
  { id: "on", label: "A move on", keys: keys("> .", "Right Space"), short: "on", group: "steps",
    ...walking({ type: "step", by: 1 }) },
  { id: "end", label: "The end", keys: "End", short: "", group: "steps", ...walking({ type: "go", count: Infinity }) },
  { id: "previous-mark", label: "Previous mark", keys: keys("[", "Up"), short: "", ...walking({ type: "mark", by: -1 }) },
  { id: "next-mark", label: "Next mark", keys: keys("]", "Down"), ...walking({ type: "mark", by: 1 }) },
  { id: "line", label: "Better line", keys: "b", help: "play out the better line", group: "modes", isEnabled: hasMove,
    isOn: isMode("line"), action: { type: "line" } },
  { id: "try", label: "Try again", keys: "t", help: "look for a better move yourself", group: "modes",
    isEnabled: hasMove, isOn: isMode("try"), action: { type: "try" } },
  { ...PLAY_ON_COMMAND, group: "modes", caution: whileTrying(PLAY_ON_COMMAND.caution),
    run: (review) => playOnFrom(review.port, playOnPosition(walkOf(review)), review.source.level) },
  { ...STUDY_COMMAND, caution: whileTrying(STUDY_COMMAND.caution),
    run: (review) => review.port.open({ to: "study", source: review.source.record, id: review.source.id,
      ...studyOfReview(walkOf(review).review, walkOf(review).shown.game) }) },
  { ...numbersCommand(({ state }) => state.game), group: "others" },
  { ...WRITE_COMMAND, run: (review) => review.port.save(recordFile([annotatedRecord(walkOf(review).review)], "review", { game: walkOf(review).shown.game })) },
  { id: "solve", label: "Solve it", keys: "Z", short: "solve", help: "solve a missed win or defence as a puzzle", group: "modes",
    when: (review) => currentMove(walkOf(review))?.marks.some((mark) => mark.startsWith("missed")) ?? false, run: (review) => review.solve() },
  { id: "deeper", label: "Deeper", keys: "D", short: "", help: "review it again, for four times as long", confirm: "Review it again, for four times as long?",
    run: (review) => review.port.open({ ...review.source, limits: deeperLimits(review.state.limits, 4), at: moveNumber(walkOf(review)) }, { replaces: true }) },
  { id: "go", label: "Go to a move", group: "typed",
    action: (_, count = "") => /^\d{1,9}$/.test(count) ? { type: "go", count: Number(count) } : undefined },
];

/** None is there until every move has been analyzed. */
export const REVIEW_COMMANDS: typeof ROWS = ROWS.map((row) => ({
  ...row,
  repeats: true,
  has: ({ state }) => state.walk !== null,
}));

export class ReviewController extends Controller<ReviewPlay, ReviewAction> {
  constructor(port: Port, readonly source: ReviewDestination) {
    super(port, reviewSession(port.services, reviewShelf(port.services.store.ledger, source.record), source));
  }

  offers(): Offer[] {
    return offersOf<ReviewAction, ReviewController>(REVIEW_COMMANDS, this);
  }

  help(): Omit<Help, "keys"> {
    const note = this.state.walk
      ? "The arrows step too, and a click on the graph."
      : "More keys come once every move has been analyzed.";
    return { title: "Review keys", note };
  }

  position(): readonly unknown[] {
    return [this.state.walk?.shown, this.state.walk?.mode];
  }

  async solve(): Promise<unknown> {
    const id = ownPuzzleId(back(walkOf(this).cursor).game);
    const { courseFor } = await import("../puzzles/store.ts");
    return this.port.open({ to: "puzzle", course: await courseFor(this.port.services, { theme: "missed" }, id) });
  }

  /** A typed point begins a try. */
  override pick(point: Point, isTyped = false): void {
    if (isTyped && !isTrying(this)) this.dispatch({ type: "try" });
    this.dispatch({ type: "move", point });
  }
}
