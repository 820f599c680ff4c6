import { DEFAULT_RULE_SET, RULE_SET_NAMES } from "../../gomoku/rules/rule_sets.ts";
import type { Offer } from "../../session/command.ts";
import { capitalized } from "../../text.ts";
import { HelpButton } from "../../ui/web/components/dialogs.tsx";
import { BoardLayout, Status } from "../../ui/web/components/layout.tsx";
import { Offers } from "../../ui/web/components/offers.tsx";
import { ControlScreen } from "../../ui/web/control_screen.tsx";
import { React } from "../../ui/web/preact.ts";
import type { Place, Screen, Tab, View } from "../../ui/web/screen.ts";
import { TUTORIAL_TITLE } from "../menu/view/menu.ts";
import { attemptIn, withAttempt } from "../puzzles/web/attempt.ts";
import { Task } from "../puzzles/web/task.tsx";
import { TutorialController } from "./commands.ts";
import { isLessonDone, resumeTutorial, startTutorial, type TutorialPlay } from "./model/tutorial.ts";
import { tutorialView } from "./view/tutorial.ts";

/** It holds the player's moves alone. One that was just turned down is kept, since that may be the lesson's end. */
function addressOf({ lessons, index, game, notice }: TutorialPlay): string {
  const played = game.moves.slice(lessons[index].game.moves.length).filter((_, ply) => ply % 2 === 0);
  const tried = notice?.kind === "wrong" ? [notice.move] : notice?.kind === "refused" ? [notice.refusal.point] : [];
  const attempt = { moves: [...played, ...tried], hints: Number(notice?.kind === "hint") };
  return withAttempt(`/tutorial?rules=${game.settings.rules}&lesson=${index + 1}`, attempt);
}

export function tutorialRoute(tab: Tab, { query }: Place): Screen {
  const rules = RULE_SET_NAMES.find((name) => name === query.get("rules"));
  const lesson = Math.trunc(Number(query.get("lesson")));
  const start = lesson
    ? startTutorial(rules ?? DEFAULT_RULE_SET, lesson - 1)
    : resumeTutorial(tab.services.store, rules);
  const screen = new TutorialScreen(tab, (port) => new TutorialController(port, start));
  const { moves, hints } = attemptIn(query);
  for (const point of moves) screen.controller.pick(point);
  if (hints > 0) screen.controller.dispatch({ type: "hint" });
  return screen;
}

class TutorialScreen extends ControlScreen<TutorialController> {
  protected draw(offers: readonly Offer[]): View {
    const { state } = this.controller;
    const view = tutorialView(state, { hasButtons: true });
    const { rules } = state.game.settings;
    const isDone = isLessonDone(state);
    const head = (
      <header class="lesson">
        <p class="row muted">
          <span>{view.place}</span>
          <progress max={state.lessons.length} value={state.index + Number(isDone)} aria-label={view.place} />
        </p>
        <h1>{view.title}</h1>
        <p>{view.teaching}</p>
      </header>
    );
    const controls = (
      <div class="stack learning">
        <Task color={view.color} message={view.task} />
        <div class="buttons keys">
          <Offers offers={offers} group="others" />
          <HelpButton />
        </div>
        <Status message={view.status} isDue />
        <form class="row rules" data-change="rules">
          <label for="rules" class="muted">Rules to learn</label>
          <select id="rules" name="rules">
            {RULE_SET_NAMES.map((name) => (
              <option key={name} value={name} selected={name === rules}>{capitalized(name)}</option>
            ))}
          </select>
        </form>
      </div>
    );
    const opening = state.notice || isDone ? [] : [`${view.title}.`, view.teaching];
    return {
      title: `${TUTORIAL_TITLE}: ${view.title}`,
      address: addressOf(state),
      regions: { main: <BoardLayout head={head} controls={controls} /> },
      board: view.board,
      announcement: [...opening, view.status.text, view.task.text].join(" "),
    };
  }
}
