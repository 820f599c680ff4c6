import { Failure } from "../failure.ts";
import { type Limits, MAX_LEVEL, MAX_THREADS, MIN_LEVEL } from "../gomoku/advisor.ts";
import { PROTOCOL_RULE_SETS, rulesOfCode } from "../gomoku/rules/lookup.ts";
import { RULE_SET_NAMES, RULE_SETS } from "../gomoku/rules/rule_sets.ts";
import { MAX_WIN, MIN_WIN, type Settings, USUAL_WIN } from "../gomoku/settings.ts";
import type { ClockTime } from "../gomoku/time_manager.ts";
import { listed, quoted } from "../text.ts";

/** The private keys that turn on a rule set which the protocol has no code for. */
export const RULE_SWITCHES: readonly string[] = RULE_SET_NAMES.flatMap((name) => RULE_SETS[name].protocolSwitch ?? []);

/** The keys that the engine acts on, and the values that each may have. Those after `rule` are its own. */
const RANGES: Readonly<Record<string, readonly [least: number, most: number]>> = {
  timeout_turn: [0, Infinity],
  timeout_match: [0, Infinity],
  time_left: [-Infinity, Infinity],
  time_increment: [0, Infinity],
  max_memory: [0, Infinity],
  hash_size: [0, Infinity],
  max_node: [-1, Infinity],
  max_depth: [-1, Infinity],
  pondering: [0, 1],
  usedatabase: [0, 1],
  database_readonly: [0, 1],
  show_detail: [0, Infinity],
  thread_num: [0, Infinity],
  rule: [0, Infinity],
  win_length: [MIN_WIN, MAX_WIN],
  level: [MIN_LEVEL, MAX_LEVEL],
  ...Object.fromEntries(RULE_SWITCHES.map((key) => [key, [0, 1] as const])),
};

/** What the protocol takes `INFO rule` to be until a manager sends it. */
const DEFAULT_RULE_CODE = 0;
const CONTINUOUS_BIT = 2;
/** To the Gomocup protocol this is a continuous game, which the engine does not play. */
const YIXIN_RENJU_CODE = 2;
export const DEFAULT_TURN_MS = 1000;
const FASTEST_TURN_MS = 5;
/** Yixin-Board's way to say that there is no limit on time. */
const UNTIMED = { timeout_turn: 2_000_000, timeout_match: 100_000_000 };
/** Yixin-Board always sends limits on nodes and depth. Those that no search could reach are none. */
const MOST_NODES_PER_MS = 20_000;
const MOST_DEPTH = 99;
/** What Deno and the engine need with the smallest tables. */
const LEAST_BYTES = 120 << 20;

/** The INFO lines that tell an engine these settings. */
export function infoFor({ rules, win }: Settings): string[] {
  const { protocolCodes: [code], protocolSwitch } = RULE_SETS[rules];
  return [
    `rule ${code}`,
    ...protocolSwitch ? [`${protocolSwitch} 1`] : [],
    ...win === USUAL_WIN ? [] : [`win_length ${win}`],
  ];
}

/** What the manager has said with INFO. An impossible value is kept, and reported when a move is next asked for. */
export class Info {
  /** Whether the manager has sent YXSHOWINFO, as Yixin-Board does first of all. */
  isYixinBoard = false;
  /** Whether it has sent any of Yixin-Board's commands. */
  speaksYixin = false;
  private readonly values = new Map<string, string>();
  /** Whether `time_left` is the engine's own count, and so belongs to the game in hand. */
  private isTimeCounted = false;
  private warnedOfMemory?: number;

  set(key: string, value: string): void {
    if (!Object.hasOwn(RANGES, key)) return;
    this.values.set(key, value);
    if (key === "timeout_match") this.values.delete("time_left");
    if (key === "time_left") this.isTimeCounted = false;
  }

  newGame(): void {
    if (this.isTimeCounted) this.values.delete("time_left");
  }

  /** Runs the match clock, for a manager that does not send `time_left` before every move. */
  spend(ms: number): void {
    const { clock } = this;
    if (clock) this.values.set("time_left", String(Math.floor(clock.left - ms + clock.increment)));
    this.isTimeCounted = true;
  }

