import { isWatched } from "../../session/actor.ts";
import { Conversation } from "../../ui/line/conversation.ts";
import type { Dialogue } from "../../ui/line/dialogue.ts";
import { describeNotAMove } from "../../ui/phrases.ts";
import type { Destination, GameDestination } from "../destination.ts";
import { GameController } from "./commands.ts";
import type { GomokuPlay } from "./model/game.ts";
import { gomokuSession } from "./model/session.ts";
import { boardOf, gamePrompt, introduceGame, narrateGame } from "./view/narration.ts";

export function playInLines(
  dialogue: Dialogue,
  { saved, autosave }: GameDestination,
): Promise<Destination | undefined> {
  const conversation = new Conversation<GomokuPlay>(dialogue);
  const session = gomokuSession(dialogue.services, saved.state as GomokuPlay, { autosave });
  return conversation.run(new GameController(conversation, session), {
    introduce: introduceGame,
    narrate: narrateGame,
    prompt: (state) => isWatched(state.seats) ? undefined : gamePrompt(state),
    board: (state, focus) => [{ ...boardOf(state), focus }],
    typing: [["h8", "play on a point: its column letter and row number"]],
    describeMisreading: describeNotAMove,
  });
}
