import { COMBINATIONS } from "../../anitroc/scoring.ts";
import { table } from "../../ui/document.ts";
import { Conversation } from "../../ui/line/conversation.ts";
import type { Dialogue } from "../../ui/line/dialogue.ts";
import type { Destination, GameDestination } from "../destination.ts";
import { DiceController } from "./commands.ts";
import { type DicePlay, hasBotEndedRound, isHumansTurn, isSolved } from "./model/game.ts";
import { type DiceSession, diceSession } from "./model/session.ts";
import {
  concludeDice,
  describeNotPositions,
  dicePrompt,
  GO_ON_PROMPT,
  introduceDice,
  narrateDice,
} from "./view/narration.ts";

export function playDiceInLines(
  dialogue: Dialogue,
  { saved, autosave }: GameDestination,
): Promise<Destination | undefined> {
  const { host, dice: advisor } = dialogue.services;
  const conversation = new Conversation<DicePlay>(dialogue);
  const session = diceSession(dialogue.services, saved.state as DicePlay, autosave);
  return conversation.run(new DiceController(conversation, session), {
    introduce: (state) => introduceDice(advisor, state),
    narrate: (state, before) => narrateDice(advisor, state, before),
    between: () => !host.isInteractive || pauseBetweenBotRounds(session, dialogue),
    prompt: (state) => isHumansTurn(state) ? dicePrompt(state) : undefined,
    typing: [["1 3 5", "reroll the dice in these positions; an empty line stops"]],
    notes: [table(COMBINATIONS.map(({ name, points }) => [`  ${name}`, `${points}`]), "lr")],
    describeMisreading: describeNotPositions,
    conclude: (state) => concludeDice(advisor, state),
  });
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
