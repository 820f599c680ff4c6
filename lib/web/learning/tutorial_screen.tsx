/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import { DEFAULT_RULE_SET, RULE_SET_NAMES, type RuleSet } from "../../gomoku/rules/rule_sets.ts";
import {
  isLastLesson,
  isLessonDone,
  startTutorial,
  type TutorialPlay,
  tutorialSession,
} from "../../play/gomoku/tutorial.ts";
import { TUTORIAL_TITLE } from "../../present/gomoku/learning_links.ts";
import { AGAIN_KEY, RULES_LABEL, TUTORIAL_HELP, tutorialView } from "../../present/gomoku/tutorial.ts";
import { withoutTab } from "../../present/message.ts";
import { capitalized } from "../../text.ts";
import { Keys } from "../components/controls.tsx";
import { HelpDialog } from "../components/dialogs.tsx";
import { BoardLayout, Status } from "../components/layout.tsx";
import type { Place, Screen, Tab } from "../screen.ts";
import { attemptIn, withAttempt } from "./attempt.ts";
import { Task } from "./task.tsx";

const COMMANDS = { "Enter": "onward", "t": "hint", ">": "next", "u": "restart", "<": "back", "?": "help" };

function ruleSetNamed(name: string | null | undefined): RuleSet | undefined {
  return RULE_SET_NAMES.find((rules) => rules === name);
}

/** It holds the player's moves alone. One that was just turned down is kept, since that may be the lesson's end. */
function addressOf({ lessons, index, game, notice }: TutorialPlay): string {
  const played = game.moves.slice(lessons[index].game.moves.length).filter((_, ply) => ply % 2 === 0);
  const tried = notice?.kind === "wrong" ? [notice.move] : notice?.kind === "refused" ? [notice.refusal.point] : [];
  const attempt = { moves: [...played, ...tried], hints: Number(notice?.kind === "hint") };
  return withAttempt(`/tutorial?rules=${game.settings.rules}&lesson=${index + 1}`, attempt);
}

export function tutorialRoute(tab: Tab, { query }: Place): Screen {
  const rules = ruleSetNamed(query.get("rules")) ?? DEFAULT_RULE_SET;
  const lesson = Math.trunc(Number(query.get("lesson"))) || 1;
  const session = tutorialSession(tab.services.store, startTutorial(rules, lesson - 1));
  const { moves, hints } = attemptIn(query);
  for (const point of moves) session.dispatch({ type: "move", point });
  if (hints > 0) session.dispatch({ type: "hint" });
  let showsHelp = false;
  tab.watch(session);
  return {
    moves: {
      point: ({ point }) => session.dispatch({ type: "move", point: point! }),
      hint: () => session.dispatch({ type: "hint" }),
      restart: () => session.dispatch({ type: "restart" }),
      next: () => session.dispatch({ type: "next" }),
      back: () => session.dispatch({ type: "back" }),
      onward: () => isLastLesson(session.state) ? tab.go("/") : session.dispatch({ type: "next" }),
    },
    commands: {
      rules({ fields }) {
        const rules = ruleSetNamed(fields?.rules);
        if (rules) session.dispatch({ type: "rules", rules });
      },
      help: () => showsHelp = true,
      close: () => showsHelp = false,
    },
    position: () => [session.state.game, session.state.goals],
    close: () => session.close(),
    view() {
      const { state } = session;
      const view = tutorialView(state, { hasButtons: true });
      const { rules } = state.game.settings;
      const isDone = isLessonDone(state);
      const leadsNowhere = (key: string): boolean =>
        key === "<" ? state.index === 0 : key === ">" && isLastLesson(state);
      const hints = view.keys.toSpliced(1, 0, AGAIN_KEY).filter(([key]) => !leadsNowhere(key));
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
          <Keys hints={hints} commands={COMMANDS} primary="Enter" />
          <Status message={view.status} />
          <form class="row rules" data-change="rules">
            <label for="rules" class="muted">{RULES_LABEL}</label>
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
        regions: {
          main: (
            <>
              <BoardLayout head={head} controls={controls} />
              {showsHelp && <HelpDialog help={withoutTab(TUTORIAL_HELP)} close="close" />}
            </>
          ),
        },
        board: view.board,
        announcement: [...opening, view.status.text, view.task.text].join(" "),
      };
    },
  };
}
