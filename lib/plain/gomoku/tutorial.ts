import { parsePoint } from "../../gomoku/coordinates.ts";
import { RULE_SET_NAMES } from "../../gomoku/rules/rule_sets.ts";
import { isLastLesson, isLessonDone, type TutorialPlay, tutorialSession } from "../../play/gomoku/tutorial.ts";
import type { Services } from "../../play/services.ts";
import { describeNotAMove } from "../../present/gomoku/game_narration.ts";
import { colorAndLetter } from "../../present/gomoku/phrases.ts";
import { narrateTutorial, RULES_WORDS, TUTORIAL_END_IN_LINES, TUTORIAL_WORDS } from "../../present/gomoku/tutorial.ts";
import { Dialogue } from "../dialogue.ts";

export async function playTutorialInLines(services: Services, start: TutorialPlay): Promise<void> {
  const dialogue = new Dialogue(services);
  const session = tutorialSession(services.store, start);
  session.onChange((state, before) => dialogue.say(narrateTutorial(state, before)));
  dialogue.say([TUTORIAL_WORDS, "", ...narrateTutorial(start)]);
  while (true) {
    const reply = await dialogue.ask(colorAndLetter(session.state.game.turn));
    if (!reply) return;
    const { word, rest, line } = reply;
    const [point, rules] = [parsePoint(line), RULE_SET_NAMES.find((name) => name === rest.toLowerCase())];
    if (point) session.dispatch({ type: "move", point });
    else if (word === "hint" || word === "restart" || word === "back") session.dispatch({ type: word });
    else if (word === "rules" && rules) session.dispatch({ type: "rules", rules });
    else if (word === "rules") dialogue.say([RULES_WORDS]);
    else if (word !== "next") dialogue.say([word === "help" ? TUTORIAL_WORDS : describeNotAMove(line, TUTORIAL_WORDS)]);
    if (word !== "next" && !isLessonDone(session.state)) continue;
    if (isLastLesson(session.state)) return dialogue.say(["", TUTORIAL_END_IN_LINES]);
    session.dispatch({ type: "next" });
  }
}
