/** Tells a click or a tap from a drag and a pinch. */
import type { Spot } from "./camera.ts";

export interface GestureListener {
  /** Where the mouse is, or nothing when it has left. */
  hover(spot?: Spot): void;
  tap(spot: Spot, isTouch: boolean): void;
  /** Whether there is anywhere to drag to. If not, a mouse that moves a little as it clicks has still clicked. */
  canPan(): boolean;
  pan(right: number, down: number): void;
  zoom(factor: number, spot: Spot): void;
}

/** How far a pointer may move and still have clicked. */
const SLACK = { mouse: 6, touch: 10 };
const PIXELS_IN_LINE = 32;

export function listenForGestures(surface: HTMLElement, listener: GestureListener): void {
  const held = new Map<number, Spot>();
  let isDragging = false;

  function spotOf({ clientX, clientY }: MouseEvent): Spot {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    held.set(event.pointerId, spotOf(event));
    isDragging = held.size > 1;
    surface.setPointerCapture(event.pointerId);
  });

  surface.addEventListener("pointermove", (event) => {
    const [from, to, isMouse] = [held.get(event.pointerId), spotOf(event), event.pointerType === "mouse"];
    if (!from) return listener.hover(isMouse ? to : undefined);
    isDragging ||= distance(from, to) > (isMouse ? SLACK.mouse * (listener.canPan() ? 1 : 3) : SLACK.touch);
    if (!isDragging) return;
    held.set(event.pointerId, to);
    surface.classList.toggle("dragged", listener.canPan());
    listener.hover();
    listener.pan((to.x - from.x) / held.size, (to.y - from.y) / held.size);
    const other = [...held.values()].find((spot) => spot !== to);
    if (!other) return;
    const between = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    listener.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), between);
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    surface.addEventListener(type, (event) => {
      const from = held.get(event.pointerId);
      held.delete(event.pointerId);
      surface.classList.remove("dragged");
      if (from && !isDragging && type === "pointerup") listener.tap(from, event.pointerType !== "mouse");
    });
  }

  surface.addEventListener("pointerleave", () => listener.hover());

  // A pinch on a touchpad comes as the wheel with Ctrl held, in small steps.
  surface.addEventListener("wheel", (event) => {
    if (!listener.canPan() && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_IN_LINE);
    const step = Math.max(-0.25, Math.min(0.25, pixels * (event.ctrlKey ? 0.01 : 0.002)));
    listener.zoom(Math.exp(-step), spotOf(event));
  }, { passive: false });
}

function distance(from: Spot, to: Spot): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
