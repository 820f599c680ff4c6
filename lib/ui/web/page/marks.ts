/** What is drawn on a square besides its stone. Each mark has a shape or a sign of its own, as well as a colour. */
import type { Color } from "../../../gomoku/board.ts";
import type { Sign, SignKind } from "../../board.ts";
import type { WireSquare } from "../wire.ts";
import { type Brush, STONE_RADIUS } from "./brush.ts";
import type { Spot } from "./camera.ts";

const INK = {
  dark: "#16181a",
  light: "#ffffff",
  red: "#cf2a20",
  blue: "#1b66d8",
  green: "#0f6134",
  gold: "#ffcb3d",
  slate: "#44566c",
  cream: "#fff3cf",
  violet: "#6f48b8",
} as const;

const ON_STONE: Record<Color, string> = { black: INK.light, white: INK.dark };
const LIT_ON_STONE: Record<Color, string> = { black: INK.gold, white: INK.red };

const DISCS: Partial<Record<SignKind, readonly [paper: string, ink: string]>> = {
  note: [INK.cream, INK.dark],
  best: [INK.blue, INK.light],
  candidate: [INK.slate, INK.light],
  losing: [INK.red, INK.light],
  holding: [INK.green, INK.light],
  delaying: [INK.gold, INK.dark],
  unsettled: ["#cfd6d0", INK.dark],
  explored: [INK.violet, INK.light],
};

const CROSS = [[-0.19, -0.19, 0.19, 0.19], [-0.19, 0.19, 0.19, -0.19]];
const OUTLINES = {
  triangle: [[0, -0.28, 0.25, 0.16, -0.25, 0.16, 0, -0.28]],
  square: [[-0.2, -0.2, 0.2, -0.2, 0.2, 0.2, -0.2, 0.2, -0.2, -0.2]],
  cross: CROSS,
};
const CORNERS = [[1, 1], [1, -1], [-1, 1], [-1, -1]]
  .map(([x, y]) => [0.22 * x, 0.48 * y, 0.48 * x, 0.48 * y, 0.48 * x, 0.22 * y]);

export function drawMarks(brush: Brush, spot: Spot, square: WireSquare): void {
  if (square.square === "empty") drawOnPoint(brush, spot, square);
  else drawOnStone(brush, spot, square, square.square);
  if (square.highlight === "alarm") brush.ring(spot, STONE_RADIUS, INK.red, 0.1);
  if (square.highlight === "winning") brush.ring(spot, STONE_RADIUS, INK.gold, 0.1);
}

export function drawCursor(brush: Brush, spot: Spot): void {
  brush.lines(spot, CORNERS, INK.dark, 0.15);
  brush.lines(spot, CORNERS, INK.gold, 0.08);
}

function drawOnStone(brush: Brush, spot: Spot, { highlight, number, signs = [] }: WireSquare, color: Color): void {
  const [sign] = signs;
  const isLast = highlight === "lastMove";
  if (highlight === "hint") brush.ring(spot, STONE_RADIUS, INK.blue, 0.1);
  if (highlight === "offer") brush.ring(spot, STONE_RADIUS, INK.gold, 0.1);
  if (sign?.kind === "note") return drawNote(brush, spot, sign, isLast ? LIT_ON_STONE[color] : ON_STONE[color]);
  if (number !== undefined) brush.text(spot, String(number), (isLast ? LIT_ON_STONE : ON_STONE)[color]);
  else if (isLast) brush.disc(spot, 0.13, color === "black" ? "#ff6a5c" : INK.red);
  if (sign) drawBadge(brush, spot, sign);
}

function drawOnPoint(brush: Brush, spot: Spot, { isBanned, highlight, threat, signs }: WireSquare): void {
  if (signs) return drawSigns(brush, spot, signs);
  if (isBanned) {
    brush.lines(spot, CROSS, "rgb(255 255 255 / 0.75)", 0.17);
    brush.lines(spot, CROSS, INK.red, 0.1);
  } else if (highlight === "hint") {
    brush.disc(spot, 0.4, "rgb(255 255 255 / 0.8)");
    brush.ring(spot, 0.38, INK.blue, 0.1);
    brush.disc(spot, 0.18, INK.blue);
  } else if (highlight === "offer") {
    brush.stone(spot, "black", 0.5);
    brush.ring(spot, STONE_RADIUS - 0.03, INK.gold);
  } else if (threat) {
    const [sign, paper] = threat.whose === "own" ? ["+", INK.green] : ["!", INK.red];
    brush.disc(spot, threat.isUrgent ? 0.36 : 0.26, paper);
    brush.text(spot, threat.isUrgent ? sign + sign : sign, INK.light, 0.42);
  }
}

/** The first sign fills the point. A move of the tree's that is also there is a ring, and one more sign a badge. */
function drawSigns(brush: Brush, spot: Spot, signs: readonly Sign[]): void {
  const next = signs.find(({ kind }) => kind.startsWith("next-"));
  const [first, second] = signs.filter((sign) => sign !== next);
  if (first?.kind === "black" || first?.kind === "white") {
    brush.stone(spot, first.kind, 0.66);
    brush.text(spot, first.text, ON_STONE[first.kind]);
  } else if (first) {
    const [paper, ink] = DISCS[first.kind]!;
    brush.disc(spot, 0.43, paper);
    drawNote(brush, spot, first, ink);
  }
  if (next) {
    const color = next.kind === "next-black" ? INK.dark : INK.light;
    const isMain = next.text.length > 1;
    brush.ring(spot, first ? 0.45 : 0.3, color, isMain ? 0.09 : 0.05);
    if (isMain && !first) brush.disc(spot, 0.13, color);
  }
  if (second && !(second.kind in ON_STONE) && !(first.kind in ON_STONE)) drawBadge(brush, spot, second);
}

function drawNote(brush: Brush, spot: Spot, { shape, text, kind }: Sign, ink: string): void {
  if (shape === "circle") brush.ring(spot, 0.23, ink);
  else if (shape) brush.lines(spot, OUTLINES[shape], ink, 0.07);
  else brush.text(spot, kind === "explored" ? text.replace("* ", "") : [...text].slice(0, 6).join(""), ink);
}

function drawBadge(brush: Brush, { x, y }: Spot, { kind, text, short = text }: Sign): void {
  const [paper, ink] = DISCS[kind] ?? DISCS.note!;
  const corner = { x: x + 0.32 * brush.size, y: y - 0.32 * brush.size };
  brush.disc(corner, 0.25, paper);
  brush.ring(corner, 0.25, INK.light, 0.03);
  brush.text(corner, [...short].slice(0, 2).join(""), ink, 0.33);
}
