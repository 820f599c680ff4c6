import { Failure } from "../failure.ts";
import { type Limits, MAX_LEVEL, MIN_LEVEL } from "../gomoku/advisor.ts";
import { PROTOCOL_RULE_SETS, rulesOfCode } from "../gomoku/rules/lookup.ts";
import { RULE_SET_NAMES, RULE_SETS } from "../gomoku/rules/rule_sets.ts";
import { MAX_WIN, MIN_WIN, type Settings, USUAL_WIN } from "../gomoku/settings.ts";
import { listed, quoted } from "../text.ts";

export const MAX_THREADS = 64;

/** The private keys that turn on a rule set which the protocol has no code for. */
export const RULE_SWITCHES: readonly string[] = RULE_SET_NAMES.flatMap((name) => RULE_SETS[name].protocolSwitch ?? []);

/** The keys that the engine acts on, and the values that each may have. Those after `rule` are its own. */
const RANGES: Readonly<Record<string, readonly [least: number, most: number]>> = {
  timeout_turn: [0, Infinity],
  timeout_match: [0, Infinity],
  time_left: [-Infinity, Infinity],
  max_memory: [0, Infinity],
  max_node: [0, Infinity],
  thread_num: [0, Infinity],
  rule: [0, Infinity],
  win_length: [MIN_WIN, MAX_WIN],
  level: [MIN_LEVEL, MAX_LEVEL],
  ...Object.fromEntries(RULE_SWITCHES.map((key) => [key, [0, 1] as const])),
};

/** What the protocol takes `INFO rule` to be until a manager sends it. */
const DEFAULT_RULE_CODE = 0;
const CONTINUOUS_BIT = 2;
const DEFAULT_TURN_MS = 1000;
const FASTEST_TURN_MS = 5;
/** A move may use this share of what is left on the match clock. */
const MATCH_SHARE = 1 / 14;
/** What Deno needs before the engine has allocated anything. */
const RUNTIME_BYTES = 80 << 20;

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
    const code = this.number("rule") ?? DEFAULT_RULE_CODE;
    const switched = RULE_SET_NAMES.find((name) => {
      const { protocolSwitch } = RULE_SETS[name];
      return protocolSwitch !== undefined && this.number(protocolSwitch) === 1;
    });
    const rules = switched ?? rulesOfCode(code);
    if (rules) return { rules, win: this.number("win_length") ?? USUAL_WIN };
    const known = PROTOCOL_RULE_SETS.map((name) => `${RULE_SETS[name].protocolCodes[0]} (${name})`);
    throw new Failure(
      "usage",
      `rule ${code}${code & CONTINUOUS_BIT ? " (continuous game)" : ""} is not supported; use ${listed(known, "or")}`,
    );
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

  private number(key: string): number | undefined {
    const text = this.values.get(key);
    if (text === undefined) return undefined;
    const [least, most] = RANGES[key];
    if (/^-?\d{1,30}$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most < Infinity ? ` from ${least} to ${most}` : least === 0 ? " from 0 up" : "";
    throw new Failure("usage", `INFO ${key} must be a whole number${range}, not ${quoted(text)}`);
  }
}
