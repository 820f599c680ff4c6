/** What is said of the tutorial, on a screen and in lines. */
import { type Color, opponent, type Point } from "../../../gomoku/board.ts";
import { formatPoint } from "../../../gomoku/coordinates.ts";
import { type Game, replay } from "../../../gomoku/game.ts";
import { reasonsFor } from "../../../gomoku/move_reasons.ts";
import { isFour, threatsOf } from "../../../gomoku/threats.ts";
import { describeRefusal } from "../../../gomoku/wording.ts";
import type { Message } from "../../../session/message.ts";
import { capitalized } from "../../../text.ts";
import type { BoardPicture } from "../../../ui/board.ts";
import type { Block } from "../../../ui/document.ts";
import { describeReasonedMove } from "../../../ui/reasons.ts";
import type { Goal } from "../model/lessons.ts";
import { isLastLesson, isLessonDone, type TutorialNotice, type TutorialPlay } from "../model/tutorial.ts";
import { textOf } from "./lessons.ts";

export interface TutorialView {
  readonly board: BoardPicture;
  readonly place: string;
  readonly rules: string;
  readonly title: string;
  readonly teaching: string;
  /** The player's. */
  readonly color: Color;
  /** What to do now, or once the lesson is done what it showed. */
  readonly task: Message;
  readonly status: Message;
}

const TUTORIAL_END = "That is all of it. Now try a game or the puzzles.";
export const TUTORIAL_END_IN_LINES = `${TUTORIAL_END} Run: fives gomoku, or fives gomoku puzzle`;
const HOW_TO_PLAY = "Click a point, or move with the arrows and press Enter, or type it, like b2.";
const HOW_TO_POINT = "Click a point to play there. On a touch screen, tap it twice.";

const TASKS: Record<Goal, string> = {
  "five": "Make five.",
  "four": "Make a four that leads to a fork.",
  "open-four": "Make an open four.",
  "four-three": "Make a four and an open three at once.",
  "three-three": "Make two open threes at once.",
  "four-four": "Make two fours at once.",
  "stop": "Block it.",
  "long": "Try to join your stones into six.",
  "closed": "Make five, and see.",
  "forbidden": "Try it: play where your lines cross.",
  "unblockable-four": "Make a four that cannot be blocked.",
};

function describeMove(game: Game, move: Point): string {
  return describeReasonedMove(move, reasonsFor(game, move), game.turn, game.settings.win);
}

function describeWrong({ game, goals: [goal] }: TutorialPlay, move: Point): string {
  const [name, other] = [formatPoint(move), opponent(game.turn)];
  const [threat] = goal === "stop" ? threatsOf(replay(game, [move]).game, other) : [];
  if (threat) {
    const made = isFour(threat) ? "five" : "an open four";
    return `After ${name}, ${capitalized(other)} makes ${made} at ${formatPoint(threat.points[0])}. Try again.`;
  }
  const deed = describeMove(game, move);
  return `${deed === name ? name : `${deed}, but that`} is not what is asked. Try again.`;
}

function noticeMessage(notice: TutorialNotice, state: TutorialPlay): Message {
  switch (notice.kind) {
    case "refused":
      return {
        text: describeRefusal(notice.refusal, state.game.settings),
        tone: isLessonDone(state) ? "plain" : "error",
      };
    case "wrong":
      return { text: describeWrong(state, notice.move), tone: "error" };
    case "hint":
      return { text: `Hint: ${formatPoint(notice.move)}` };
    case "answered": {
      const reply = `${capitalized(opponent(state.game.turn))} plays ${formatPoint(notice.reply)}.`;
      return { text: `Yes: ${describeMove(notice.before, notice.move)}. ${reply}`, tone: "good" };
    }
  }
}

function taskOf(state: TutorialPlay): Message {
  const { lessons, index, goals } = state;
  if (isLessonDone(state)) return { text: textOf(lessons[index]).moral, tone: "good" };
  return { text: `You are ${capitalized(lessons[index].game.turn)}. ${TASKS[goals[0]]}` };
}

function pictureOf(state: TutorialPlay): BoardPicture {
  const { game, notice } = state;
  const threats = state.goals[0] === "stop" ? threatsOf(game, opponent(game.turn)) : [];
  return {
    game,
    isPlayable: !isLessonDone(state),
    alarm: notice?.kind === "refused" ? notice.refusal.stones : threats.flatMap(({ stones }) => stones),
    hint: notice?.kind === "hint" ? notice.move : null,
  };
}

function placeOf({ lessons, index }: TutorialPlay): string {
  return `Lesson ${index + 1} of ${lessons.length}`;
}

/** Where every key has a button, no sentence names one. */
export function tutorialView(state: TutorialPlay, { hasButtons = false } = {}): TutorialView {
  const { lessons, index, game, notice } = state;
  const [isDone, isLast] = [isLessonDone(state), isLastLesson(state)];
  const { title, teaching } = textOf(lessons[index]);
  const said = notice && noticeMessage(notice, state);
  const next = isLast ? TUTORIAL_END : !hasButtons && "Press Enter for the next lesson.";
  const onward = [said?.text, next].filter(Boolean).join(" ");
  const howTo = hasButtons ? HOW_TO_POINT : HOW_TO_PLAY;
  return {
    board: pictureOf(state),
    place: placeOf(state),
    rules: `${game.settings.rules} rules`,
    title,
    teaching,
    color: lessons[index].game.turn,
    task: taskOf(state),
    status: isDone ? { text: onward, tone: "notable" } : said ?? { text: index === 0 ? howTo : "", tone: "muted" },
  };
}

/** What to say of a state: all of a lesson that has just begun, and otherwise what has changed. */
export function narrateTutorial(state: TutorialPlay, before?: TutorialPlay): Block[] {
  const { lessons, index, game, notice } = state;
  const { title, teaching } = textOf(lessons[index]);
  const board = { kind: "board", game, alarm: pictureOf(state).alarm } as const;
  const paragraph = (text: string): Block => ({ kind: "paragraph", text });
  if (lessons !== before?.lessons) {
    const heading = `${placeOf(state)}, ${game.settings.rules} rules: ${title}`;
    return [...before ? [""] : [], heading, paragraph(teaching), board, taskOf(state).text];
  }
  return [
    ...game !== before.game ? [board] : [],
    ...notice ? [noticeMessage(notice, state).text] : [],
    ...state.goals !== before.goals ? [paragraph(taskOf(state).text)] : [],
  ];
}
