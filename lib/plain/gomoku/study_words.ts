/** The typed words that each stand for one action on the analysis board. */
import { COLORS } from "../../gomoku/board.ts";
import { parsePoint } from "../../gomoku/coordinates.ts";
import { JUDGMENTS, SHAPES } from "../../gomoku/tree.ts";
import type { StudyAction } from "../../play/gomoku/study_actions.ts";
import { JUDGMENT_SIGNS } from "../../present/gomoku/study_phrases.ts";
import { parsePoints } from "../../records/move_list.ts";
import type { Reply } from "../dialogue.ts";

const ALONE: Record<string, StudyAction> = {
  ...Object.fromEntries(
    (["promote", "delete", "undo", "keep", "leave", "engine", "edit", "clear", "done", "turn", "mirror"] as const)
      .map((type) => [type, { type }]),
  ),
  start: { type: "go", count: 0 },
  end: { type: "go", count: Infinity },
  next: { type: "sibling", by: 1 },
  previous: { type: "sibling", by: -1 },
  chapter: { type: "chapter", by: 1 },
  best: { type: "ask", question: "best" },
  threat: { type: "ask", question: "threat" },
  defences: { type: "ask", question: "defences" },
  defenses: { type: "ask", question: "defences" },
  side: { type: "side" },
  judge: { type: "judge" },
};

export function studyActionOf({ word, rest }: Reply): StudyAction | undefined {
  if (rest === "" && Object.hasOwn(ALONE, word)) return ALONE[word];
  const numbers = /^[\d\s]*$/.test(rest) ? rest.match(/\d+/g)?.map(Number) ?? [] : undefined;
  const [first] = rest.split(/\s/, 1);
  const [point, text] = [parsePoint(first), rest.slice(first.length).trim()];
  switch (word) {
    case "back":
    case "on":
      return numbers && { type: "step", by: (word === "on" ? 1 : -1) * (numbers[0] ?? 1) };
    case "go":
      return numbers?.length === 1 ? { type: "go", count: numbers[0] } : undefined;
    case "line":
      return numbers && { type: "line", rank: (numbers[0] ?? 1) - 1, count: numbers[1] };
    case "comment":
    case "paste":
      return { type: word, text: rest };
    case "judge": {
      const judgment = JUDGMENTS.find((name) => JUDGMENT_SIGNS[name] === rest);
      return judgment && { type: "judge", judgment };
    }
    case "label":
      return point && { type: "label", point, text };
    case "mark": {
      const shape = SHAPES.find((name) => name === text.toLowerCase());
      return point && (shape || text === "") ? { type: "shape", point, shape } : undefined;
    }
    case "side": {
      const turn = COLORS.find((color) => color === rest.toLowerCase());
      return turn && { type: "side", turn };
    }
    case "black":
    case "white":
    case "remove": {
      const points = parsePoints(rest);
      if (typeof points === "string" || points.length === 0) return undefined;
      return { type: "put", points, color: word === "remove" ? "empty" : word };
    }
  }
}