  /** The bits that say what to report while thinking. */
  get detail(): number {
    return this.number("show_detail") ?? Number(this.isYixinBoard);
  }

  get ponders(): boolean {
    return this.number("pondering") === 1;
  }

  /** Nothing until the manager has said. */
  get database(): "off" | "read-only" | "on" | undefined {
    const use = this.number("usedatabase");
    return use === 0 ? "off" : this.number("database_readonly") === 1 ? "read-only" : use === 1 ? "on" : undefined;
  }

  get level(): number {
    return this.number("level") ?? MAX_LEVEL;
  }

  get rules(): Pick<Settings, "rules" | "win"> {
    const code = this.number("rule") ?? DEFAULT_RULE_CODE;
    const switched = RULE_SET_NAMES.find((name) => {
      const { protocolSwitch } = RULE_SETS[name];
      return protocolSwitch !== undefined && this.number(protocolSwitch) === 1;
    });
    const rules = switched ?? (code === YIXIN_RENJU_CODE && this.speaksYixin ? "renju" : rulesOfCode(code));
    if (rules) return { rules, win: this.number("win_length") ?? USUAL_WIN };
    const known = PROTOCOL_RULE_SETS.map((name) => `${RULE_SETS[name].protocolCodes[0]} (${name})`);
    throw new Failure(
      "usage",
      `rule ${code}${code & CONTINUOUS_BIT ? " (continuous game)" : ""} is not supported; use ${listed(known, "or")}`,
    );
  }

  /** For one reply, whatever the match clock says. */
  get limits(): Limits & { readonly ms: number } {
    const [nodes, depth, memory, hash, threads] = ["max_node", "max_depth", "max_memory", "hash_size", "thread_num"]
      .map((key) => Math.max(0, this.number(key) ?? 0) || undefined);
    const reachedDepth = depth && depth < MOST_DEPTH ? depth : undefined;
    const untold = nodes || reachedDepth ? Infinity : DEFAULT_TURN_MS;
    const turn = this.isUntimed ? Infinity : this.number("timeout_turn") ?? untold;
    // The answer still has to travel, and the machine may be busy.
    const margin = Math.min(60, 6 + turn / 25);
    const ms = Math.max(FASTEST_TURN_MS, turn - margin);
    return {
      ms,
      nodes: this.isYixinBoard && nodes && nodes > MOST_NODES_PER_MS * ms ? undefined : nodes,
      depth: reachedDepth,
      threads: Math.min(MAX_THREADS, threads ?? 1),
      memoryBytes: memory && Math.max(1, memory - LEAST_BYTES),
      hashBytes: hash && 1024 * hash,
    };
  }

  /** What to say, once, of a limit on memory that cannot be kept. Piskvork's default is one, so play goes on. */
  takeMemoryWarning(): string | undefined {
    const limit = this.number("max_memory");
    if (!limit || limit >= LEAST_BYTES || limit === this.warnedOfMemory) return undefined;
    this.warnedOfMemory = limit;
    const megabytes = (bytes: number): number => Math.round(bytes / 2 ** 20);
    return `max_memory is ${megabytes(limit)} MB, but Fives needs about ${
      megabytes(LEAST_BYTES)
    } MB. It uses the least that it can.`;
  }

  /** The match clock, if there is one. */
  get clock(): ClockTime | undefined {
    const match = this.number("timeout_match");
    const left = this.number("time_left") ?? match;
    if (match === 0 || left === undefined || left >= 0x7fff_ffff || this.isUntimed) return undefined;
    return { left: Math.max(0, left), increment: this.number("time_increment") ?? 0 };
  }

  private get isUntimed(): boolean {
    return Object.entries(UNTIMED).every(([key, value]) => this.number(key) === value);
  }

  private number(key: string): number | undefined {
    const text = this.values.get(key);
    if (text === undefined) return undefined;
    const [least, most] = RANGES[key];
    if (/^-?\d{1,30}$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most < Infinity ? ` from ${least} to ${most}` : least === 0 ? " from 0 up" : "";
    throw new Failure("usage", `INFO ${key} must be a whole number${range}, not ${quoted(text)}`);
  }
}
