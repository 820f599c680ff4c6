/** Going through the tutorial. */
import type { Point } from "../../../gomoku/board.ts";
import { type Game, play, type Refusal, replay } from "../../../gomoku/game.ts";
import { DEFAULT_RULE_SET, RULE_SET_NAMES, type RuleSet } from "../../../gomoku/rules/rule_sets.ts";
import { Session } from "../../../session/session.ts";
import type { GameStore } from "../../game_store.ts";
import { isRight, replyIn, rightMoveIn } from "./goals.ts";
import { type Goal, type Lesson, lessonsFor } from "./lessons.ts";

export type TutorialNotice =
  /** In a lesson about a ban, this is its end. */
  | { readonly kind: "refused"; readonly refusal: Refusal }
  /** The move has been taken back. */
  | { readonly kind: "wrong"; readonly move: Point }
  | { readonly kind: "answered"; readonly before: Game; readonly move: Point; readonly reply: Point }
  | { readonly kind: "hint"; readonly move: Point };

export interface TutorialPlay {
  readonly lessons: readonly Lesson[];
  readonly index: number;
  readonly game: Game;
  /** What is left to do in this lesson. */
  readonly goals: readonly Goal[];
  readonly notice: TutorialNotice | null;
}

export type TutorialAction =
  | { readonly type: "move"; readonly point: Point }
  | { readonly type: "hint" | "restart" | "next" | "back" }
  /** Without a name, it is the next rule set in the table. */
  | { readonly type: "rules"; readonly rules?: RuleSet };

export type TutorialSession = Session<TutorialPlay, TutorialAction>;

/** `index` is kept within the lessons. */
export function startTutorial(rules: RuleSet, index = 0): TutorialPlay {
  const lessons = lessonsFor(rules);
  const within = Math.max(0, Math.min(lessons.length - 1, index));
  const { game, goals } = lessons[within];
  return { lessons, index: within, game, goals, notice: null };
}

/** At the lesson that the player had come to, or from the start if they had finished. */
export function resumeTutorial(store: GameStore, rules?: RuleSet): TutorialPlay {
  const [name, index] = store.setting("lesson")?.split(" ") ?? [];
  return startTutorial(rules ?? RULE_SET_NAMES.find((known) => known === name) ?? DEFAULT_RULE_SET, Number(index) || 0);
}

export function isLessonDone({ goals }: TutorialPlay): boolean {
  return goals.length === 0;
}

export function isLastLesson({ lessons, index }: TutorialPlay): boolean {
  return index === lessons.length - 1;
}

function updateTutorial(state: TutorialPlay, action: TutorialAction): TutorialPlay {
  const { game, goals, index } = state;
  const { rules } = game.settings;
  switch (action.type) {
    case "move":
      return isLessonDone(state) ? state : move(state, action.point);
    case "hint":
      return isLessonDone(state) ? state : { ...state, notice: { kind: "hint", move: rightMoveIn(game, goals)! } };
    case "rules":
      return startTutorial(
        action.rules ?? RULE_SET_NAMES[RULE_SET_NAMES.indexOf(rules) + 1] ?? RULE_SET_NAMES[0],
        index,
      );
    default:
      return startTutorial(rules, index + { restart: 0, next: 1, back: -1 }[action.type]);
  }
}

function move(state: TutorialPlay, point: Point): TutorialPlay {
  const result = play(state.game, point);
  const goals = isRight(state.game, point, state.goals) ? state.goals.slice(1) : state.goals;
  if (!result.ok) return { ...state, goals, notice: { kind: "refused", refusal: result.refusal } };
  if (goals === state.goals) return { ...state, notice: { kind: "wrong", move: point } };
  if (goals.length === 0) return { ...state, game: result.game, goals, notice: null };
  const reply = replyIn(result.game);
  const notice = { kind: "answered", before: state.game, move: point, reply } as const;
  return { ...state, game: replay(result.game, [reply]).game, goals, notice };
}

/** The store remembers that the last lesson was done, and the menu then stops pointing to the tutorial. */
export function tutorialSession(store: GameStore, start: TutorialPlay): TutorialSession {
  return new Session<TutorialPlay, TutorialAction>(start, {
    update: updateTutorial,
    taskOf: () => undefined,
    save(state, before) {
      const isThrough = isLastLesson(state) && isLessonDone(state);
      if (isThrough) store.addNote("tutorial", "done");
      const next = isThrough ? 0 : state.index + Number(isLessonDone(state));
      if (state.goals !== before.goals) store.remember("lesson", `${state.game.settings.rules} ${next}`);
    },
  });
}
