/** What the browser's page says by itself, and the labels of the controls that its screens share. */

export const CONTROL_LABELS = {
  yes: "Yes",
  no: "No",
  accept: "OK",
  cancel: "Cancel",
  close: "Close",
  copy: "Copy",
  help: "Help",
  newer: "Newer",
  older: "Older",
} as const;

/** A board in the browser is worked in other ways than the terminal's. */
export const BROWSER_BOARD_HELP = [
  ["click", "play on a point; on a touch screen, tap it twice"],
  ["arrows", "move the cursor; Enter or Space plays"],
  ["/", "type a point to go to"],
  ["drag", "move a large board"],
  ["+ -", "zoom a large board (also the wheel, or a pinch)"],
] as const;

/** The page's script fills in what is in braces. */
export const PAGE_WORDS = {
  lost: "The connection to Fives is lost. Trying again...",
  copied: "Copied.",
  notCopied: "The browser would not let this be copied.",
  sending: "Reading {name}...",
  notSent: "{name} could not be sent.",
  noFiles: "There is no file in that folder.",
  noFileHere: 'To open a file, go to "Open a file" on the first page.',
  board: "The board, {rows} by {columns}. The arrows move the cursor, and Enter plays.",
  noSuchPoint: "Type a point from {first} to {last}.",
  confirm: "Play {point}",
  black: "Black",
  white: "White",
  empty: "empty",
  banned: "forbidden",
  closed: "closed by the opening rule",
  lastMove: "last move",
  winning: "in the winning line",
  alarm: "marked",
  hint: "the hint",
  offer: "offered",
  own: "your threat",
  opponent: "your opponent's threat",
} as const;

export const SHELL_LABELS = {
  theme: "Light or dark",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  latest: "Go to the last move",
  goTo: "Go to a point",
  noScript: "Fives needs JavaScript.",
} as const;
