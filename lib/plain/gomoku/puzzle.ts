import { parsePoint } from "../../gomoku/coordinates.ts";
import { treeOf } from "../../gomoku/tree.ts";
import { leave, type PuzzleSession, puzzleSession, SOLVER, startPuzzle } from "../../play/gomoku/puzzle.ts";
import { type Course, onward } from "../../play/gomoku/puzzle_course.ts";
import { numberOf } from "../../play/gomoku/puzzle_list.ts";
import type { Services } from "../../play/services.ts";
import { describeNotAMove } from "../../present/gomoku/game_narration.ts";
import { colorAndLetter } from "../../present/gomoku/phrases.ts";
import { introducePuzzle, narratePuzzle, PUZZLE_WORDS } from "../../present/gomoku/puzzle.ts";
import { STUDY_NAMES } from "../../present/gomoku/study_links.ts";
import { Dialogue } from "../dialogue.ts";

/** Returns false if the player has left. */
async function playPuzzle(services: Services, dialogue: Dialogue, session: PuzzleSession): Promise<boolean> {
  session.onChange((state, before) => dialogue.say(narratePuzzle(state, before)));
  dialogue.say(introducePuzzle(session.state));
  while (session.state.phase !== "solved") {
    const reply = await dialogue.ask(colorAndLetter(session.state.color));
    if (!reply || reply.word === "next") return reply !== undefined;
    const { word, line } = reply;
    const point = parsePoint(line);
    if (point) session.dispatch({ type: "move", actor: SOLVER, point });
    else if (word === "hint" || word === "restart") session.dispatch({ type: word, actor: SOLVER });
    else if (word === "study") {
      const { studyTreeInLines } = await import("./study.ts");
      session.dispatch({ type: "peek", actor: SOLVER });
      const { cursor: { game }, puzzle } = session.state;
      const title = STUDY_NAMES.puzzle(numberOf(puzzle));
      await studyTreeInLines(services, dialogue, treeOf(game), { title, at: Infinity });
      dialogue.say([{ kind: "board", game }]);
    } else dialogue.say([word === "help" ? PUZZLE_WORDS : describeNotAMove(line, PUZZLE_WORDS)]);
    await session.settled();
  }
  return true;
}

export async function playPuzzlesInLines(services: Services, first: Course): Promise<void> {
  const dialogue = new Dialogue(services);
  for (let course = first;;) {
    const session = puzzleSession(services, startPuzzle(course));
    const goesOn = await playPuzzle(services, dialogue, session);
    course = onward(leave(session));
    if (!goesOn) return;
    dialogue.say([""]);
  }
}
