import { describeTask, nextUnsolved, puzzleMachine, type PuzzlePlay, PUZZLES, startPuzzle } from "../play/puzzle.ts";
import { Session } from "../play/session.ts";
import { formatPoint, parsePoint } from "../gomoku/coordinates.ts";
import { diagram } from "../records/diagram.ts";
import { describeSettings } from "../gomoku/wording.ts";
import type { Surroundings } from "../surroundings.ts";
import { capitalized, quoted } from "../text.ts";
import { Dialogue } from "./dialogue.ts";

const HELP = "Type a point like h8, or hint, restart, next or quit. Any move that provably still wins is accepted.";

function narrate({ game, phase, notice, hint }: PuzzlePlay, before: PuzzlePlay): string[] {
  return [
    ...game !== before.game && phase !== "checking" && !notice?.isRefusal ? diagram(game) : [],
    ...notice && notice !== before.notice ? [notice.text] : [],
    ...hint && before.phase === "hinting" ? [`Hint: ${formatPoint(hint)}`] : [],
  ];
}

/** Returns false if the player has left. */
async function playPuzzle({ advisor, store }: Surroundings, dialogue: Dialogue, index: number): Promise<boolean> {
  const start = startPuzzle(PUZZLES[index]);
  const { puzzle, game } = start;
  dialogue.say(
    `Puzzle ${index + 1} of ${PUZZLES.length}, ${puzzle.grade}: ${describeSettings(game.settings)}.`,
    ...diagram(game),
    describeTask(start),
  );
  const session = new Session(start, puzzleMachine(advisor), (state, before) => {
    if (state.phase === "solved") store.markSolved(puzzle.id);
    for (const line of narrate(state, before)) dialogue.say(line);
  });
  while (session.state.phase !== "solved") {
    const reply = await dialogue.ask(`${capitalized(game.turn)} (${game.turn === "black" ? "X" : "O"})`);
    if (!reply || reply.word === "next") return reply !== undefined;
    const { word, line } = reply;
    const point = parsePoint(line);
    if (point) session.dispatch({ type: "move", point });
    else if (word === "hint" || word === "restart") session.dispatch({ type: word });
    else dialogue.say(word === "help" ? HELP : `${quoted(line)} is not a move. ${HELP}`);
    await session.settled();
  }
  return true;
}

export async function playPuzzlesInLines(surroundings: Surroundings, first: number): Promise<void> {
  const dialogue = new Dialogue(surroundings.host);
  for (let index = first; await playPuzzle(surroundings, dialogue, index);) {
    index = nextUnsolved(surroundings.store.solvedPuzzles(), index);
    dialogue.say("");
  }
}
