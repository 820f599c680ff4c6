/** The analysis board's commands that first ask the player something about the search or the book. */
import { type Color, COLORS } from "../../../gomoku/board.ts";
import {
  OPENING_RULE_NAMES,
  OPENING_RULES,
  openingProblem,
  type OpeningRule,
} from "../../../gomoku/opening/opening_rules.ts";
import { parsePoints } from "../../../records/text/move_list.ts";
import type { ChoiceList } from "../../../ui/document.ts";
import type { Port } from "../../controller.ts";
import { cursorOf } from "../model/edits.ts";
import { MOST_LINES } from "../model/study.ts";
import { swapsOf } from "../model/workbench.ts";
import type { OnBoard } from "./notes.ts";

/** A word takes any number of points, and a key or a click one at a time. */
export const narrowing = (type: "only" | "without", task: string) => (study: OnBoard, typed?: string): unknown => {
  const points = typed && parsePoints(typed);
  return typeof points === "object"
    ? study.dispatch({ type, points })
    : study.port.point(task, (point) => study.dispatch({ type, points: [point] }));
};

export function askForLines(study: OnBoard): unknown {
  return study.port.ask({ question: `How many moves, 1 to ${MOST_LINES}:`, text: "" }, (typed) => {
    const count = Number(typed);
    return Number.isInteger(count) && count >= 1 && count <= MOST_LINES &&
      void study.dispatch({ type: "lines", count });
  });
}

export function askAboutOpening(study: OnBoard): unknown {
  const { port, state } = study;
  const rules = OPENING_RULE_NAMES.filter((rule) =>
    swapsOf(rule).length > 0 && !openingProblem(rule, cursorOf(state).game.settings)
  );
  const ask = (rule: string): unknown =>
    study.dispatch({ type: "ask", question: "opening", rule: rule as OpeningRule });
  if (rules.length === 0) return port.say({ text: "No opening rule with a swap suits this game." });
  // A second press asks for another rule.
  if (rules.includes(state.openingRule) && state.question !== "opening" && port.frontEnd !== "line") {
    return ask(state.openingRule);
  }
  return port.fill({
    title: "Opening rule",
    verb: "Ask",
    fields: [{ name: "rule", label: "Rule", choices: rules, show: ({ rule }) => OPENING_RULES[rule].title }],
    defaults: { rule: rules.includes(state.openingRule) ? state.openingRule : rules.at(-1)! },
    problem: () => undefined,
    about: ({ rule }) => OPENING_RULES[rule].summary,
    start: ({ rule }) => rule,
  }, ask);
}

/** Opens a study's lines as puzzles, once the player has said which color is theirs. */
export function drillStudy(port: Port, study: string): unknown {
  return port.fill<{ color: Color }, Color>(
    {
      title: "Drill the repertoire",
      fields: [{ name: "color", label: "You play", choices: COLORS }],
      defaults: { color: "black" },
      problem: () => undefined,
      about: () => "Fives plays the other side, turned and mirrored. Lines that you miss come back sooner.",
      start: ({ color }) => color,
    },
    async (color) =>
      port.open({
        to: "puzzle",
        course: await (await import("../../puzzles/store.ts")).courseFor(port.services, { study, color }),
      }),
  );
}

export const FORGETTING: ChoiceList = {
  title: "Forget what the book knows of",
  note: "That cannot be undone. Notes stay in their studies.",
  choices: [
    { value: "position", label: "This position", note: "its value, and the comments and labels from files" },
    { value: "branch", label: "This position and all that follows it", note: "" },
  ],
};
