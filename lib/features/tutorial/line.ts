import { Conversation } from "../../ui/line/conversation.ts";
import type { Dialogue } from "../../ui/line/dialogue.ts";
import { askForPoint, colorAndLetter, describeNotAMove } from "../../ui/phrases.ts";
import { TutorialController } from "./commands.ts";
import { isLessonDone, type TutorialPlay } from "./model/tutorial.ts";
import { narrateTutorial, TUTORIAL_END_IN_LINES } from "./view/tutorial.ts";

export async function tutorialInLines(dialogue: Dialogue, start: TutorialPlay): Promise<void> {
  const conversation = new Conversation<TutorialPlay>(dialogue);
  const tutorial = new TutorialController(conversation, start);
  const next = await conversation.run(tutorial, {
    introduce: (state) => [askForPoint("hint, next, help or quit"), "", ...narrateTutorial(state)],
    narrate: narrateTutorial,
    between: () => !isLessonDone(tutorial.state) || tutorial.goOn(),
    prompt: ({ game }) => colorAndLetter(game.turn),
    board: ({ game }, focus) => [{ kind: "board", game, focus }],
    typing: [["b2", "play on a point"]],
    describeMisreading: describeNotAMove,
  });
  if (next) dialogue.say(["", TUTORIAL_END_IN_LINES]);
}
