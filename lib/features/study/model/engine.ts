/** The engine's work on the analysis board: searches in rounds that grow, so that an early answer comes at once. */
import { type Advisor, type Analysis, NO_ANALYSIS, type Request } from "../../../gomoku/advisor.ts";
import type { Game } from "../../../gomoku/game.ts";
import { delay } from "../../../session/timers.ts";
import type { Findings, Threat } from "./study.ts";

const FIRST_ROUND_MS = 100;
const LONGEST_ROUND_MS = 600_000;
/** Without a Worker a search holds up the keys, so none is longer than this. */
const SLICE_MS = 15;
/** Without a Worker, keys that come in a run are all answered before the engine starts. */
const QUIET_MS = 60;
/** A search that ends by itself within half of so long a round has no more to find. */
const TELLING_ROUND_MS = 800;

export interface Pace {
  /** The engine shares its thread with the keyboard. */
  readonly isSliced: boolean;
  /** For the whole question. */
  readonly mostMs: number;
  readonly threads?: number;
}

export interface Answer {
  readonly analysis: Analysis;
  /** More time would change nothing. */
  readonly isLast: boolean;
}

/** The searches for one question. */
export class Searches {
  private readonly endsAt: number;
  private isFirst = true;

  constructor(
    private readonly advisor: Advisor,
    private readonly pace: Pace,
    readonly signal: AbortSignal,
    readonly report: (findings: Findings) => void,
  ) {
    this.endsAt = performance.now() + pace.mostMs;
  }

  get isOver(): boolean {
    return this.signal.aborted || performance.now() >= this.endsAt;
  }

  /** The time for each round, for as long as there is any. */
  *rounds(first = FIRST_ROUND_MS, growth = 2): Generator<number> {
    let ms = first;
    do {
      yield ms;
      ms = Math.min(LONGEST_ROUND_MS, growth * ms);
    } while (!this.isOver);
  }

  /** So long, or what is left of the question's time. */
  within(ms: number): number {
    return Math.max(1, Math.min(ms, this.endsAt - performance.now()));
  }

  async ask(game: Game, request: Request, wantedMs: number): Promise<Answer> {
    const { signal, pace: { isSliced, threads } } = this;
    if (isSliced) await delay(this.isFirst ? QUIET_MS : 1, signal);
    this.isFirst = false;
    if (signal.aborted) return { analysis: NO_ANALYSIS, isLast: true };
    const began = performance.now();
    const ms = this.within(Math.min(wantedMs, isSliced ? SLICE_MS : Infinity));
    const analysis = await this.advisor(game, { ...request, limits: { ms, threads }, signal });
    return { analysis, isLast: ms >= TELLING_ROUND_MS && performance.now() - began < ms / 2 };
  }
}

/** A proof is never given up for an estimate, nor a deep search for a shallow one. */
function isNews(found: Analysis, known: Analysis | undefined): boolean {
  if (found.lines.length === 0) return false;
  if (!known) return true;
  const proofs = ({ lines }: Analysis): number => lines.filter(({ winIn }) => winIn !== null).length;
  if (known.winIn === null) return found.winIn !== null || found.depth >= known.depth;
  if (found.winIn === null) return false;
  const gain = Math.abs(known.winIn) - Math.abs(found.winIn);
  return gain > 0 || (gain === 0 && proofs(found) >= proofs(known));
}

export async function findBest(searches: Searches, game: Game, request: Request, known?: Analysis): Promise<void> {
  const heed = (found: Analysis): void => {
    if (isNews(found, known)) searches.report({ best: known = found });
  };
  for (const ms of searches.rounds()) {
    const { analysis, isLast } = await searches.ask(game, { ...request, goal: "analyze", onProgress: heed }, ms);
    heed(analysis);
    if (
      isLast ||
      (analysis.nodes > 0 && known && known.lines.length === request.lines &&
        known.lines.every(({ winIn }) => winIn !== null))
    ) return;
  }
}

/** What a `solve` has made certain, if anything. */
export function verdictOf({ line, chance, winIn, noWinByThreats }: Analysis): Threat | undefined {
  return winIn !== null && winIn > 0 ? { line, chance, winIn } : noWinByThreats ? "none" : undefined;
}

/** Looks for a win by threats for the side to move in `game`. */
export async function findThreat(searches: Searches, game: Game): Promise<Threat | undefined> {
  for (const ms of searches.rounds()) {
    const { analysis, isLast } = await searches.ask(game, { goal: "solve" }, ms);
    const threat = verdictOf(analysis);
    if (threat) searches.report({ threat });
    if (threat || isLast) return threat;
  }
}
