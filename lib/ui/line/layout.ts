import type { Block } from "../document.ts";
import { diceLines } from "./dice.ts";
import { aligned, wrapped } from "./columns.ts";
import { diagram } from "./diagram.ts";
import { histogramLines, plotLines } from "./plot.ts";

const PARAGRAPH_WIDTH = 74;
const BAR_WIDTH = 20;

/** Sets a document as lines of text. */
export function layOut(blocks: readonly Block[]): string[] {
  return blocks.flatMap(blockLines);
}

/** Sets a document as text in which every line is ended. */
export function textOf(blocks: readonly Block[]): string {
  return layOut(blocks).map((line) => `${line}\n`).join("");
}

function blockLines(block: Block): string[] {
  if (typeof block === "string") return [block];
  switch (block.kind) {
    case "table":
      return aligned(block.rows, block.alignments, block.isDense ? " " : "  ");
    case "plot":
      return plotLines(block);
    case "histogram":
      return histogramLines(block);
    case "paragraph":
      return wrapped(block.text, PARAGRAPH_WIDTH);
    case "detail":
      return [...wrapped(block.paragraph, PARAGRAPH_WIDTH), block.line].map((line) => `    ${line}`);
    case "board":
      return diagram(block.game, block.focus, block);
    case "dice":
      return diceLines(block.dice);
    case "balance":
      return [
        `${block.left} [${"#".repeat(Math.round(BAR_WIDTH * block.share)).padEnd(BAR_WIDTH, "-")}] ${block.right}`,
      ];
  }
}
