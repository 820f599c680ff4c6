import { printable } from "../../../text.ts";

/** More than any name has. */
const MOST_WORDS = 20;

/** The letters that Unicode does not take apart. */
const PLAIN: Readonly<Record<string, string>> = {
  ς: "σ",
  ł: "l",
  đ: "d",
  ð: "d",
  ø: "o",
  ħ: "h",
  æ: "ae",
  œ: "oe",
  þ: "th",
};

/** A name as it is compared: without letter case, accents or stray spaces. It is stored: keep it so. */
export function nameKey(name = ""): string {
  return printable(name).normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize().toUpperCase().toLowerCase()
    .replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter).replace(/\s+/g, " ").trim();
}

/** What to look for in a name's key, in any order, since some files and players put the surname first. */
export function nameWords(typed: string): string[] {
  return [...new Set(nameKey(typed).split(/[ ,]+/))].filter(Boolean).slice(0, MOST_WORDS);
}
