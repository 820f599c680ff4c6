/** The keys and the help of the screens that are no game: lists, forms and pages. */
import { BACK_KEY, type Help, HELP_AND_QUIT, type KeyHint, LEAVE_HELP, QUIT_KEY } from "../../session/message.ts";

const SELECT_HELP: KeyHint = ["up, down, wheel", "the previous or next row (also k, j and Tab)"];
const ENDS_HELP: KeyHint = ["Home, End", "the first or last row"];

export const LIST_KEYS: readonly KeyHint[] = [["Enter", "choose"], BACK_KEY, ...HELP_AND_QUIT];
export const FORM_KEYS: readonly KeyHint[] = [["Enter", "start"], ["+", "change"], BACK_KEY, ...HELP_AND_QUIT];

export const LIST_HELP: Help = {
  title: "Menu keys",
  keys: [
    SELECT_HELP,
    ["left, right", "the next column (also h and l)"],
    ENDS_HELP,
    ["Enter, Space, click", "choose"],
    LEAVE_HELP,
  ],
};

export const FORM_HELP: Help = {
  title: "Form keys",
  keys: [
    SELECT_HELP,
    ["left, right, click", "change the value (also h, l, -, + and Space)"],
    ["0 to 9, Backspace", "type a number; in a name, any key types"],
    ["Enter", "start the game"],
    LEAVE_HELP,
  ],
};

export const PAGE_HELP: Help = {
  title: "Page keys",
  keys: [
    ["up, down, wheel", "scroll (also k and j)"],
    ["Page Up, Page Down", "scroll ten lines"],
    ENDS_HELP,
    ["Enter, Space", "back"],
    LEAVE_HELP,
  ],
};

export function pageKeys({ scrolls, hasHelp }: { scrolls: boolean; hasHelp: boolean }): KeyHint[] {
  return [...scrolls ? [["j", "down"], ["k", "up"]] as const : [], BACK_KEY, ...hasHelp ? HELP_AND_QUIT : [QUIT_KEY]];
}
