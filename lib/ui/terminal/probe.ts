/** Finds out what a terminal can draw. It is asked once, and whatever it leaves unanswered is not used. */
import type { Report } from "./input.ts";
import { type Look, STONE_SETS, type StoneSet } from "./style.ts";

const measured = (character: string): string => `\x1b[H${character}\x1b[6n`;

/** Asks for the widths of an ambiguous character, a wide stone and a plain letter of two bytes, and the terminal's make. */
export const PROBE = `\x1b[8m${measured("\u00b7")}${measured("⚫")}${measured("ç")}\x1b[>c\x1b[0m\x1b[H  `;

function stonesFor(reports: readonly Report[]): StoneSet | undefined {
  const [, stone] = reports.filter(({ about }) => about === "cursor");
  const [model, version] = reports.find(({ about }) => about === "make")?.numbers ?? [];
  if (model === undefined || stone?.numbers[1] !== 3) return undefined;
  // xterm draws the emoji stones as specks or boxes. Others give its model too, but with versions of their own.
  return model === 41 && version < 1000 ? "halves" : "emoji";
}

/** Some function keys send what looks like a report, so only the first of a kind count. */
export function lookFrom(reports: readonly Report[], wanted = ""): Omit<Look, "hasColor"> {
  const [dot, , letter] = reports.filter(({ about }) => about === "cursor");
  return {
    // A terminal that does not read UTF-8 draws each byte.
    isAscii: wanted === "letters" || (letter !== undefined && letter.numbers[1] !== 2),
    isNarrow: dot?.numbers[1] === 2,
    stones: Object.hasOwn(STONE_SETS, wanted) ? wanted as StoneSet : stonesFor(reports),
  };
}

/** What the key for other stones goes through. */
export const STONE_CHOICES = [...Object.keys(STONE_SETS), "letters"];
