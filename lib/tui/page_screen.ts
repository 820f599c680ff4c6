import { wrapped } from "../text.ts";
import type { App, Screen } from "./app.ts";
import { STYLES } from "./style.ts";
import { drawFooter } from "./widgets.ts";

const SCROLL_KEYS: Record<string, number> = { "up": -1, "k": -1, "down": 1, "j": 1, "page-up": -10, "page-down": 10 };

/** Text to read, such as help or scores. Its first line is the title. */
export function pageScreen(app: App, [title, ...text]: readonly string[]): Screen {
  let top = 0;
  return {
    draw(frame) {
      const lines = text.flatMap((line) =>
        line.length < frame.columns ? [line] : wrapped(line.replace(/ +/g, " "), frame.columns - 2)
      );
      const height = frame.rows - 2;
      const x = Math.max(0, (frame.columns - Math.max(title.length, ...lines.map((line) => line.length))) >> 1);
      const y = Math.max(0, (height - lines.length - 1) >> 1);
      top = Math.max(0, Math.min(top, lines.length - height));
      drawFooter(frame, app, undefined, [...lines.length > height ? [["j", "down"], ["k", "up"]] as const : [], [
        "Esc",
        "back",
      ], ["q", "quit"]]);
      frame.text(x, y, title, STYLES.accent);
      lines.slice(top, top + height).forEach((line, index) => frame.text(x, y + 1 + Math.sign(y) + index, line));
    },
    key(key) {
      if (Object.hasOwn(SCROLL_KEYS, key)) top += SCROLL_KEYS[key];
      else if (["enter", " ", "?"].includes(key)) app.back();
      else return false;
      return true;
    },
    wheel: (_, down) => top += 3 * down,
  };
}
