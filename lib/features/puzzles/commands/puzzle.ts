/** What can be asked of a puzzle. */
import type { Point } from "../../../gomoku/board.ts";
import { treeOf } from "../../../gomoku/tree.ts";
import { type Command, type Offer, offersOf } from "../../../session/command.ts";
import type { Help } from "../../../session/message.ts";
import { Controller, linkCommand, STUDY_COMMAND } from "../../controller.ts";
import { type Course, onward, stepped, withChoice } from "../model/course.ts";
import { numberOf } from "../model/list.ts";
import { type PuzzleAction, type PuzzlePlay, SOLVER } from "../model/puzzle.ts";
import { choiceForm } from "../view/choice.ts";
import { puzzleTitle } from "../view/puzzle.ts";

const isSolved = ({ state }: PuzzleController): boolean => state.phase === "solved";
const isOpen = (puzzle: PuzzleController): boolean => !isSolved(puzzle);
const SHOWS_ANSWER = `${STUDY_COMMAND.caution} It will show the answer.`;

// deno-fmt-ignore
export const PUZZLE_COMMANDS: readonly Command<PuzzleController, PuzzleAction>[] = [
  { id: "onward", label: "Next puzzle", keys: "Enter n", words: "", help: "", kind: "primary", when: isSolved,
    run: (puzzle) => puzzle.goOn(onward) },
  { id: "hint", label: "Hint", keys: "t", help: "a hint; again for the whole line", when: isOpen,
    action: { type: "hint", actor: SOLVER } },
  { id: "restart", label: "Again", keys: "u", help: "start the puzzle again", repeats: true,
    action: { type: "restart", actor: SOLVER } },
  { id: "skip", label: "Skip", keys: "n", words: "next", help: "skip to another puzzle that suits your rating",
    repeats: true, when: isOpen, caution: "Skip this puzzle?", run: (puzzle) => puzzle.goOn(onward) },
  { id: "previous-puzzle", label: "Previous in the list", keys: "< ,", short: "", words: "back", group: "steps",
    repeats: true, run: (puzzle) => puzzle.goOn((course) => stepped(course, -1)) },
  { id: "next-puzzle", label: "Next in the list", keys: "> .", short: "", words: "on", group: "steps", repeats: true,
    run: (puzzle) => puzzle.goOn((course) => stepped(course, 1)) },
  { id: "themes", label: "Themes", keys: "Tab c", operand: "THEME RULES", help: "choose a theme and rules", repeats: true,
    run: (puzzle) => puzzle.port.fill(choiceForm(puzzle.state.course), (choice) =>
      puzzle.goOn((course) => withChoice(course, choice))) },
  { id: "problems", label: "Your problems", keys: "F", short: "", help: "your own problems, and importing more", group: "more", repeats: true,
    run: ({ port }) => port.open({ to: "catalog", name: "problems" }) },
  { ...linkCommand<PuzzleController>(({ state }) => state.puzzle.game(), ({ state: { puzzle } }) => puzzle.source ? "" : `&number=${numberOf(puzzle)}`),
    group: "more", has: ({ state }) => state.puzzle.source !== "repertoire" },
  { ...STUDY_COMMAND, confirm: (puzzle) => isOpen(puzzle) ? SHOWS_ANSWER : undefined, run: (puzzle) => puzzle.study() },
];

export class PuzzleController extends Controller<PuzzlePlay, PuzzleAction> {
  offers(): Offer[] {
    return offersOf<PuzzleAction, PuzzleController>(PUZZLE_COMMANDS, this);
  }

  help(): Omit<Help, "keys"> {
    const note = "Any move that provably still wins is accepted, and so is any defence that holds. " +
      "Your rating rises when you solve a new puzzle with no wrong move and no help.";
    return { title: "Puzzle keys", note };
  }

  position(): readonly unknown[] {
    return [this.state.cursor.game];
  }

  override pick(point: Point): void {
    this.dispatch({ type: "move", actor: SOLVER, point });
  }

  override close(isLeft = true): void {
    if (isLeft) this.dispatch({ type: "leave", actor: SOLVER });
    super.close();
  }

  goOn(next: (course: Course) => Course): unknown {
    this.close();
    return this.port.open({ to: "puzzle", course: next(this.state.course) }, { replaces: true });
  }

  study(): unknown {
    this.dispatch({ type: "peek", actor: SOLVER });
    const { cursor: { game }, puzzle } = this.state;
    return this.port.open({ to: "study", source: treeOf(game), title: puzzleTitle(puzzle), at: Infinity });
  }
}
