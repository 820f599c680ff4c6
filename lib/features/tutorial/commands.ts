/** What can be asked of the tutorial. */
import type { Point } from "../../gomoku/board.ts";
import { RULE_SET_NAMES } from "../../gomoku/rules/rule_sets.ts";
import { type Command, type Offer, offersOf } from "../../session/command.ts";
import type { Help } from "../../session/message.ts";
import { listed } from "../../text.ts";
import { Controller, type Port } from "../controller.ts";
import {
  isLastLesson,
  isLessonDone,
  type TutorialAction,
  type TutorialPlay,
  tutorialSession,
} from "./model/tutorial.ts";

const isDone = ({ state }: TutorialController): boolean => isLessonDone(state);
const goOn = (tutorial: TutorialController): unknown =>
  isLastLesson(tutorial.state) ? tutorial.port.open({ to: "menu" }) : tutorial.dispatch({ type: "next" });

// deno-fmt-ignore
export const TUTORIAL_COMMANDS: readonly Command<TutorialController, TutorialAction>[] = [
  { id: "onward", label: ({ state }) => isLastLesson(state) ? "Menu" : "Next lesson", keys: "Enter > .", words: "",
    help: "", kind: "primary", when: isDone, run: goOn },
  { id: "hint", label: "Hint", keys: "t", when: (tutorial) => !isDone(tutorial), action: { type: "hint" } },
  { id: "restart", label: "Again", keys: "u", help: "start the lesson again", action: { type: "restart" } },
  { id: "next", label: "Skip", keys: "> .", help: "the next lesson", when: (tutorial) => !isDone(tutorial), run: goOn },
  { id: "previous", label: "Back", keys: "< ,", words: "back", help: "the previous lesson", action: { type: "back" },
    when: ({ state }) => state.index > 0 },
  { id: "rules", label: "Other rules", keys: "Tab", operand: "NAME", help: `learn ${listed(RULE_SET_NAMES, "or")}`,
    group: "typed", repeats: true, action(_, name) {
      const rules = RULE_SET_NAMES.find((rules) => rules === name?.toLowerCase());
      return rules || name === undefined ? { type: "rules", rules } : undefined;
    } },
];

export class TutorialController extends Controller<TutorialPlay, TutorialAction> {
  constructor(port: Port, start: TutorialPlay) {
    super(port, tutorialSession(port.services.store, start));
  }

  offers(): Offer[] {
    return offersOf<TutorialAction, TutorialController>(TUTORIAL_COMMANDS, this);
  }

  help(): Omit<Help, "keys"> {
    return { title: "Tutorial keys", note: "The last lessons are about the chosen rules." };
  }

  position(): readonly unknown[] {
    return [this.state.game, this.state.goals];
  }

  override pick(point: Point): void {
    this.dispatch({ type: "move", point });
  }

  goOn(): unknown {
    return goOn(this);
  }
}
