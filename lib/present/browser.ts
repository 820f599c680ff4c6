/** What the browser's page says by itself, and the labels of the controls that its screens share. */

export const CONTROL_LABELS = {
  yes: "Yes",
  no: "No",
  accept: "OK",
  cancel: "Cancel",
  close: "Close",
  copy: "Copy",
} as const;

/** A board in the browser is worked in other ways than the terminal's. */
export const BROWSER_BOARD_HELP = [
  ["click", "play on a point; on a touch screen, tap it twice"],
  ["arrows", "move the cursor; Enter or Space plays"],
  ["/", "type a point to go to"],
  ["drag", "move a large board"],
  ["+ -", "zoom a large board (also the wheel, or a pinch)"],
] as const;
