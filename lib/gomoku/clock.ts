/** Time controls, and a clock for two players. A clock never changes, and the time is always passed in. */
import type { ClockTime } from "./time_manager.ts";

/** In milliseconds: what each player starts with, and what each of their moves adds. */
export interface TimeControl {
  readonly base: number;
  readonly increment: number;
}

export interface Clock {
  readonly control: TimeControl;
  /** For each player. That of the one whose clock runs is as it was at `since`. */
  readonly left: readonly number[];
  readonly running: { readonly player: number; readonly since: number } | null;
}

const UNITS = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };
export const LONGEST_CLOCK_MS = 24 * UNITS.h;
/** How a time control is written, for any message that asks for one. */
export const A_TIME_CONTROL = "a time from 1ms to 24h with its unit and any increment, like 5m or 5m+3s";

function parseDuration(text: string): number {
  const [, amount, unit] = /^(\d{1,9}(?:\.\d+)?|\.\d+) *(ms|s|m|h)$/.exec(text.trim()) ?? [];
  return Math.round(Number(amount) * UNITS[unit as keyof typeof UNITS]);
}

/** Reads `5m+3s`, `5m` or `5s+50ms`. A bare number other than an increment of 0 could mean anything, and is refused. */
export function parseTimeControl(text: string): TimeControl | undefined {
  const [first, second = "0", ...others] = text.toLowerCase().split("+");
  const [base, increment] = [parseDuration(first), second.trim() === "0" ? 0 : parseDuration(second)];
  const isSound = others.length === 0 && base >= 1 && Math.max(base, increment) <= LONGEST_CLOCK_MS;
  return isSound ? { base, increment } : undefined;
}

function formatDuration(ms: number): string {
  const unit = (["m", "s"] as const).find((unit) => ms % UNITS[unit] === 0) ?? "ms";
  return `${ms / UNITS[unit]}${unit}`;
}

export function formatTimeControl({ base, increment }: TimeControl): string {
  return formatDuration(base) + (increment > 0 ? `+${formatDuration(increment)}` : "");
}

/** As a clock's face shows it: `1:05:00`, `4:07`, and under ten seconds `0:09.4`. It shows 0 only when none is left. */
export function formatTimeLeft(ms: number): string {
  const tenths = Math.ceil(ms / 100);
  if (tenths < 100) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  const parts = [...seconds >= 3600 ? [seconds / 3600, seconds / 60 % 60] : [seconds / 60], seconds % 60];
  return parts.map((part, index) => String(Math.floor(part)).padStart(index === 0 ? 1 : 2, "0")).join(":");
}

/** A clock that is set, and not yet running. */
export function createClock(control: TimeControl): Clock {
  return { control, left: [control.base, control.base], running: null };
}

/** Never less than 0, which has lost. */
export function timeLeft({ left, running }: Clock, player: number, now: number): number {
  return Math.max(0, left[player] - (running?.player === player ? now - running.since : 0));
}

/** A player's clock as the time manager takes it. */
export function clockTime(clock: Clock, player: number, now: number): ClockTime {
  return { left: timeLeft(clock, player, now), increment: clock.control.increment };
}

/** Charges the time that has run, and from now on runs a player's clock, or nobody's. */
export function runClock(clock: Clock, player: number | undefined, now: number): Clock {
  const left = clock.left.map((_, each) => timeLeft(clock, each, now));
  return { ...clock, left, running: player === undefined ? null : { player, since: now } };
}

/** What a player's move earns. */
export function addIncrement(clock: Clock, player: number): Clock {
  return { ...clock, left: clock.left.with(player, clock.left[player] + clock.control.increment) };
}

/** The player whose time has run out, if one's has. */
export function flagFallen(clock: Clock, now: number): number | undefined {
  const player = clock.running?.player;
  return player !== undefined && timeLeft(clock, player, now) === 0 ? player : undefined;
}
