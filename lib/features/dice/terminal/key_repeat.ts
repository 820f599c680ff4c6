import type { Press } from "../model/pace.ts";

/** Keyboards wait up to two thirds of a second before a held key repeats, and then repeat it ten times a second or more. */
const FIRST_REPEAT_MS = 750;
const NEXT_REPEAT_MS = 220;

/** Tells a key that is held down from one that is pressed again. A terminal reports both alike, so only time can tell. */
export class KeyRepeat {
  private last: { readonly at: number; readonly press: Press } | undefined;

  press(now: number): Press {
    const gap = now - (this.last?.at ?? -Infinity);
    const mayBeFirstRepeat = this.last?.press === "fresh" && gap < FIRST_REPEAT_MS;
    const press = gap < NEXT_REPEAT_MS ? "repeat" : mayBeFirstRepeat ? "soon" : "fresh";
    this.last = { at: now, press };
    return press;
  }

  /** Another key has come, which stops any repeating. */
  release(): void {
    this.last = undefined;
  }
}
