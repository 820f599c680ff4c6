/** What the server says of itself, in the terminal and in place of a screen. */

export const NOT_FOUND = { title: "Not found", text: "There is nothing at this address." } as const;
export const CANNOT_OPEN = "Cannot open this";
export const BACK_HOME = "Back to the menu";
export const SERVER_FAULT = "Something went wrong in Fives. Your games are saved: reload the page to go on.";

export function describeOversized(mostBytes: number): string {
  return `That file is too large: the most is ${mostBytes >> 20} MB.`;
}
