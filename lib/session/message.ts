/** The small parts that every screen has: a message, the keys on offer, and its help. */

/** How a text is meant. Each front end has its own look for each. */
export type Tone = "plain" | "muted" | "good" | "notable" | "error";

export interface Message {
  readonly text: string;
  readonly tone?: Tone;
}

/** A key, and what it does. */
export type KeyHint = readonly [key: string, label: string];

export interface Help {
  readonly title: string;
  readonly keys: readonly KeyHint[];
  readonly note?: string;
}

/** A question that is answered with a line of text. */
export interface Question {
  readonly question: string;
  /** The answer that is offered. */
  readonly text: string;
  /** It takes a comment or a list of moves. */
  readonly isLong?: boolean;
  /** An empty line is an answer. */
  readonly mayBeEmpty?: boolean;
}

export const BACK_KEY: KeyHint = ["Esc", "back"];
export const QUIT_KEY: KeyHint = ["q", "quit"];
/** The last keys of every screen. */
export const HELP_AND_QUIT: readonly KeyHint[] = [["?", "help"], QUIT_KEY];
export const LEAVE_HELP: KeyHint = ["Esc  q", "back, quit"];

export const ROW_HELP: readonly KeyHint[] = [
  ["up, down, wheel", "the previous or next row (also k and j)"],
  ["Page Up, Page Down", "the previous or next page (also left and right)"],
  ["Home, End", "the first or last row"],
];

export const GAME_IS_OVER = "The game is over.";
export const NOT_YOUR_TURN = "It is not your turn.";
export const NOT_YOURS = "Only a human who is playing can do that.";
export const WINDOW_TOO_SMALL = "Window too small";

export function describeLeaving(isSaving: boolean, deed: string): string {
  return `${deed}; ${isSaving ? "all is saved as you go" : "nothing is being saved: deno task play saves"}`;
}

export function askYesOrNo(question: string): string {
  return `${question} (y/n)`;
}

export const SAVED_AGAIN = "Everything is saved again.";
