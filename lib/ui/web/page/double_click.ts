/** The second half of a double click or tap does nothing, unless it is on a control that is meant to be pressed in a run. */
const WITHIN = { ms: 400, mouse: 8, touch: 32 };

interface Press {
  readonly x: number;
  readonly y: number;
  readonly at: number;
  /** What was under the pointer, and how it looked. */
  readonly control: string;
}

let last: Press | undefined;
let judge = (_isDouble: boolean): boolean => false;
let isEchoing = false;

function describe(target: Element): string {
  const control = target.closest<HTMLElement>("button, a, label, canvas, [data-command], [data-address]");
  const { command, value, grid, address } = control?.dataset ?? {};
  return [control?.nodeName, command, value, grid, address, control?.getAttribute("href"), control?.textContent].join();
}

addEventListener("pointerdown", ({ clientX: x, clientY: y, timeStamp: at, pointerType, target }) => {
  const [before, isMouse] = [last, pointerType === "mouse"];
  const press = { x, y, at, control: describe(target as Element) };
  const isNear = before !== undefined &&
    Math.hypot(x - before.x, y - before.y) <= (isMouse ? WITHIN.mouse : WITHIN.touch);
  const [isQuick, isSame] = [isNear && at - before.at < WITHIN.ms, press.control === before?.control];
  // A finger taps a point twice to play there, and a run of presses may have changed a button's label.
  const repeats = (target as Element).closest(isMouse ? "[data-repeats]" : "[data-repeats], canvas") !== null && isSame;
  judge = (isDouble) => !repeats && (isDouble || (isQuick && !(isMouse && isSame)));
  isEchoing = judge(false);
  if (!isEchoing) last = press;
}, true);

// Only this event counts the clicks, by the user's own setting of a double click's speed.
addEventListener("mousedown", ({ detail }) => isEchoing ||= detail % 2 === 0 && detail > 0 && judge(true), true);
addEventListener("keydown", () => isEchoing = false, true);

addEventListener("click", (event) => {
  if (!isEchoing || event.detail === 0 || (event.target as Element).matches("input, textarea, select")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);

/** Whether the press in hand is such a second half. */
export function isEcho(): boolean {
  return isEchoing;
}
