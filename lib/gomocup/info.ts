import { Failure } from "../failure.ts";
import { type Limits, MAX_LEVEL, MIN_LEVEL } from "../gomoku/advisor.ts";
import { MAX_WIN, MIN_WIN, type RuleSet, type Settings } from "../gomoku/settings.ts";
import { quoted } from "../text.ts";

export const MAX_THREADS = 64;

/**
 * The keys that the engine acts on, and the values that each may have. `win_length`, `house_rules` and `level` are its
 * own.
 */
const RANGES = {
  timeout_turn: [0, Infinity],
  timeout_match: [0, Infinity],
  time_left: [-Infinity, Infinity],
  max_memory: [0, Infinity],
  max_node: [0, Infinity],
  thread_num: [0, Infinity],
  rule: [0, Infinity],
  win_length: [MIN_WIN, MAX_WIN],
  house_rules: [0, 1],
  level: [MIN_LEVEL, MAX_LEVEL],
} as const;

type Key = keyof typeof RANGES;

const RULES_BY_CODE = new Map<number, RuleSet>([[0, "freestyle"], [1, "standard"], [4, "renju"], [5, "renju"]]);

const DEFAULT_TURN_MS = 1000;
const FASTEST_TURN_MS = 5;
/** A move may use this share of what is left on the match clock. */
const MATCH_SHARE = 1 / 14;
/** What Deno needs before the engine has allocated anything. */
const RUNTIME_BYTES = 80 << 20;

/** The INFO lines that tell an engine these settings. */
export function infoFor({ rules, win }: Settings): string[] {
  const code = { freestyle: 0, standard: 1, house: 1, renju: 4 }[rules];
  return [`rule ${code}`, ...rules === "house" ? ["house_rules 1"] : [], ...win === 5 ? [] : [`win_length ${win}`]];
}

/** What the manager has said with INFO. An impossible value is kept, and reported when a move is next asked for. */
export class Info {
  private readonly values = new Map<string, string>();

  set(key: string, value: string): void {
    if (!Object.hasOwn(RANGES, key)) return;
    this.values.set(key, value);
    if (key === "timeout_match") this.values.delete("time_left");
  }

  newGame(): void {
    this.values.delete("time_left");
  }

  /** Runs the match clock, for a manager that does not send `time_left` before every move. */
  spend(ms: number): void {
    const left = this.matchTimeLeft();
    if (left !== Infinity) this.values.set("time_left", String(Math.floor(left - ms)));
  }

  get level(): number {
    return this.number("level") ?? MAX_LEVEL;
  }

  get rules(): Pick<Settings, "rules" | "win"> {
    const code = this.number("rule") ?? 0;
    const rules = this.number("house_rules") ? "house" : RULES_BY_CODE.get(code);
    if (rules) return { rules, win: this.number("win_length") ?? 5 };
    const name = code & 8 ? " (Caro)" : code & 2 ? " (continuous game)" : "";
    throw new Failure("usage", `rule ${code}${name} is not supported; use 0 (freestyle), 1 (standard) or 4 (renju)`);
  }

  get limits(): Limits {
    const nodes = this.number("max_node") || undefined;
    const memory = this.number("max_memory");
    const turn = this.number("timeout_turn") ?? (nodes ? Infinity : DEFAULT_TURN_MS);
    const allowed = Math.min(turn, MATCH_SHARE * this.matchTimeLeft());
    // The answer still has to travel, and the machine may be busy.
    const margin = Math.min(60, 6 + allowed / 25);
    return {
      ms: Math.max(FASTEST_TURN_MS, allowed - margin),
      nodes,
      threads: Math.min(MAX_THREADS, this.number("thread_num") || 1),
      memoryBytes: memory ? Math.max(1, memory - RUNTIME_BYTES) : undefined,
    };
  }

  private matchTimeLeft(): number {
    const match = this.number("timeout_match");
    const left = this.number("time_left") ?? match;
    return match === 0 || left === undefined || left >= 0x7fff_ffff ? Infinity : left;
  }

  private number(key: Key): number | undefined {
    const text = this.values.get(key);
    if (text === undefined) return undefined;
    const [least, most] = RANGES[key];
    if (/^-?\d{1,30}$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most < Infinity ? ` from ${least} to ${most}` : least === 0 ? " from 0 up" : "";
    throw new Failure("usage", `INFO ${key} must be a whole number${range}, not ${quoted(text)}`);
  }
}
