/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import type { JSX } from "npm:preact@10.29.6";
import type { Color } from "../../gomoku/board.ts";
import type { Message } from "../../present/message.ts";
import { classes } from "../components/controls.tsx";
import { Stone } from "../components/layout.tsx";

/** What the player is asked to do, beside a stone of their color. */
export function Task({ color, message }: { readonly color: Color; readonly message: Message }): JSX.Element {
  return (
    <p class={classes("task", message.tone === "good" && "done")}>
      <Stone color={color} />
      <span>{message.text}</span>
    </p>
  );
}
