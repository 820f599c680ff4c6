import type { Size } from "../../host/host.ts";
import { characterWidth, isPrintableAscii, textWidth } from "../line/columns.ts";
import { printable } from "../../text.ts";
import { type Look, sgrOf, type Style, STYLES } from "./style.ts";

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Alphabets, and the shapes that Fives draws with. Terminals disagree about the other narrow characters. */
const NARROW = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\u00a1-\u00bf\u2500-\u2bff]/u;

/** One picture of the screen, and what a click on each part of it does. Drawing outside it is clipped. */
export class Frame {
  readonly columns: number;
  rows: number;
  /** The cell to the right of a wide character is empty. */
  readonly characters: string[];
  readonly styles: string[];
  private readonly targets: { area: Rectangle; onClick: (x: number, y: number) => void }[] = [];

  constructor({ columns, rows }: Size, readonly look: Look) {
    this.columns = columns;
    this.rows = rows;
    this.characters = new Array<string>(columns * rows).fill(" ");
    this.styles = new Array<string>(columns * rows).fill(sgrOf(STYLES.text, look));
  }

  /** Draws as if the window were so many rows shorter. */
  above(rows: number, draw: () => void): void {
    this.rows -= rows;
    draw();
    this.rows += rows;
  }

  /** Writes on one row, up to `width` cells, and returns the column after the text. Any text is safe to pass. */
  text(x: number, y: number, text: string, style: Style = STYLES.text, width = Infinity): number {
    const end = Math.min(this.columns, x + width);
    const sgr = sgrOf(style, this.look);
    for (const cell of this.cellsOf(text)) {
      const isWide = cell > "~" && characterWidth(cell) === 2;
      if (x + Number(isWide) >= end) break;
      this.set(x++, y, cell, sgr);
      if (isWide) this.set(x++, y, "", sgr);
    }
    return x;
  }

  /** The columns that `text` would take. */
  widthOf(text: string): number {
    return textWidth([...this.cellsOf(text)].join(""));
  }

  centered(y: number, text: string, style: Style = STYLES.text): void {
    this.text(Math.max(0, (this.columns - this.widthOf(text)) >> 1), y, text, style);
  }

  fill({ x, y, width, height }: Rectangle, style: Style, character = " "): void {
    for (let row = y; row < y + height; row++) this.text(x, row, character.repeat(Math.max(0, width)), style);
  }

  /** Later targets lie on top. The handler gets the click's place within the area. */
  target(area: Rectangle, onClick: (x: number, y: number) => void): void {
    this.targets.push({ area, onClick });
  }

  click(x: number, y: number): void {
    const hit = this.targets.findLast(({ area }) =>
      x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height
    );
    hit?.onClick(x - hit.area.x, y - hit.area.y);
  }

  /** The characters to draw. One that cannot be drawn safely is a question mark. */
  private cellsOf(text: string): Iterable<string> {
    if (isPrintableAscii(text)) return text;
    return [...printable(text).normalize()].flatMap((character) => {
      const width = characterWidth(character);
      const isKnown = character <= "~" || (!this.look.isAscii && (width === 2 || NARROW.test(character)));
      return width === 0 ? [] : [isKnown ? character : "?"];
    });
  }

  private set(x: number, y: number, character: string, sgr: string): void {
    if (x < 0 || y < 0 || y >= this.rows) return;
    const { characters } = this;
    const index = y * this.columns + x;
    // Half of a wide character cannot be drawn, so the other half goes with it.
    if (character !== "" && characters[index] === "") characters[index - 1] = " ";
    if (characters[index + 1] === "") characters[index + 1] = " ";
    characters[index] = character;
    this.styles[index] = sgr;
  }
}
