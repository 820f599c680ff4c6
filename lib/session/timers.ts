/** Waiting that can be called off, and that leaves no timer behind to keep the program running. */

import type { Chore } from "./session.ts";

/** How often a screen looks for what other tabs and processes have stored. */
const WATCH_MS = 200;

/** Resolves after a time, or as soon as the signal is aborted. */
export function delay(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal.addEventListener("abort", end);
    if (signal.aborted) end();
  });
}

/** A chore that ends in an action once there is news. Its key must change when that has been taken in. */
export function watching<Action>(key: readonly unknown[], hasNews: () => boolean, action: Action): Chore<Action> {
  return {
    key,
    async run(signal) {
      do await delay(WATCH_MS, signal); while (!signal.aborted && !hasNews());
      return action;
    },
  };
}

/** Does some work, with a signal that is aborted when the given one is or when a time has passed. */
export async function withDeadline<Result>(
  signal: AbortSignal,
  ms: number,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), ms);
  try {
    return await work(AbortSignal.any([signal, deadline.signal]));
  } finally {
    clearTimeout(timer);
  }
}

/** How long work is followed, and stopped. */
export interface Watch {
  readonly signal: AbortSignal;
  onProgress(share: number, detail: string): void;
}
