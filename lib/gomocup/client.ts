import type { Limits } from "../gomoku/advisor.ts";
import { type Point, samePoint, type Stone } from "../gomoku/board.ts";
import type { TimeControl } from "../gomoku/clock.ts";
import { type Game, stonesOf } from "../gomoku/game.ts";
import { holderOf, type Opening, type OpeningStep } from "../gomoku/opening/opening.ts";
import type { OpeningRule } from "../gomoku/opening/opening_rules.ts";
import type { ClockTime } from "../gomoku/time_manager.ts";
import type { Process } from "../host/host.ts";
import { type Appraisal, type Contestant, EngineFault } from "../match/contestant.ts";
import { quoted } from "../text.ts";
import { infoFor } from "./info.ts";
import { formatXY, parseXY } from "./points.ts";

/** The protocol has commands for no others. */
export const PROTOCOL_OPENINGS: readonly OpeningRule[] = ["none", "swap2"];

const MS_TO_START = 15_000;
/** An engine that is this much over its time, or this long over a limit on nodes or depth, has hung. */
const GRACE_MS = 2000;
const MS_FOR_NODES = 60_000;
/** Rapfi drops a command that arrives just after its move; on a busy machine, several milliseconds after. */
const MS_AFTER_REPLY = 25;
const NO_CLOCK = 0x7fff_ffff;
const POINT = /-?\d{1,9}\s*,\s*-?\d{1,9}/g;
const MOVE = new RegExp(`^${POINT.source}$`);
const SWAP2_ANSWER = new RegExp(`^(SWAP|${POINT.source}(\\s+${POINT.source})*)$`, "i");

/** The protocol has no form for it, but engines say much the same: `Depth 12-20 | Eval 35`, `depth 9 score +M7`. */
function appraisalIn(line: string): Appraisal | undefined {
  const depth = /\bdepth[ :=]+(\d{1,3})\b/i.exec(line)?.[1];
  const [, sign, score] = /\b(?:eval|ev|score|value)[ :=]+([-+]?)(M?\d{1,9})\b/i.exec(line) ?? [];
  return depth ? { depth: Number(depth), score: score && (sign || "+") + score.toUpperCase() } : undefined;
}

/** The same process, with each line that passes either way told to `log`. */
export function logged(process: Process, log: (line: string) => void): Process {
  log("started");
  return {
    send(text) {
      for (const line of text.split("\n")) log(`> ${line}`);
      process.send(text);
    },
    lines: {
      async next() {
        const next = await process.lines.next();
        log(next.done ? "ended" : `< ${next.value}`);
        return next;
      },
    },
    stop: () => process.stop(),
  };
}

/** An outside engine that speaks the Gomocup protocol. */
export class OutsideEngine implements Contestant {
  appraisal: Appraisal = {};
  private process: Process | undefined;
  /** The stones that the engine knows of in this game. */
  private known: readonly Stone[] = [];
  private repliedAt = 0;
  /** Rapfi reads the stones of SWAP2BOARD as those of BOARD, and refuses them without an owner. */
  private needsOwners = false;

  constructor(
    private readonly spawn: () => Process,
    private limits: Limits = {},
    private readonly control?: TimeControl,
  ) {}

  async newGame({ settings }: Game, rule?: OpeningRule): Promise<void> {
    const { rows, columns } = settings;
    const { control, limits: { ms, nodes, depth, threads = 1 } } = this;
    this.process ??= this.spawn();
    this.known = [];
    const start = rows === columns ? `START ${rows}` : `RECTSTART ${columns},${rows}`;
    const about = rule === "swap2" ? ["ABOUT"] : [];
    await this.ask([...about, start], /^OK\b/i, MS_TO_START, (line) => {
      this.needsOwners ||= /^name="Rapfi/i.test(line);
      return about.length > 0 && /^UNKNOWN\b/i.test(line);
    });
    const limits = [
      `timeout_turn ${Math.round(ms ?? control?.base ?? MS_FOR_NODES)}`,
      `timeout_match ${control?.base ?? 0}`,
      ...control ? [`time_increment ${control.increment}`] : [],
      ...nodes ? [`max_node ${nodes}`] : [],
      ...depth ? [`max_depth ${depth}`] : [],
    ];
    for (const info of [...infoFor(settings), ...limits, `thread_num ${threads}`]) this.process.send(`INFO ${info}`);
  }

