import type { Color } from "../../../gomoku/board.ts";
import type { Message } from "../../../session/message.ts";
import { classes } from "../../../ui/web/components/controls.tsx";
import { Stone } from "../../../ui/web/components/layout.tsx";
import { type JSX, React } from "../../../ui/web/preact.ts";

/** What the player is asked to do, beside a stone of their color. */
export function Task({ color, message }: { readonly color: Color; readonly message: Message }): JSX.Element {
  return (
    <p class={classes("task", message.tone === "good" && "done")}>
      <Stone color={color} />
      <span>{message.text}</span>
    </p>
  );
}
