/** What the server says of itself, in the terminal and in place of a screen. */

export interface Notice {
  readonly title: string;
  readonly text: string;
}

export const NOT_FOUND: Notice = { title: "Not found", text: "There is nothing at this address." };
export const DEAD_LINK: Notice = {
  title: "This link opens no game",
  text: "It may have been cut short, or the game is no longer shared. Ask your friend for a new link.",
};
export const NEEDS_KEY: Notice = {
  title: "This page is the owner's",
  text: "If this is your Fives, open the address that it printed when it started. A friend needs the link to a game.",
};
export const FROM_ANOTHER_SITE: Notice = {
  title: "Another site sent you here",
  text: "Fives does nothing at another site's bidding.",
};
export const TAKEN_OVER = {
  title: "This game has gone on elsewhere",
  text: "It was resumed in the terminal, or by another copy of Fives.",
  label: "Go on with it here",
};
export const NOT_SAVED_FOR_GUEST = "This game cannot be saved just now. Play goes on for as long as its server runs.";
export const CANNOT_OPEN = "Cannot open this";
export const BACK_HOME = "Go to the menu";
export const SERVER_FAULT = "Something went wrong in Fives. Your games are saved: reload the page to go on.";
export const UNKNOWN_HOST = "Fives does not answer to this name. Give it with --host, or with --url behind a proxy.";

export function describeOversized(mostBytes: number): string {
  return `That file is over ${mostBytes >> 20} MB, which is the limit.`;
}

export function describeTooManySearches(most: number): string {
  return `The bot is thinking in ${most} places, which is the limit. Close a tab, and reload this one.`;
}
