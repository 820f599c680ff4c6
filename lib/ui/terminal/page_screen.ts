import type { Help, KeyHint } from "../../session/message.ts";
import type { Page } from "../document.ts";
import { textWidth, wrapped } from "../line/columns.ts";
import { layOut } from "../line/layout.ts";
import { PAGE_HELP, pageKeys } from "./navigation.ts";
import type { Screen, Shell } from "./screen.ts";
import { STYLES } from "./style.ts";
import { drawFooter } from "./widgets.ts";

const SCROLL_KEYS: Record<string, number> = {
  "up": -1,
  "k": -1,
  "down": 1,
  "j": 1,
  "page-up": -10,
  "page-down": 10,
  "home": -Infinity,
  "end": Infinity,
};

const HALF_PAGE = 39;
const LAST_LINE = Number.MAX_SAFE_INTEGER;

/** Text to read, such as scores. A page of help has no `help` of its own, and each of its `keys` is lit where its text is. */
export function pageScreen(
  app: Shell,
  { title, blocks }: Page,
  help: Help | null = PAGE_HELP,
  keys: readonly KeyHint[] = [],
): Screen {
  const text = layOut(blocks);
  let top = 0;
  return {
    help: () => help,
    draw(frame) {
      const lines = text.flatMap((line) =>
        textWidth(line) < frame.columns ? [line] : wrapped(line.replace(/ +/g, " "), frame.columns - 2)
      );
      const height = frame.rows - 2;
      const x = Math.max(0, (frame.columns - Math.max(...[title, ...lines].map(textWidth))) >> 1);
      const y = Math.max(0, (height - lines.length - 1) >> 1);
      top = Math.max(0, Math.min(top, lines.length - height));
      drawFooter(frame, app, undefined, pageKeys({ scrolls: lines.length > height, hasHelp: help !== null }));
      frame.text(x, y, title, STYLES.accent);
      lines.slice(top, top + height).forEach((line, index) => {
        const row = y + 1 + Math.sign(y) + index;
        frame.text(x, row, line);
        for (const [key, cell] of keys) {
          if (line.includes(cell)) frame.text(x + line.indexOf(cell), row, key, STYLES.gold);
        }
      });
    },
    key(key) {
      if (Object.hasOwn(SCROLL_KEYS, key)) top = Math.max(0, Math.min(LAST_LINE, top + SCROLL_KEYS[key]));
      else if (key === "enter" || key === " ") app.back();
      else return false;
      return true;
    },
    wheel: (_, down) => top += 3 * down,
  };
}

/** A long list has its short entries side by side, so that it fits the window. */
export function helpScreen(app: Shell, { title, keys, note }: Help): Screen {
  const isShort = ([key, text]: KeyHint): boolean => keys.length > 16 && key.length < 7 && text.length < HALF_PAGE - 7;
  const width = Math.max(...keys.filter((hint) => !isShort(hint)).map(([key]) => key.length)) + 2;
  const cells = keys.map((hint): KeyHint => [hint[0], hint[0].padEnd(isShort(hint) ? 7 : width) + hint[1]]);
  const [short, long] = [true, false].map((wanted) => cells.filter((_, index) => isShort(keys[index]) === wanted));
  const half = Math.ceil(short.length / 2);
  const pairs = short.slice(0, half).map(([, cell], row) => cell.padEnd(HALF_PAGE) + (short[half + row]?.[1] ?? ""));
  const blocks = [...long.map(([, cell]) => cell), ...pairs, ...note ? ["", note] : []];
  return pageScreen(app, { title, blocks }, null, cells);
}
