import { DICE_COUNT } from "../../../anitroc/scoring.ts";
import { PIPS } from "../../../ui/document.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { discOf, isGraphic, PALETTE, STYLES } from "../../../ui/terminal/style.ts";
import type { DiePicture } from "../view/screen.ts";

/** A die's size, the gap to the next, and where its three columns and rows of pips are. Largest first. */
const SIZES = [
  { width: 22, height: 10, gap: 2, across: [3, 9, 15], down: [1, 4, 7], hasLargePips: true },
  { width: 13, height: 7, gap: 2, across: [2, 6, 10], down: [1, 3, 5] },
  { width: 11, height: 5, gap: 2, across: [2, 5, 8], down: [1, 2, 3] },
  { width: 7, height: 3, gap: 1, across: [1, 3, 5], down: [0, 1, 2] },
  { width: 3, height: 3, gap: 1, across: [0, 1, 2], down: [0, 1, 2] },
];

type DieSize = typeof SIZES[number];

/** Four columns by two rows, with the corners cut. */
function drawLargePip(frame: Frame, x: number, y: number, paper: number): void {
  ["▘  ▝", "▖  ▗"].forEach((line, row) => frame.text(x, y + row, line, { ink: paper, paper: PALETTE.black }));
}

function drawDie(frame: Frame, x: number, y: number, size: DieSize, face: number, isMarked: boolean): void {
  const { width, height, across, down, hasLargePips } = size;
  const paper = isMarked ? PALETTE.red : PALETTE.white;
  const style = { ink: PALETTE.black, paper, standsOut: !isMarked };
  frame.fill({ x, y, width, height }, style, isMarked && !frame.look.hasColor ? "." : " ");
  if (isGraphic(frame.look) && height > 3) {
    [..."▘▝▖▗"].forEach((corner, index) =>
      frame.text(x + (index % 2) * (width - 1), y + (index >> 1) * (height - 1), corner, {
        ink: PALETTE.backdrop,
        paper,
      })
    );
  }
  const pip = frame.look.isAscii ? "O" : discOf(frame.look);
  [...PIPS[face - 1]].forEach((mark, index) => {
    if (mark !== "o") return;
    const [left, top] = [x + across[index % 3], y + down[Math.floor(index / 3)]];
    if (hasLargePips) return drawLargePip(frame, left, top, paper);
    // A disc may spill into the next cell, which is repainted with it because it shares its style.
    frame.text(left, top, frame.look.hasColor && width > 3 ? `${pip} ` : pip, { ...style, bold: true });
  });
}

/** Draws the dice as large as fit in so many rows, with a label under each. Returns the row after them. */
export function drawDice(
  frame: Frame,
  y: number,
  mostRows: number,
  dice: readonly DiePicture[],
  onClick: (position: number) => void,
): number {
  const widthOf = ({ width, gap }: DieSize): number => DICE_COUNT * (width + gap) - gap;
  const size =
    SIZES.find((size) =>
      size.height < mostRows && widthOf(size) <= frame.columns && (!size.hasLargePips || isGraphic(frame.look))
    ) ?? SIZES.at(-1)!;
  dice.forEach(({ face, mark }, position) => {
    const x = ((frame.columns - widthOf(size)) >> 1) + position * (size.width + size.gap);
    const [isMarked, isHinted] = [mark === "reroll", mark === "hint"];
    const label = size.width > 7
      ? ` ${position + 1}${mark ? ` ${mark}` : ""} `
      : `${position + 1}${isMarked ? "*" : isHinted ? "?" : ""}`;
    drawDie(frame, x, y, size, face, isMarked);
    frame.text(
      x + ((size.width - label.length) >> 1),
      y + size.height,
      label,
      isMarked ? STYLES.error : isHinted ? STYLES.lit : STYLES.muted,
    );
    frame.target({ x, y, width: size.width, height: size.height + 1 }, () => onClick(position));
  });
  return y + size.height + 1;
}
