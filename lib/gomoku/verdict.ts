import type { Point } from "./board.ts";

/** The names hold at every win length: at seven in a row, `four-four` is two runs of six. */
export type Ban = "four-four" | "three-three" | "overline";

/** What the rules make of a new stone. `stones` are the ones that decided it. */
export type Verdict =
  | { readonly kind: "plain" }
  | { readonly kind: "win"; readonly stones: readonly Point[] }
  /** Legal, but too long to win. */
  | { readonly kind: "overline"; readonly stones: readonly Point[] }
  /** Legal, and of the win length, but blocked at both ends under Caro rules. */
  | { readonly kind: "blocked"; readonly stones: readonly Point[] }
  | { readonly kind: "banned"; readonly ban: Ban; readonly stones: readonly Point[] };
