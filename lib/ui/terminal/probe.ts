/** Finds out what a terminal can draw. It is asked once, and whatever it leaves unanswered is not used. */
import type { Report } from "./input.ts";
import { type Look, STONE_SETS, type StoneSet } from "./style.ts";

const measured = (character: string): string => `\x1b[H${character}\x1b[6n`;

/** Asks for the widths of an ambiguous character and of a wide stone, and the terminal's make. */
export const PROBE = `\x1b[8m${measured("\u00b7")}${measured("⚫")}\x1b[>c\x1b[0m\x1b[H  `;

function stonesFor(reports: readonly Report[]): StoneSet | undefined {
  const [, stone] = reports.filter(({ about }) => about === "cursor");
  const [model, version] = reports.find(({ about }) => about === "make")?.numbers ?? [];
  if (model === undefined || stone?.numbers[1] !== 3) return undefined;
  // xterm draws the emoji stones as specks or boxes. Others give its model too, but with versions of their own.
  return model === 41 && version < 1000 ? "halves" : "emoji";
}

/** Some function keys send what looks like a report, so only the first of a kind count. */
export function lookFrom(reports: readonly Report[], wanted?: string): Pick<Look, "isNarrow" | "stones"> {
  return {
    isNarrow: reports.find(({ about }) => about === "cursor")?.numbers[1] === 2,
    stones: wanted && Object.hasOwn(STONE_SETS, wanted) ? wanted as StoneSet : stonesFor(reports),
  };
}
