/** What the engine says while it thinks, in the forms that Yixin-Board and its fork read. */
import type { Analysis, Variation } from "../gomoku/advisor.ts";
import type { Point } from "../gomoku/board.ts";
import { formatPoints } from "../gomoku/coordinates.ts";
import { formatChance, formatNumber } from "../text.ts";

/** The bits of `INFO show_detail`. The original would take the fork's INFO lines for moves, and never asks for them. */
export const MARKS_ON_BOARD = 1;
export const CHANCES_ON_BOARD = 2;

/** Points in one unit of log odds. */
const SCORE_UNIT = 200;
const WIN_SCORE = 30_000;
/** Yixin-Board reads a line into a buffer of fixed size. */
const LONGEST_LINE = 30;

function scoreOf({ chance, winIn }: Variation): number {
  return winIn === null
    ? Math.round(SCORE_UNIT * Math.log(chance / (1 - chance)))
    : Math.sign(winIn) * WIN_SCORE - winIn;
}

/** `+35`, or `+M7` and `-M8` for a proven win and loss in so many plies. */
function formatScore(variation: Variation): string {
  const value = variation.winIn ?? scoreOf(variation);
  return `${value < 0 ? "-" : "+"}${variation.winIn === null ? "" : "M"}${Math.abs(value)}`;
}

/** The lines that report one depth. `format` writes a point as the manager does. */
export function progressLines(analysis: Analysis, detail: number, format: (point: Point) => string): string[] {
  const { lines, best, depth, nodes, ms } = analysis;
  if (!best) return [];
  const moves = ({ line }: Variation): readonly Point[] => line.slice(0, LONGEST_LINE);
  const value = (variation: Variation): string =>
    `score ${formatScore(variation)} (${formatChance(variation.chance, 0)})`;
  const speed = `speed ${formatNumber(nodes / Math.max(1, ms))} kN/s`;
  const log = lines.length > 1
    ? [
      `depth ${depth} ${speed}`,
      ...lines.map((variation, rank) => `(${rank + 1}) ${value(variation)} line ${formatPoints(moves(variation))}`),
    ]
    : [`depth ${depth} ${value(analysis)} ${speed} line ${formatPoints(moves(analysis))}`];
  const marks = [
    ...lines.filter(({ winIn }) => winIn !== null && winIn < 0).map(({ line }) => `LOSE ${format(line[0])}`),
    `BEST ${format(best)}`,
    `VAL ${scoreOf(analysis)}`,
    `PV ${formatPoints(moves(analysis))}`,
  ];
  const chances = lines.flatMap((variation, rank) => [
    `PV ${rank}`,
    `NUMPV ${lines.length}`,
    `DEPTH ${depth}`,
    `EVAL ${formatScore(variation)}`,
    `WINRATE ${variation.chance.toFixed(4)}`,
    `BESTLINE ${moves(variation).map(format).join(" ")}`,
    "PV DONE",
  ]);
  return [
    ...log.map((line) => `MESSAGE ${line}`),
    ...detail & MARKS_ON_BOARD ? marks.map((line) => `MESSAGE REALTIME ${line}`) : [],
    ...detail & CHANCES_ON_BOARD ? chances.map((line) => `INFO ${line}`) : [],
  ];
}
