import { parsePoint } from "../../gomoku/coordinates.ts";
import { parseStep } from "../../gomoku/opening/notation.ts";
import { isWatched } from "../../play/actor.ts";
import type { Autosave } from "../../play/game_store.ts";
import { decisionOf, type GomokuPlay, keyboardActor } from "../../play/gomoku/game.ts";
import { type GomokuSession, gomokuSession } from "../../play/gomoku/game_session.ts";
import { type BareChoice, type GomokuAction, keyboardAction } from "../../play/gomoku/game_update.ts";
import type { Services } from "../../play/services.ts";
import type { Block } from "../../present/document.ts";
import { recordOf } from "../../play/gomoku/game_record.ts";
import { describeClocks } from "../../present/gomoku/game.ts";
import {
  boardOf,
  describeNotAMove,
  gamePrompt,
  gameWords,
  introduceGame,
  narrateGame,
} from "../../present/gomoku/game_narration.ts";
import { studyOfGame } from "../../present/gomoku/study_links.ts";
import { Dialogue, type Reply } from "../dialogue.ts";

const ONE_WORD_ACTIONS: readonly BareChoice[] = [
  "undo",
  "redo",
  "hint",
  "sides",
  "resign",
  "pass",
  "draw",
  "decline",
  "coach",
  "why",
  "retry",
];
const ANSWERS_TO_COACH = new Map<string, BareChoice>([["yes", "undo"], ["y", "undo"], ["no", "play-on"], [
  "n",
  "play-on",
]]);

/** Plays or watches a game. Without `autosave` it is a new one. */
export async function playGomokuInLines(
  services: Services,
  start: GomokuPlay,
  autosave?: Autosave,
  dialogue = new Dialogue(services),
): Promise<void> {
  const session = gomokuSession(services, start, { autosave });
  session.onChange((state, before) => dialogue.announce(narrateGame(state, before), gamePrompt(state)));
  try {
    dialogue.say(introduceGame(session.state));
    for (;;) {
      await session.settled();
      const reply = !isWatched(session.state.seats) && await dialogue.ask(gamePrompt(session.state));
      if (!reply) return;
      dialogue.say(
        await (reply.word === "study" ? study(services, session, dialogue) : obey(services, session, reply)),
      );
    }
  } finally {
    session.close();
  }
}

async function study(services: Services, session: GomokuSession, dialogue: Dialogue): Promise<Block[]> {
  session.dispatch(keyboardAction(session.state, "review"));
  session.dispatch({ type: "pause" });
  const { studyTreeInLines } = await import("./study.ts");
  const options = studyOfGame(session);
  await studyTreeInLines(services, dialogue, recordOf(session.state), options);
  session.dispatch({ type: "resume" });
  return [boardOf(session.state)];
}

/** Under an opening rule `swap` is always the opening's. Without one it changes sides with the bot. */
function actionOf(state: GomokuPlay, line: string): GomokuAction | undefined {
  const actor = keyboardActor(state);
  const typed = line.toLowerCase();
  const point = parsePoint(typed.replace(/^([a-z]{1,3})\s+/, "$1"));
  if (point) return { type: "move", actor, point };
  if (typed === "swap" && !state.opening) return keyboardAction(state, "sides");
  // With no offer to accept, the refusal is the same as with none to decline.
  if (typed === "accept") return keyboardAction(state, state.drawOffer === null ? "decline" : "draw");
  const answer = state.coaching?.kind === "warning" ? ANSWERS_TO_COACH.get(typed) : undefined;
  const type = answer ?? ONE_WORD_ACTIONS.find((type) => type === typed);
  if (type) return keyboardAction(state, type);
  // What is due needs no word before it.
  const step = parseStep(typed) ?? (typed === "" ? undefined : parseStep(`${decisionOf(state)?.kind} ${typed}`));
  return step && { type: "step", actor, step };
}

/** Returns what there is to say beyond the change that the line makes. */
async function obey(
  { host, advisor }: Services,
  session: GomokuSession,
  { word, rest, line }: Reply,
): Promise<Block[]> {
  const { state } = session;
  const action = actionOf(state, line);
  if (action) session.dispatch(action);
  else if (word === "save") {
    const { writeRecordFile } = await import("../../play/gomoku/record_file.ts");
    session.dispatch({ type: "filed", result: writeRecordFile(host, recordOf(state), rest) });
  } else if (word === "board" && (rest === "" || parsePoint(rest))) {
    return [{ ...boardOf(state), focus: parsePoint(rest) }];
  } else if (word === "clock" && state.clock) {
    session.dispatch({ type: "tick" });
    return [describeClocks(session.state)!];
  } else if (word === "review") {
    session.dispatch(keyboardAction(state, "review"));
    session.dispatch({ type: "pause" });
    const [{ reviewGame }, { reviewReport }] = await Promise.all([
      import("../../play/gomoku/review.ts"),
      import("../../present/gomoku/review_report.ts"),
    ]);
    const review = await reviewGame(recordOf(session.state), advisor);
    session.dispatch({ type: "resume" });
    return reviewReport(review);
  } else return word === "help" || word === "?" ? gameWords(state) : [describeNotAMove(line)];
  return [];
}
