import { table } from "../text.ts";

const PLOT_HEIGHT = 7;
const PLOT_WIDTH = 60;

export interface Scale {
  readonly low: number;
  readonly high: number;
  readonly baseline: number;
}

/** Draws values from left to right, with a dotted line to compare against. */
export function plot(
  values: readonly number[],
  { low, high, baseline }: Scale,
  label: (value: number) => string,
): string[] {
  const rowOf = (value: number): number => Math.round((PLOT_HEIGHT - 1) * (high - value) / (high - low || 1));
  const rows = Array.from(
    { length: PLOT_WIDTH },
    (_, x) => rowOf(values[Math.round(x * (values.length - 1) / (PLOT_WIDTH - 1))]),
  );
  const lines = Array.from({ length: PLOT_HEIGHT }, (_, y) => [
    y === 0 ? label(high) : y === PLOT_HEIGHT - 1 ? label(low) : "",
    `|${rows.map((row) => row === y ? "*" : y === rowOf(baseline) ? "." : " ").join("")}`,
  ]);
  return table(lines, "rl", " ");
}
