/**
 * Colors and glyphs. Colors come from the 256-color palette, which every terminal has, and whatever sets a foreground
 * sets its background too, so that it reads the same on light and dark themes.
 */
import type { Message, Tone } from "../../session/message.ts";

export interface Style {
  readonly ink?: number;
  readonly paper?: number;
  readonly bold?: boolean;
  readonly line?: "under" | "through";
  /** Swaps ink and paper where there is no color, to stand in for a highlight. */
  readonly standsOut?: boolean;
}

/** What the terminal can show, and the user wants. */
export interface Look {
  readonly hasColor: boolean;
  readonly isAscii: boolean;
  /** The terminal has shown that it draws characters of ambiguous width in one cell. Until then none is used. */
  readonly isNarrow?: boolean;
  readonly stones?: StoneSet;
}

/** Stones that are two cells wide, and so sit in the middle of the smallest square. Dots, which are not, always work. */
export const STONE_SETS = {
  emoji: { black: "⚫", white: "⚪" },
  moons: { black: "🌑", white: "🌕" },
  halves: { black: "◖◗", white: "◖◗" },
  dots: undefined,
} as const;

export type StoneSet = keyof typeof STONE_SETS;

export const PALETTE = {
  black: 16,
  white: 231,
  board: 71,
  dimBoard: 65,
  line: 65,
  point: 28,
  star: 22,
  offer: 215,
  cursor: 117,
  lastMove: 208,
  winning: 178,
  alarm: 160,
  forbidden: 88,
  banned: 217,
  hint: 135,
  best: 26,
  candidate: 67,
  backdrop: 234,
  panel: 236,
  track: 239,
  muted: 246,
  text: 253,
  accent: 114,
  gold: 221,
  red: 210,
  ivory: 230,
} as const;

const on = (ink: number, bold = false): Style => ({ ink, paper: PALETTE.backdrop, bold });

export const STYLES = {
  text: on(PALETTE.text),
  strong: on(PALETTE.white, true),
  muted: on(PALETTE.muted),
  accent: on(PALETTE.accent, true),
  gold: on(PALETTE.gold, true),
  error: on(PALETTE.red, true),
  selected: { ink: PALETTE.black, paper: PALETTE.accent, bold: true, standsOut: true },
  lit: { ink: PALETTE.black, paper: PALETTE.gold, bold: true, standsOut: true },
  alarmed: { ink: PALETTE.white, paper: PALETTE.alarm, bold: true, standsOut: true },
  cursor: { ink: PALETTE.cursor, paper: PALETTE.backdrop, bold: true, standsOut: true },
  bar: { ink: PALETTE.text, paper: PALETTE.panel },
  barKey: { ink: PALETTE.gold, paper: PALETTE.panel, bold: true },
} as const satisfies Record<string, Style>;

const TONES: Record<Tone, Style> = {
  plain: STYLES.text,
  muted: STYLES.muted,
  good: STYLES.accent,
  notable: STYLES.gold,
  error: STYLES.error,
};

export function styleOf({ tone = "plain" }: Message): Style {
  return TONES[tone];
}

const LINE_CODES = { under: ";4", through: ";9" } as const;

export function discOf({ isNarrow }: Look): string {
  return isNarrow ? "●" : "◉";
}

export function sgrOf({ ink, paper, bold, line, standsOut }: Style, { hasColor }: Look): string {
  const colors = !hasColor
    ? standsOut ? ";7" : ""
    : (ink === undefined ? "" : `;38;5;${ink}`) + (paper === undefined ? "" : `;48;5;${paper}`);
  return `\x1b[0${bold ? ";1" : ""}${line ? LINE_CODES[line] : ""}${colors}m`;
}

/** Whether shapes can be drawn with blocks and discs. Without color a black and a white one would look the same. */
export function isGraphic({ hasColor, isAscii }: Look): boolean {
  return hasColor && !isAscii;
}
