/**
 * How the tabs of the static page reach the one Worker that holds the store. Each connection has a broadcast channel
 * of its own, and each end holds a lock, by which the other knows when it has gone.
 */
import type { Batch } from "../../ui/web/wire.ts";

/** On the site's channel. A tab knocks until a Worker lets it in. */
export type Call = { readonly knock: string } | { readonly isOpen: true };

export type ToWorker = { readonly text: string } | {
  readonly file: Blob;
  readonly name: string;
  readonly batch: Batch;
};

export type ToTab =
  | { readonly worker: string }
  | { readonly text: string }
  | { readonly goesOn: boolean }
  | { readonly file: Blob; readonly name: string };

export function newName(): string {
  return `fives-${crypto.getRandomValues(new Uint8Array(8)).toHex()}`;
}

/** Settles once the lock is held, which it is until the signal, or until this page or Worker ends. */
export function hold(name: string, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    // A page without https has no locks, and no store to share either.
    if (!navigator.locks) return resolve();
    navigator.locks.request(name, { signal }, () => {
      resolve();
      return new Promise((release) => signal?.addEventListener("abort", release));
    }).catch(() => {});
  });
}

export function whenReleased(name: string, work: () => void): void {
  navigator.locks?.request(name, { mode: "shared" }, work);
}
