import { DICE_COUNT } from "../../anitroc/scoring.ts";
import { type DicePlay, hasBotEndedRound, isHumansTurn, isSolved, keyboardActor } from "../../play/anitroc/game.ts";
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
  GO_ON_PROMPT,
  introduceDice,
  narrateDice,
  narrateHint,
} from "../../present/anitroc/game_narration.ts";
import type { Block } from "../../present/document.ts";
import { Dialogue, type Reply } from "../dialogue.ts";

/** Plays or watches a game. Without `autosave` it is a new one. */
export async function playDiceInLines(services: Services, start: DicePlay, autosave?: Autosave): Promise<void> {
  const { host, dice: advisor } = services;
  const dialogue = new Dialogue(services);
  const session = diceSession(services, start, autosave);
  session.onChange((state, before) => dialogue.say(narrateDice(advisor, state, before)));
  try {
    dialogue.say(introduceDice(advisor, start));
    for (;;) {
      if (host.isInteractive && !await pauseBetweenBotRounds(session, dialogue)) break;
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

/** Lets a bot that plays on alone do so a round at a time. Returns false if the player quits meanwhile. */
async function pauseBetweenBotRounds(session: DiceSession, dialogue: Dialogue): Promise<boolean> {
  const isBotsTurn = (): boolean => !session.state.game.isOver && !isHumansTurn(session.state);
  while (isBotsTurn() && isSolved(session.state)) {
    if (hasBotEndedRound(session.state) && !await dialogue.ask(GO_ON_PROMPT)) return false;
    session.step();
  }
  return true;
}

/** Returns what there is to say beyond the change that the line makes. */
function obey({ host, dice: advisor }: Services, session: DiceSession, { word, line }: Reply): readonly Block[] {
  const actor = keyboardActor(session.state);
  if (session.state.isAskingToStop) {
    const isYes = /^y(es)?$/i.test(line);
    session.dispatch(isYes ? { type: "reroll", actor, positions: [] } : { type: "resume", actor });
    if (isYes || /^(no?)?$/i.test(line)) return [];
  }
  // Lines from a pipe or a file were written beforehand, and cannot answer a question.
  if (line === "" && host.isInteractive) {
    session.dispatch({ type: "stop", actor });
    return [];
  }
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
