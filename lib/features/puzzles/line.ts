import { Conversation } from "../../ui/line/conversation.ts";
import type { Dialogue } from "../../ui/line/dialogue.ts";
import { colorAndLetter, describeNotAMove } from "../../ui/phrases.ts";
import type { Destination } from "../destination.ts";
import { PuzzleController } from "./commands/puzzle.ts";
import { type Course, onward } from "./model/course.ts";
import { type PuzzlePlay, puzzleSession, startPuzzle } from "./model/puzzle.ts";
import { introducePuzzle, narratePuzzle } from "./view/puzzle.ts";

export function puzzleInLines(dialogue: Dialogue, course: Course): Promise<Destination | undefined> {
  const conversation = new Conversation<PuzzlePlay>(dialogue);
  const puzzle = new PuzzleController(conversation, puzzleSession(dialogue.services, startPuzzle(course)));
  return conversation.run(puzzle, {
    introduce: (state) => [...course.seen.length > 1 ? [""] : [], ...introducePuzzle(state)],
    narrate: narratePuzzle,
    between: () => puzzle.session.settled().then(() => puzzle.state.phase !== "solved" || puzzle.goOn(onward)),
    prompt: ({ color }) => colorAndLetter(color),
    board: ({ cursor: { game } }, focus) => [{ kind: "board", game, focus }],
    typing: [["h8", "play on a point"]],
    describeMisreading: describeNotAMove,
  });
}