  /** For each move from now on. */
  setTime(ms: number): void {
    this.limits = { ...this.limits, ms };
    this.process?.send(`INFO timeout_turn ${Math.round(ms)}`);
  }

  async ready(): Promise<void> {
    const wait = this.repliedAt + MS_AFTER_REPLY - performance.now();
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
  }

  async move(game: Game, _number?: number, clock?: ClockTime): Promise<Point> {
    this.appraisal = {};
    const best = parseXY(await this.askInTime(this.positionLines(game), MOVE, clock), game.settings.rows)!;
    this.known = [...stonesOf(game), { ...best, color: game.turn }];
    return best;
  }

  /** In Swap2. The answer SWAP takes Black, and a single stone takes White and plays. */
  async steps(opening: Opening, _number?: number, clock?: ClockTime): Promise<OpeningStep[]> {
    const { game: { moves, settings: { rows } }, decision } = opening;
    const owner = ({ color }: Stone): string => !this.needsOwners ? "" : color === "white" ? ",1" : ",2";
    const lines = ["SWAP2BOARD", ...moves.map((stone) => formatXY(stone, rows) + owner(stone)), "DONE"];
    const reply = await this.askInTime(lines, SWAP2_ANSWER, clock);
    const stones = (reply.match(POINT) ?? []).map((xy): OpeningStep => ({ type: "place", point: parseXY(xy, rows)! }));
    if (moves.length === 0 && stones.length === 3) return stones;
    if (moves.length === 3 && stones.length === 2) return [{ type: "more" }, ...stones];
    if (moves.length === 0 || stones.length > 1) {
      throw new EngineFault(`answered ${quoted(reply)} to SWAP2BOARD with ${moves.length} stones`);
    }
    const holdsIt = holderOf(opening, stones.length === 0 ? "black" : "white") === decision!.player;
    return [{ type: holdsIt ? "stay" : "swap" }, ...stones];
  }

  async close(): Promise<void> {
    const { process } = this;
    this.process = undefined;
    process?.send("END");
    await process?.stop();
  }

  private positionLines(game: Game): string[] {
    const stones = stonesOf(game);
    const xy = (stone: Stone): string => formatXY(stone, game.settings.rows);
    if (stones.length === 0) return ["BEGIN"];
    const { known } = this;
    const followsOn = known.length > 0 && known.length === stones.length - 1 &&
      known.every((stone, index) => samePoint(stone, stones[index]));
    if (followsOn) return [`TURN ${xy(stones[known.length])}`];
    return ["BOARD", ...stones.map((stone) => `${xy(stone)},${stone.color === game.turn ? 1 : 2}`), "DONE"];
  }

  private askInTime(lines: readonly string[], expected: RegExp, clock: ClockTime | undefined): Promise<string> {
    const left = clock ? Math.floor(clock.left) : NO_CLOCK;
    const ms = Math.min(left, this.limits.ms ?? (clock ? Infinity : MS_FOR_NODES));
    return this.ask([`INFO time_left ${left}`, ...lines], expected, ms + GRACE_MS);
  }

  /** Sends lines and waits for the reply, passing over the engine's chatter and any line that `takes` takes. */
  private async ask(
    lines: readonly string[],
    expected: RegExp,
    ms: number,
    takes?: (line: string) => boolean,
  ): Promise<string> {
    const process = this.process!;
    await this.ready();
    process.send(lines.join("\n"));

    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<undefined>((resolve) => timer = setTimeout(() => resolve(undefined), ms));
    try {
      for (;;) {
        const next = await Promise.race([late, process.lines.next()]);
        if (!next || next.done) throw new EngineFault(next ? "crashed" : "hung");
        const line = next.value.trim();
        if (takes?.(line)) continue;
        if (/^(ERROR|UNKNOWN)\b/i.test(line)) throw new EngineFault(`answered ${quoted(line)}`);
        if (expected.test(line)) return line;
        if (/^(MESSAGE|DEBUG)\b/i.test(line)) this.appraisal = appraisalIn(line) ?? this.appraisal;
        if (/^SUGGEST\b/i.test(line)) process.send(line.replace(/^\w+/, "PLAY"));
      }
    } catch (error) {
      await this.close();
      throw error;
    } finally {
      clearTimeout(timer);
      this.repliedAt = performance.now();
    }
  }
}
