/** What is said of a puzzle, on a screen and in lines. */
import { type Color, opponent, type Point } from "../../../gomoku/board.ts";
import { formatPoint, formatPoints } from "../../../gomoku/coordinates.ts";
import type { Game } from "../../../gomoku/game.ts";
import { reasonsFor } from "../../../gomoku/move_reasons.ts";
import { describeRefusal, describeRules, describeSettings } from "../../../gomoku/wording.ts";
import type { Message } from "../../../session/message.ts";
import { capitalized, formatSigned, plural } from "../../../text.ts";
import type { BoardPicture, Sign } from "../../../ui/board.ts";
import type { Block } from "../../../ui/document.ts";
import { type Heading, headingOf, movesToWin } from "../../../ui/phrases.ts";
import { describeReasonedMove, describeReasons } from "../../../ui/reasons.ts";
import { daysUntilDue, puzzlesFor, THEME_CHOICES } from "../model/course.ts";
import { countSolved, numberOf, PUZZLES } from "../model/list.ts";
import type { PuzzleNotice, PuzzlePlay } from "../model/puzzle.ts";
import { ratingOf } from "../model/rating.ts";
import type { Puzzle } from "../model/row.ts";
import { gradeOf, THEME_NAMES } from "./choice.ts";

export interface ThemeTally {
  readonly name: string;
  readonly count: string;
  readonly share: number;
  readonly isChosen: boolean;
}

export interface PuzzleView {
  readonly board: BoardPicture;
  readonly heading: Heading;
  readonly color: Color;
  readonly task: string;
  /** Its theme and how hard it is. */
  readonly about: readonly string[];
  readonly rules: string;
  readonly rating: string;
  readonly tally: string;
  /** How many are solved of each theme that has any, under the chosen rules. */
  readonly themes: readonly ThemeTally[];
  readonly status: Message;
}

export function puzzleTitle(puzzle: Puzzle): string {
  const missed = puzzle.theme === "defend" ? "A missed defence" : "A missed win";
  return puzzle.source
    ? { missed, problems: "A problem", repertoire: "Repertoire" }[puzzle.source]
    : `Puzzle ${numberOf(puzzle)}`;
}

function describeTask({ puzzle: { theme, winIn, source }, color }: PuzzlePlay): string {
  const [own, other] = [color, opponent(color)].map(capitalized);
  if (source === "repertoire") return `Play ${own}'s moves from your study.`;
  if (theme !== "defend") return `${own} to play and win in ${movesToWin(winIn)}.`;
  return source === "missed"
    ? `${own} to play, and leave ${other} no forced win.`
    : `${own} to play and hold. ${other} threatens to win in ${movesToWin(winIn)}.`;
}

function describeKind({ puzzle, color, course: { progress } }: PuzzlePlay): string[] {
  const { source, origin, played } = puzzle;
  const days = daysUntilDue(puzzle, progress);
  return [
    ...source
      ? [`From ${origin ?? "one of your games"}`]
      : [`Theme: ${THEME_NAMES[puzzle.theme]}`, `Grade: ${gradeOf(puzzle)}, rated ${puzzle.rating}`],
    ...played ? [`${origin ? capitalized(color) : "You"} played ${formatPoint(played)} here`] : [],
    ...days === undefined ? [] : [
      days === 0
        ? "It is due for another try"
        : `It comes back ${days === 1 ? "tomorrow" : `in ${plural(days, "day")}`}`,
    ],
  ];
}

function describeRating({ course, ratingChange }: PuzzlePlay): string {
  const change = ratingChange ? ` (${formatSigned(ratingChange)})` : "";
  return `Your rating: ${ratingOf(course.progress.results)}${change}`;
}

/** ": it makes a four", or nothing for a quiet move. */
function because(game: Game, move: Point): string {
  const clause = describeReasons(reasonsFor(game, move), game.turn, game.settings.win);
  return clause && `: it ${clause}`;
}

function noticeMessage(notice: PuzzleNotice, { color, cursor }: PuzzlePlay): Message {
  if (notice.kind === "refused") return { text: describeRefusal(notice.refusal, cursor.game.settings), tone: "error" };
  if (notice.kind === "solved") return { text: "Solved!", tone: "notable" };
  const [move, other] = [formatPoint(notice.move), capitalized(opponent(color))];
  switch (notice.kind) {
    case "follows":
      return { text: `Yes, ${move}. ${other} plays ${formatPoint(notice.reply)}.`, tone: "notable" };
    case "completes":
      return { text: `Yes, ${move}. That is the end of the line.`, tone: "notable" };
    case "other-line":
      return { text: `${move} is in your study too, but this line has another move.` };
    case "strays":
      return { text: `${move} is not what your study plays here. Try again.`, tone: "error" };
    case "hopeless":
      return {
        text: `${move} is the best that was found, but a longer search shows that it loses too.`,
        tone: "notable",
      };
    case "unproved":
      return { text: `No forced win follows ${move} that can be proved. Try again.`, tone: "error" };
    case "refuted": {
      const win = `${other} wins in at most ${movesToWin(notice.plies)}, starting with ${formatPoint(notice.reply)}`;
      return { text: `After ${move}, ${win}. Try again.`, tone: "error" };
    }
    case "delays":
      return { text: `${move} only gains time: after ${formatPoint(notice.reply)}, ${other} still threatens to win.` };
    case "holds": {
      const result = notice.isProved ? `${other} has no win by threats` : `No win by threats can be found for ${other}`;
      return { text: `Solved! ${move} holds${because(notice.before, notice.move)}. ${result}.`, tone: "notable" };
    }
    case "defended": {
      const rest = `The reply is ${formatPoint(notice.reply)}; at most ${movesToWin(notice.proof.winIn!)} to go.`;
      return { text: `${move} wins${because(notice.before, notice.move)}. ${rest}`, tone: "notable" };
    }
  }
}

