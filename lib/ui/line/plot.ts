import type { Histogram, Plot } from "../document.ts";
import { aligned } from "./columns.ts";

const PLOT_HEIGHT = 7;
const PLOT_WIDTH = 60;
const LONGEST_BAR = 36;

/** The values are stars, and the baseline is dotted. */
export function plotLines({ values, low, high, baseline }: Plot): string[] {
  const rowOf = (value: number): number =>
    Math.round((PLOT_HEIGHT - 1) * (high.value - value) / (high.value - low.value || 1));
  const rows = Array.from(
    { length: PLOT_WIDTH },
    (_, x) => rowOf(values[Math.round(x * (values.length - 1) / (PLOT_WIDTH - 1))]),
  );
  const lines = Array.from({ length: PLOT_HEIGHT }, (_, y) => [
    y === 0 ? high.label : y === PLOT_HEIGHT - 1 ? low.label : "",
    `|${rows.map((row) => row === y ? "*" : y === rowOf(baseline) ? "." : " ").join("")}`,
  ]);
  return aligned(lines, "rl", " ");
}

export function histogramLines({ bars }: Histogram): string[] {
  const tallest = Math.max(...bars.map(({ count }) => count));
  const rows = bars.map(({ label, share, count, note }) => [
    label,
    share,
    "#".repeat(Math.round(LONGEST_BAR * count / tallest)),
    note && `< ${note}`,
  ]);
  return aligned(rows, "rrll");
}
