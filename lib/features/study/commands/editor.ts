/** What can be asked while a position is being set up. */
import { type Color, COLORS } from "../../../gomoku/board.ts";
import { parsePoints } from "../../../records/text/move_list.ts";
import type { Command } from "../../../session/command.ts";
import type { StudyAction } from "../model/actions.ts";
import type { OnBoard } from "./notes.ts";

type Row = Command<OnBoard, StudyAction>;

function putting(id: string, color: Color | "empty", help: string): Row {
  const action = (_: OnBoard, text = ""): StudyAction | undefined => {
    const points = parsePoints(text);
    return typeof points === "string" || points.length === 0 ? undefined : { type: "put", points, color };
  };
  return { id, label: id, operand: "h8", help, group: "typed", action };
}

// deno-fmt-ignore
export const EDITOR_COMMANDS: readonly Row[] = [
  { id: "color", label: "Colour", keys: "c Tab", words: "", help: "the colour of the stones to add", group: "keys",
    action: ({ state }, color) => color !== undefined && color === state.editor?.color ? undefined : { type: "color" } },
  { id: "side", label: "Side to move", keys: "t", operand: "[COLOR]", group: "keys", action(_, name) {
    const turn = COLORS.find((color) => color === name?.toLowerCase());
    return turn || !name ? { type: "side", turn } : undefined;
  } },
  putting("black", "black", "add black stones"),
  putting("white", "white", "add white stones"),
  putting("remove", "empty", "remove stones"),
  { id: "clear", label: "Clear", keys: "x", help: "clear the board", group: "editor", action: { type: "clear" } },
  { id: "done", label: "Study this position", keys: "s", group: "done", kind: "primary", action: { type: "done" } },
  { id: "cancel", label: "Cancel", keys: "Esc", words: "leave", help: "leave the position as it was", group: "editor",
    action: { type: "leave" } },
];
