import type { Dice } from "../../anitroc/scoring.ts";
import { PIPS } from "../document.ts";

/** The dice side by side, each over its position. */
export function diceLines(dice: Dice): string[] {
  const edge = dice.map(() => "+-------+").join(" ");
  const rows = [0, 3, 6].map((first) =>
    dice.map((face) => `| ${[...PIPS[face - 1].slice(first, first + 3)].join(" ")} |`).join(" ")
  );
  return [edge, ...rows, edge, dice.map((_, position) => `   (${position + 1})   `).join(" ").trimEnd()];
}
