import { startOpening, takeSteps } from "../../lib/gomoku/opening/opening.ts";
import { OPENING_RULES } from "../../lib/gomoku/opening/opening_rules.ts";
import { points } from "./games.ts";

/** Steps as line mode words them, split by commas: `h8, swap, declare 2, offer g7 j9`. */
export function stepsOf(text) {
  return text.split(", ").filter(Boolean).map((step) => {
    const [type, ...rest] = step.split(" ");
    if (type === "declare") return { type, count: Number(rest[0]) };
    if (type === "offer") return { type, points: points(rest.join(" ")) };
    return /\d/.test(type) ? { type: "place", point: points(type)[0] } : { type };
  });
}

/** On 15x15, under renju or standard rules. */
export function openingAfter(rule, text) {
  const rules = OPENING_RULES[rule].isForRenju ? "renju" : "standard";
  const { opening, refusal } = takeSteps(startOpening(rule, { rules, rows: 15, columns: 15 }), stepsOf(text));
  if (refusal) throw new Error(`A step of ${text} was refused: ${refusal.code}`);
  return opening;
}
