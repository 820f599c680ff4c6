/** The buttons of a review. */
import type { ReviewWalk, WalkAction } from "../../play/gomoku/review_walk.ts";
import { moveNumber, variationShown } from "../../play/gomoku/review_walk.ts";
import { formatChance } from "../../text.ts";

export const REVIEW_TITLE = "Review";
export const MARKED_TITLE = "Turning points";
export const GRAPH_LABEL = "Black's chance, move by move";
export const LEAVING_LABELS = {
  playOn: "Play on",
  study: "Analyse",
  numbers: "Numbers",
  write: "Download",
  cancel: "Cancel",
} as const;

export const WALK_ACTIONS = {
  "start": { type: "go", count: 0 },
  "back": { type: "step", by: -1 },
  "on": { type: "step", by: 1 },
  "end": { type: "go", count: Infinity },
  "previous-mark": { type: "mark", by: -1 },
  "next-mark": { type: "mark", by: 1 },
  "line": { type: "line" },
  "try": { type: "try" },
} as const satisfies Record<string, WalkAction>;

export interface WalkControl {
  readonly command: keyof typeof WALK_ACTIONS;
  readonly label: string;
  readonly keys?: string;
  readonly isDisabled?: boolean;
  readonly isPressed?: boolean;
}

/** During a try the arrows are the board's cursor's. */
export function walkControls(walk: ReviewWalk): Record<"steps" | "marks" | "modes", WalkControl[]> {
  const { mode, review: { moves } } = walk;
  const count = moveNumber(walk);
  const keys = (own: string, arrow: string): string => mode === "try" ? own : `${own} ${arrow}`;
  const marked = moves.filter(({ marks }) => marks.length > 0);
  const [place, first, last] = mode === "line"
    ? [variationShown(walk).length, 1, moves[count - 1].line.length]
    : [count, 0, moves.length];
  return {
    steps: [
      { command: "start", label: "The start", keys: "Home", isDisabled: count === 0 },
      { command: "back", label: "A move back", keys: keys("< ,", "ArrowLeft"), isDisabled: place <= first },
      { command: "on", label: "A move on", keys: keys("> .", "ArrowRight"), isDisabled: place >= last },
      { command: "end", label: "The end", keys: "End", isDisabled: mode === "game" && count === moves.length },
    ],
    marks: [
      {
        command: "previous-mark",
        label: "Previous mark",
        keys: keys("[", "ArrowUp"),
        isDisabled: !marked.some(({ number }) => number < count),
      },
      {
        command: "next-mark",
        label: "Next mark",
        keys: keys("]", "ArrowDown"),
        isDisabled: !marked.some(({ number }) => number > count),
      },
    ],
    modes: ([["line", "Better line", "b"], ["try", "Try again", "t"]] as const).map(([command, label, key]) => ({
      command,
      label,
      keys: mode === command ? `${key} Esc` : key,
      isPressed: mode === command,
      isDisabled: count === 0,
    })),
  };
}

/** What a place on the graph stands for. */
export function describeChanceAt(count: number, blackChance: number): string {
  return `${count === 0 ? "The start" : `Move ${count}`}: Black ${formatChance(blackChance, 0)}`;
}
