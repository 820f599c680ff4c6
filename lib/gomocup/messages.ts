/** What the engine says while it thinks, in the forms that Yixin-Board and its fork read. */
import type { Analysis, Variation } from "../gomoku/advisor.ts";
import { type Point, samePoint } from "../gomoku/board.ts";
import { formatPoint, formatPoints } from "../gomoku/coordinates.ts";
import { formatChance, formatNumber, plural } from "../text.ts";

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
export function formatScore(variation: Variation): string {
  const value = variation.winIn ?? scoreOf(variation);
  return `${value < 0 ? "-" : "+"}${variation.winIn === null ? "" : "M"}${Math.abs(value)}`;
}

function formatSpeed({ nodes, ms }: Analysis): string {
  return `speed ${formatNumber(nodes / Math.max(1, ms))} kN/s`;
}

/** Reports one search. `format` writes a point as the manager does. */
export class Commentary {
  private last: Analysis | undefined;

  constructor(
    private readonly say: (line: string) => void,
    private readonly detail: number,
    private readonly format: (point: Point) => string,
  ) {}

  readonly onProgress = (analysis: Analysis): void => {
    this.last = analysis;
    for (const line of progressLines(analysis, this.detail, this.format)) this.say(line);
  };

  /**
   * Gives the lines again only if the solver or an unfinished depth has changed them. A search that was stopped marks
   * nothing more on the board, where the move may have been taken back.
   */
  finish(analysis: Analysis, wasStopped: boolean): void {
    const isKnown = analysis.lines.every(({ line, winIn }, rank) => {
      const before = this.last?.lines[rank];
      return before && samePoint(before.line[0], line[0]) && before.winIn === winIn;
    });
    if (!isKnown) {
      for (const line of progressLines(analysis, wasStopped ? 0 : this.detail, this.format)) this.say(line);
    }
    const { best, nodes, ms } = analysis;
    this.say(
      `MESSAGE best ${formatPoint(best!)} ${formatSpeed(analysis)} ${formatNumber(ms)} ms ${plural(nodes, "node")}`,
    );
  }
}

/** The lines that report one depth. Yixin-Board's log is narrow, so the speed comes last. */
function progressLines(analysis: Analysis, detail: number, format: (point: Point) => string): string[] {
  const { lines, best, depth } = analysis;
  if (!best) return [];
  const moves = ({ line }: Variation): readonly Point[] => line.slice(0, LONGEST_LINE);
  const value = (variation: Variation): string =>
    `score ${formatScore(variation)} (${formatChance(variation.chance, 0)})`;
  const speed = formatSpeed(analysis);
  const log = lines.length > 1
    ? [
      `depth ${depth} ${speed}`,
      ...lines.map((variation, rank) => `(${rank + 1}) ${value(variation)} line ${formatPoints(moves(variation))}`),
    ]
    : [`depth ${depth} ${value(analysis)} line ${formatPoints(moves(analysis))} ${speed}`];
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
