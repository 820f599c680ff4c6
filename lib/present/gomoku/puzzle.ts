/** What is said of a puzzle, on a screen and in lines. */
import type { Color } from "../../gomoku/board.ts";
import { formatPoint } from "../../gomoku/coordinates.ts";
import type { Settings } from "../../gomoku/settings.ts";
import { describeRefusal, describeSettings } from "../../gomoku/wording.ts";
import type { PuzzleNotice, PuzzlePlay } from "../../play/gomoku/puzzle.ts";
import { countSolved, PUZZLES } from "../../play/gomoku/puzzle_list.ts";
import { capitalized } from "../../text.ts";
import { type Block, table } from "../document.ts";
import { type Help, HELP_AND_QUIT, type KeyHint, LEAVE_HELP, type Message } from "../message.ts";
import { BOARD_HELP, type BoardPicture } from "./board.ts";
import { askForPoint, describeHint, type Heading, headingOf, movesToWin } from "./phrases.ts";
import { STUDY_HELP, STUDY_KEY } from "./study_links.ts";

export interface PuzzleView {
  readonly board: BoardPicture;
  readonly heading: Heading;
  readonly color: Color;
  readonly task: string;
  readonly grade: string;
  readonly tally: string;
  /** One for each puzzle in the list. */
  readonly puzzles: readonly { readonly isSolved: boolean; readonly isCurrent: boolean }[];
  readonly status: Message;
  readonly keys: readonly KeyHint[];
}

const WHAT_COUNTS = "Any move that provably still wins is accepted.";

export const PUZZLES_SUMMARY = "find the forced win";
export const PUZZLE_WORDS = `${askForPoint("hint, restart, study, next or quit")} ${WHAT_COUNTS}`;

export const PUZZLE_HELP: Help = {
  title: "Puzzle keys",
  keys: [
    ...BOARD_HELP,
    ["t", "hint"],
    ["u", "start the puzzle again"],
    ["<  >", "the previous or next puzzle"],
    STUDY_HELP,
    LEAVE_HELP,
  ],
  note: `${WHAT_COUNTS} The bot defends as long as it can.`,
};

function describeTask({ index, color }: PuzzlePlay): string {
  return `${capitalized(color)} to play and win in ${movesToWin(PUZZLES[index].winIn)}.`;
}

function noticeMessage(notice: PuzzleNotice, settings: Settings): Message {
  switch (notice.kind) {
    case "refused":
      return { text: describeRefusal(notice.refusal, settings), tone: "error" };
    case "unproved":
      return {
        text: `No forced win follows ${formatPoint(notice.move)} that can be proved. Try again.`,
        tone: "error",
      };
    case "defended": {
      const [move, reply] = [notice.move, notice.reply].map(formatPoint);
      return {
        text: `${move} wins. The reply is ${reply}; at most ${movesToWin(notice.winIn)} to go.`,
        tone: "notable",
      };
    }
    case "solved":
      return { text: "Solved!", tone: "notable" };
  }
}

export function puzzleView(state: PuzzlePlay): PuzzleView {
  const { index, color, cursor: { game }, phase, hint, notice, solved } = state;
  const task = describeTask(state);
  const isThinking = phase === "checking" || phase === "hinting";
  const keys: KeyHint[] = phase === "solved" ? [["Enter", "next puzzle"]] : [["t", "hint"], ["u", "again"]];
  return {
    board: {
      game,
      isPlayable: phase === "solving",
      alarm: notice?.kind === "refused" ? notice.refusal.stones : [],
      hint,
    },
    heading: headingOf(`PUZZLE ${index + 1}`, game.settings),
    color,
    task,
    grade: `Grade: ${PUZZLES[index].grade}`,
    tally: `Solved ${countSolved(solved)} of ${PUZZLES.length}`,
    puzzles: PUZZLES.map(({ id }, other) => ({ isSolved: solved.has(id), isCurrent: other === index })),
    status: notice
      ? noticeMessage(notice, game.settings)
      : { text: hint ? describeHint(hint) : isThinking ? "Thinking..." : task },
    keys: [...keys, ["<", "previous"], [">", "next"], STUDY_KEY, ...HELP_AND_QUIT],
  };
}

export function introducePuzzle(state: PuzzlePlay): Block[] {
  const { index, cursor: { game } } = state;
  return [
    `Puzzle ${index + 1} of ${PUZZLES.length}, ${PUZZLES[index].grade}: ${describeSettings(game.settings)}.`,
    { kind: "board", game },
    describeTask(state),
  ];
}

/** What to say of a change of state. A move is not shown until it has been found to win. */
export function narratePuzzle({ cursor: { game }, phase, notice, hint }: PuzzlePlay, before: PuzzlePlay): Block[] {
  const showsBoard = game !== before.cursor.game && phase !== "checking" && notice?.kind !== "unproved";
  return [
    ...showsBoard ? [{ kind: "board", game } as const] : [],
    ...notice && notice !== before.notice ? [noticeMessage(notice, game.settings).text] : [],
    ...hint && before.phase === "hinting" ? [describeHint(hint)] : [],
  ];
}

export function listPuzzles(solved: ReadonlySet<string>): Block {
  const rows = PUZZLES.map(({ id, grade, rules, winIn }, index) => [
    `${index + 1}`,
    grade,
    rules,
    movesToWin(winIn),
    solved.has(id) ? "solved" : "",
  ]);
  return table(rows, "rllrl");
}