function describeHint({ hint, puzzle, cursor: { game } }: PuzzlePlay): string {
  if (puzzle.source === "repertoire") return `Your study has: ${formatPoints(hint)}`;
  if (hint.length > 1) return `The line, with the longest defence: ${formatPoints(hint)}`;
  return `Hint: ${describeReasonedMove(hint[0], reasonsFor(game, hint[0]), game.turn, game.settings.win)}`;
}

function signsOf({ hint, color }: PuzzlePlay): Sign[] {
  const line = hint.length > 1 ? hint : [];
  return line.map((point, ply) => ({ ...point, kind: ply % 2 === 0 ? color : opponent(color), text: `${ply + 1}` }));
}

function themesOf({ course: { choice, progress } }: PuzzlePlay): PuzzleView["themes"] {
  return THEME_CHOICES.flatMap((theme) => {
    const puzzles = puzzlesFor({ rules: choice.rules, theme }, progress);
    const solved = countSolved(progress.solved, puzzles);
    const [count, share] = [`${solved} of ${puzzles.length}`, solved / puzzles.length];
    return puzzles.length > 0 ? [{ name: THEME_NAMES[theme], count, share, isChosen: theme === choice.theme }] : [];
  });
}

export function puzzleView(state: PuzzlePlay): PuzzleView {
  const { puzzle, color, cursor: { game }, phase, hint, notice, course: { choice, choice: { rules }, progress } } =
    state;
  const task = describeTask(state);
  const isThinking = phase === "checking" || phase === "hinting";
  const isPicked = Boolean(choice.study ?? choice.search);
  const listed = isPicked
    ? puzzlesFor(choice, progress)
    : PUZZLES.filter((other) => other.rules === (rules ?? other.rules));
  const left = isPicked &&
    listed.filter((each) => (daysUntilDue(each, progress) ?? Number(progress.solved.has(each.id))) === 0).length;
  return {
    board: {
      game,
      isPlayable: phase === "solving",
      alarm: notice?.kind === "refused" ? notice.refusal.stones : [],
      hint: hint.length === 1 ? hint[0] : null,
      signs: signsOf(state),
    },
    heading: headingOf(puzzleTitle(puzzle).replace(/^A /, "").toUpperCase(), game.settings),
    color,
    task,
    about: describeKind(state),
    rules: describeRules(game.settings),
    rating: describeRating(state),
    tally: isPicked
      ? `${left} of ${listed.length} still to do today`
      : `Solved ${countSolved(progress.solved, listed)} of ${listed.length}${rules ? " (these rules)" : ""}`,
    themes: themesOf(state),
    status: notice
      ? noticeMessage(notice, state)
      : { text: hint.length > 0 ? describeHint(state) : isThinking ? "Thinking..." : task },
  };
}

export function introducePuzzle(state: PuzzlePlay): Block[] {
  const { puzzle, cursor: { game } } = state;
  const name = puzzle.source
    ? puzzleTitle(puzzle)
    : `Puzzle ${numberOf(puzzle)} of ${PUZZLES.length}, ${gradeOf(puzzle)}`;
  return [
    `${name}: ${describeSettings(game.settings)}.`,
    `${[...describeKind(state), describeRating(state)].join(". ")}.`,
    { kind: "board", game },
    describeTask(state),
  ];
}

/** What to say of a change of state. A move is not shown until it has been found to be right. */
export function narratePuzzle(state: PuzzlePlay, before: PuzzlePlay): Block[] {
  const { cursor: { game }, phase, notice, hint, ratingChange } = state;
  const isTakenBack = ["unproved", "refuted", "strays", "other-line"].includes(notice?.kind ?? "");
  const isNews = game !== before.cursor.game || (phase === "solved" && before.phase !== "solved");
  return [
    ...isNews && phase !== "checking" && !isTakenBack ? [{ kind: "board", game } as const] : [],
    ...notice && notice !== before.notice ? [noticeMessage(notice, state).text] : [],
    ...hint.length > 0 && hint !== before.hint ? [describeHint(state)] : [],
    ...ratingChange !== before.ratingChange ? [`${describeRating(state)}.`] : [],
  ];
}
