/** Chances as a player would say them. */
import { formatChance, formatNumber } from "../../../text.ts";

const ROUNDING = 1e-12;
/** How far from the chance "1 time in N" may be, as a share of it. From N = 7 up it is never further. */
const MOST_ERROR = 0.075;

/** "1 time in 40", where that is close. Only a certainty is "never" or "every time". */
function inWords(chance: number): string | undefined {
  if (chance < ROUNDING) return "never";
  if (chance > 1 - ROUNDING) return "every time";
  const tries = Math.round(1 / chance);
  return tries > 1 && Math.abs(1 / tries - chance) <= MOST_ERROR * chance
    ? `1 time in ${formatNumber(tries)}`
    : undefined;
}

function asPercentage(chance: number, decimals: number): string {
  const isCertain = chance < ROUNDING || chance > 1 - ROUNDING;
  return isCertain ? inWords(chance)! : `${formatChance(chance, decimals)} of the time`;
}

export function describeFrequency(chance: number): string {
  return inWords(chance) ?? asPercentage(chance, 0);
}

/** Two figures in the first style that suits both and tells them apart, if one does. */
function toldApart(figures: number[], styles: ((figure: number) => string | undefined)[]): string[] | undefined {
  const said = styles.map((style) => figures.flatMap((figure) => style(figure) ?? []));
  return said.find(([one, other]) => other !== undefined && one !== other);
}

export function contrastChances(one: number, other: number): string[] | undefined {
  const gap = Math.abs(one - other);
  if (gap < ROUNDING) return undefined;
  // Rounding must not make a small gap seem a large one.
  const percentages = [0, 1, 2].filter((decimals) => decimals === 2 || gap >= 0.01 / 10 ** decimals)
    .map((decimals) => (chance: number) => asPercentage(chance, decimals));
  return toldApart([one, other], gap > 2 * MOST_ERROR * Math.max(one, other) ? [inWords, ...percentages] : percentages);
}

export function contrastPoints(one: number, other: number): string[] | undefined {
  const least = Math.abs(one - other) < 1 ? 1 : 0;
  return toldApart([one, other], [least, 2].map((decimals) => (points: number) => formatNumber(points, decimals)));
}
