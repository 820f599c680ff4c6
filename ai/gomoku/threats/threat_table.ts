import type { LineRules } from "../board/line_rules.ts";
import { allPatterns, byCode } from "../board/patterns.ts";
import { threatOf } from "./threats.ts";

/** The threat of each of one side's 16-bit codes. */
export function threatTable(rules: LineRules): Uint8Array {
  return byCode(new Uint8Array(1 << 16), allPatterns().shapes.map((pattern) => threatOf(pattern, rules)));
}
