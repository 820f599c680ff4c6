import { parsePoint } from "../../gomoku/coordinates.ts";
import { isWatched } from "../../play/actor.ts";
import type { Autosave } from "../../play/game_store.ts";
import { type GomokuPlay, keyboardActor } from "../../play/gomoku/game.ts";
import { type GomokuSession, gomokuSession } from "../../play/gomoku/game_session.ts";
import { writeRecordFile } from "../../play/gomoku/record_file.ts";
import { reviewGame } from "../../play/gomoku/review.ts";
import type { Services } from "../../play/services.ts";
import type { Block } from "../../present/document.ts";
import { recordOf } from "../../present/gomoku/game.ts";
import {
  describeNotAMove,
  GAME_WORDS,
  gamePrompt,
  introduceGame,
  narrateGame,
} from "../../present/gomoku/game_narration.ts";
import { reviewReport } from "../../present/gomoku/review_report.ts";
import { Dialogue, type Reply } from "../dialogue.ts";

const ONE_WORD_ACTIONS = ["undo", "redo", "hint", "swap", "resign"] as const;

/** Plays or watches a game. Without `autosave` it is a new one. */
export async function playGomokuInLines(services: Services, start: GomokuPlay, autosave?: Autosave): Promise<void> {
  const dialogue = new Dialogue(services.host);
  const session = gomokuSession(services, start, { autosave });
  session.onChange((state, before) => dialogue.say(narrateGame(state, before)));
  try {
    dialogue.say(introduceGame(start));
    for (;;) {
      await session.settled();
      const reply = !isWatched(session.state.seats) && await dialogue.ask(gamePrompt(session.state));
      if (!reply) return;
      dialogue.say(await obey(services, session, reply));
    }
  } finally {
    session.close();
  }
}

/** Returns what there is to say beyond the change that the line makes. */
async function obey(
  { host, advisor }: Services,
  session: GomokuSession,
  { word, rest, line }: Reply,
): Promise<Block[]> {
  const { state } = session;
  const actor = keyboardActor(state);
  const point = parsePoint(line.replace(/^([a-z]{1,3})\s+/i, "$1"));
  const type = ONE_WORD_ACTIONS.find((type) => type === line.toLowerCase());
  if (point) session.dispatch({ type: "move", actor, point });
  else if (type) session.dispatch({ type, actor });
  else if (word === "save") session.dispatch({ type: "filed", result: writeRecordFile(host, recordOf(state), rest) });
  else if (word === "board" && (rest === "" || parsePoint(rest))) {
    return [{ kind: "board", game: state.cursor.game, focus: parsePoint(rest) }];
  } else if (word === "review") {
    session.dispatch({ type: "review", actor });
    return reviewReport(await reviewGame(recordOf(state), advisor));
  } else return [word === "help" || word === "?" ? GAME_WORDS : describeNotAMove(line)];
  return [];
}
