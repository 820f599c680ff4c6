/** Small pieces of wording: numbers, lists, and outside text made safe. */

/** Makes outside text safe to print: no control, escape or direction-changing character survives. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]+/g, " ").replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "");
}

/** Outside text, made safe and short enough to cite in a message. */
export function quoted(text: string): string {
  const safe = printable(text.slice(0, 200));
  return `"${safe.length > 40 ? `${safe.slice(0, 37)}...` : safe}"`;
}

/** JSON that is safe to print: it has an escape for each character that `printable` would drop. */
export function jsonOf(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, (found) => found.split("").map(escape).join(""));
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** With commas between thousands. `Intl.NumberFormat` would add 20 ms to every start. */
export function formatNumber(value: number, decimals = 0): string {
  const [whole, fraction] = Math.abs(value).toFixed(decimals).split(".");
  const digits = whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "");
  return value < 0 && /[1-9]/.test(digits) ? `-${digits}` : digits;
}

export function formatSigned(value: number, decimals = 0): string {
  const text = formatNumber(value, decimals);
  return text.startsWith("-") || !/[1-9]/.test(text) ? text : `+${text}`;
}

export function formatPercent(share: number, decimals = 0): string {
  return `${formatNumber(100 * share, decimals)}%`;
}

/** A chance that is small but real never shows as 0, nor one that is short of certain as 100%. */
export function formatChance(chance: number, decimals = 1): string {
  const least = 10 ** -(decimals + 2);
  if (chance > 1e-12 && chance < least / 2) return `<${formatPercent(least, decimals)}`;
  return chance < 1 - 1e-12 && chance > 1 - least / 2
    ? `>${formatPercent(1 - least, decimals)}`
    : formatPercent(chance, decimals);
}

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
  .split(" ");

/** In words up to fifteen, and in digits beyond. */
export function numberWord(count: number): string {
  return NUMBER_WORDS[count] ?? String(count);
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${count === 1 ? noun : noun.replace(/([^aeiou])y$/, "$1ie") + "s"}`;
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** Says that what was typed is not what was wanted. */
export function describeMisreading(typed: string, wanted: string): string {
  return `${typed === "" ? "An empty line" : quoted(typed)} is not ${wanted}.`;
}
