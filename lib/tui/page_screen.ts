import { textWidth, wrapped } from "../plain/columns.ts";
import { layOut } from "../plain/layout.ts";
import type { Page } from "../present/document.ts";
import type { Help, KeyHint } from "../present/message.ts";
import { PAGE_HELP, pageKeys } from "../present/navigation.ts";
import type { App, Screen } from "./app.ts";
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

const LAST_LINE = Number.MAX_SAFE_INTEGER;

/** Text to read, such as scores. A page of help has no `help` of its own, and its `keys` are lit. */
export function pageScreen(
  app: App,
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
        const key = keys.find(([key, label]) => line.startsWith(`${key}  `) && line.endsWith(label));
        frame.text(x, row, line);
        if (key) frame.text(x, row, key[0], STYLES.gold);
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
