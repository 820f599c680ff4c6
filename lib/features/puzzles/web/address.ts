/** A puzzle's address: its number or a missed win's id, the choice that the next one is taken from, and the attempt. */
import { ignoringFailure } from "../../../failure.ts";
import { COLORS } from "../../../gomoku/board.ts";
import type { Place, Tab } from "../../../ui/web/screen.ts";
import { type Course, currentOf } from "../model/course.ts";
import { nameOfPuzzle } from "../model/list.ts";
import { type PuzzlePlay, type PuzzleSession, puzzleSession, resumePuzzle, SOLVER } from "../model/puzzle.ts";
import { courseFor } from "../store.ts";
import { choiceOf } from "../view/choice.ts";
import { type Attempt, withAttempt } from "./attempt.ts";

export function addressOfCourse(course: Course): string {
  const query = new URLSearchParams(Object.entries(course.choice).filter(([, value]) => value));
  return `/puzzles/${nameOfPuzzle(currentOf(course))}${query.size > 0 ? `?${query}` : ""}`;
}

/** A move that was just taken back is kept, so that what was said of it is said again. */
export function addressOfPuzzle({ course, puzzle, cursor, notice, phase, hint }: PuzzlePlay): string {
  // A line may have been turned to suit a move, so it begins again.
  if (puzzle.source === "repertoire") return addressOfCourse(course);
  const wrong = notice?.kind === "unproved" || notice?.kind === "refuted" ? [notice.move] : [];
  const moves = [...cursor.game.moves.slice(puzzle.game().moves.length), ...wrong];
  return withAttempt(addressOfCourse(course), { moves, hints: phase === "hinting" ? 1 : Math.min(2, hint.length) });
}

/** A last move that has no reply is judged again. That costs nothing twice, since only a first result is kept. */
export async function sessionAt(tab: Tab, course: Course, { moves, hints }: Attempt): Promise<PuzzleSession> {
  const start = resumePuzzle(course, moves);
  const session = puzzleSession(tab.services, start);
  tab.onClose(() => session.close());
  const rest = moves.slice(start.cursor.game.moves.length - start.puzzle.game().moves.length);
  if (rest.length === 1) session.dispatch({ type: "move", actor: SOLVER, point: rest[0] });
  if (hints >= 1) session.dispatch({ type: "hint", actor: SOLVER });
  if (hints >= 2) {
    await session.settled();
    session.dispatch({ type: "hint", actor: SOLVER });
  }
  return session;
}

/** A choice that has no puzzles is dropped. */
export async function courseAt({ services }: Tab, { parts: { name }, query }: Place): Promise<Course> {
  const [search, figure, study] = ["search", "figure", "study"].map((field) => query.get(field) ?? undefined);
  const themed = choiceOf({ theme: query.get("theme") ?? "", rules: query.get("rules") ?? "" });
  const choice = { ...themed, search, figure, study, color: COLORS.find((color) => color === query.get("color")) };
  return await courseFor(services, choice, name).catch((
    error,
  ) => (ignoringFailure(error), courseFor(services, {}, name)));
}
