/** A small tournament. In the first game Ann misses a win by an open four, and in the second she leaves a three. */
import { treeOf } from "../../lib/gomoku/tree.ts";
import { formatSgf } from "../../lib/records/sgf/writer.ts";
import { after } from "./games.ts";
import { BLUNDERS } from "./play.ts";

export const TOURNAMENT = [
  ["Ann Ots", "Bo Li", BLUNDERS],
  ["Cy", "Ann Ots", "h8 h9 i8 i7 j8 a5 k8 g8 l8"],
  ["Bo Li", "Cy", "h8 i9 i8 j8 g8 f8 h7"],
].map(([black, white, moves], index) =>
  formatSgf(
    treeOf(after(moves, { rules: "standard", rows: 15, columns: 15 }), {
      names: { black, white },
      event: "Cup",
      date: `2026-03-0${index + 1}`,
    }),
  )
).join("");
