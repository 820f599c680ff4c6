import { type Advisor, type Limits, NO_ANALYSIS } from "../gomoku/advisor.ts";
import { samePoint, type Stone } from "../gomoku/board.ts";
import { type Game, stonesOf } from "../gomoku/game.ts";
import type { Process } from "../host/host.ts";
import { EngineFault } from "../match/match.ts";
import { quoted } from "../text.ts";
import { infoFor } from "./info.ts";
import { formatXY, parseXY } from "./points.ts";

const MS_TO_START = 15_000;
/** An engine that is this much over its time, or this long over a node limit, has hung. */
const GRACE_MS = 2000;
const MS_FOR_NODES = 60_000;
/** Rapfi drops a command that arrives just after its move; on a busy machine, several milliseconds after. */
const MS_AFTER_REPLY = 25;

/** An outside engine that speaks the Gomocup protocol, as an advisor. */
export class OutsideEngine {
  private process: Process | undefined;
  /** The stones that the engine knows of in this game. */
  private known: readonly Stone[] = [];
  private repliedAt = 0;

  constructor(private readonly spawn: () => Process) {}

  async newGame({ settings }: Game, { ms, nodes, threads = 1 }: Limits): Promise<void> {
    const { rows, columns } = settings;
    this.process ??= this.spawn();
    this.known = [];
    await this.ask([rows === columns ? `START ${rows}` : `RECTSTART ${columns},${rows}`], /^OK\b/i, MS_TO_START);
    const limits = [
      `timeout_turn ${Math.round(ms ?? MS_FOR_NODES)}`,
      "timeout_match 0",
      ...nodes ? [`max_node ${nodes}`] : [],
    ];
    for (const info of [...infoFor(settings), ...limits, `thread_num ${threads}`]) this.process.send(`INFO ${info}`);
  }

  readonly advise: Advisor = async (game, { limits } = {}) => {
    const { rows } = game.settings;
    const lines = ["INFO time_left 2147483647", ...this.positionLines(game)];
    const reply = await this.ask(lines, /^-?\d+\s*,\s*-?\d+$/, (limits?.ms ?? MS_FOR_NODES) + GRACE_MS);
    const best = parseXY(reply, rows) ?? null;
    if (best) this.known = [...stonesOf(game), { ...best, color: game.turn }];
    return { ...NO_ANALYSIS, best, line: best ? [best] : [] };
  };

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

  /** Sends lines and waits for the reply, passing over the engine's chatter. */
  private async ask(lines: readonly string[], expected: RegExp, ms: number): Promise<string> {
    const process = this.process!;
    const wait = this.repliedAt + MS_AFTER_REPLY - performance.now();
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    process.send(lines.join("\n"));

    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<undefined>((resolve) => timer = setTimeout(() => resolve(undefined), ms));
    try {
      for (;;) {
        const next = await Promise.race([late, process.lines.next()]);
        if (!next || next.done) throw new EngineFault(next ? "crashed" : "hung");
        const line = next.value.trim();
        if (/^(ERROR|UNKNOWN)\b/i.test(line)) throw new EngineFault(`answered ${quoted(line)}`);
        if (expected.test(line)) return line;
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
