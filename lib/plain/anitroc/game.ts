import { DICE_COUNT } from "../../anitroc/scoring.ts";
import { type DicePlay, isHumansTurn, keyboardActor } from "../../play/anitroc/game.ts";
import { type DiceSession, diceSession } from "../../play/anitroc/game_session.ts";
import type { Autosave } from "../../play/game_store.ts";
import type { Services } from "../../play/services.ts";
import {
  concludeDice,
  describeDiceRefusal,
  describeNotPositions,
  describeRepeatedPosition,
  DICE_WORDS,
  dicePrompt,
  introduceDice,
  narrateDice,
  narrateHint,
} from "../../present/anitroc/game_narration.ts";
import type { Block } from "../../present/document.ts";
import { Dialogue, type Reply } from "../dialogue.ts";

/** Plays or watches a game. Without `autosave` it is a new one. */
export async function playDiceInLines(services: Services, start: DicePlay, autosave?: Autosave): Promise<void> {
  const { host, dice: advisor } = services;
  const dialogue = new Dialogue(host);
  const session = diceSession(services, start, autosave);
  session.onChange((state, before) => dialogue.say(narrateDice(advisor, state, before)));
  try {
    dialogue.say(introduceDice(advisor, start));
    for (;;) {
      await session.settled();
      const reply = isHumansTurn(session.state) && await dialogue.ask(dicePrompt(session.state));
      if (!reply) break;
      dialogue.say(obey(services, session, reply));
    }
    dialogue.say(concludeDice(advisor, session.state));
  } finally {
    session.close();
  }
}

/** Returns what there is to say beyond the change that the line makes. */
function obey({ dice: advisor }: Services, session: DiceSession, { word, line }: Reply): readonly Block[] {
  const actor = keyboardActor(session.state);
  if (word === "help" || word === "?") return DICE_WORDS;
  if (word === "hint" || word === "coach") {
    session.dispatch({ type: word, actor });
    return word === "hint" ? narrateHint(advisor, session.state) : [];
  }
  const digits = [...line.replace(/[\s,;]/g, "")];
  if ((digits.length === 0 && line !== "") || !digits.every((digit) => digit >= "1" && digit <= `${DICE_COUNT}`)) {
    return [describeNotPositions(line)];
  }
  if (new Set(digits).size < digits.length) return [describeRepeatedPosition(line)];
  const refusal = session.dispatch({ type: "reroll", actor, positions: digits.map((digit) => Number(digit) - 1) });
  return refusal ? [describeDiceRefusal(refusal)] : [];
}
