import { type Bots, onCores } from "../../../bots.ts";
import { type Advisor, LEAST_CHANCE, type Limits, type Request } from "../../../gomoku/advisor.ts";
import { type Game, replay } from "../../../gomoku/game.ts";
import { positionKey } from "../../../gomoku/symmetry.ts";
import { delay, type Watch } from "../../../session/timers.ts";
import { plural } from "../../../text.ts";
import type { Book } from "./book.ts";

/**
 * Deepens the book below a position. Each step goes down the moves that decide the value, with a bonus for those that
 * have had little attention, and searches the position that it ends in. The book passes each result up.
 */

const NODES_PER_STEP = 30_000;
const LINES_AT_FIRST = 3;
const LINES_TO_WIDEN = 2;
/** In log odds: the bonus for being little tried, and what the unlisted moves are taken to lack of the worst listed one. */
const CURIOSITY = 0.7;
const UNLISTED = 0.3;
const MOST_LOG_ODDS = 5;

export interface Growth {
  readonly positions: number;
  readonly nodes: number;
}

/** What this run knows of a position, beyond what the book has. */
interface Attention {
  visits: number;
  widenings: number;
  /** The chance of the worst move that its last search listed, or null once none is left to list. */
  floor?: number | null;
  isBusy: boolean;
  /** Nothing below it is worth another search. */
  isDone: boolean;
}

interface Step {
  readonly game: Game;
  readonly attention: Attention;
  readonly request: Request;
}

const logOdds = (chance: number): number =>
  Math.max(-MOST_LOG_ODDS, Math.min(MOST_LOG_ODDS, Math.log(chance / (1 - chance))));

class Grower {
  private readonly attentions = new Map<string, Attention>();

  constructor(private readonly book: Book, private readonly mostPlies: number) {}

  attentionOf(game: Game): Attention {
    const key = positionKey(game);
    if (!this.attentions.has(key)) this.attentions.set(key, { visits: 0, widenings: 0, isBusy: false, isDone: false });
    return this.attentions.get(key)!;
  }

  /** Gives nothing if all that is left below it is being searched. */
  stepBelow(game: Game, plies = 0): Step | undefined {
    const attention = this.attentionOf(game);
    if (attention.isBusy || attention.isDone) return undefined;
    const entry = this.book.findings(game);
    attention.visits++;
    attention.isDone = entry.winIn !== null || game.outcome !== null || plies >= this.mostPlies;
    if (attention.isDone) return undefined;
    if (!entry.isSearched && attention.floor === undefined) {
      return {
        game,
        attention,
        request: { lines: LINES_AT_FIRST, limits: { nodes: Math.max(NODES_PER_STEP, entry.nodes + 1) } },
      };
    }
    const open = entry.moves.filter(({ chance, winIn }) => chance !== null && winIn === null);
    const { floor = Math.min(0.5, ...open.map(({ chance }) => chance!)) } = attention;
    const appeal = (value: number, visits: number): number =>
      value + CURIOSITY * Math.sqrt(Math.log(1 + attention.visits) / (1 + visits));
    const children = open.map(({ points: [point], chance }) => {
      const after = replay(game, [point]).game;
      const own = this.attentionOf(after);
      return { own, appeal: appeal(logOdds(chance!), own.visits), step: () => this.stepBelow(after, plies + 1) };
    });
    const without = entry.moves.filter(({ chance }) => chance !== null).map(({ points: [point] }) => point);
    const widening = floor === null ? [] : [{
      appeal: appeal(logOdds(floor) - UNLISTED, 2 * attention.widenings),
      step:
        (): Step => (attention.widenings++,
          { game, attention, request: { lines: LINES_TO_WIDEN, without, limits: { nodes: NODES_PER_STEP } } }),
    }];
    for (const { step } of [...children, ...widening].sort((first, second) => second.appeal - first.appeal)) {
      const found = step();
      if (found) return found;
    }
    attention.isDone = children.every(({ own }) => own.isDone);
  }
}

/** `limits` are for all of it: `depth` is how many plies below the position it may go, and `threads` how many bots work. */
export async function grow(
  book: Book,
  root: Game,
  bots: Bots,
  limits: Limits,
  { signal, onProgress }: Partial<Watch> = {},
): Promise<Growth> {
  const { ms = Infinity, nodes: mostNodes = Infinity, depth = Infinity, threads = 1 } = limits;
  const [grower, start] = [new Grower(book, depth), performance.now()];
  let [positions, nodes] = [0, 0];
  const share = (): number => Math.max((performance.now() - start) / ms, nodes / mostNodes);
  const stop = new AbortController();
  const ended = AbortSignal.any([stop.signal, signal ?? stop.signal]);

  async function work(advisor: Advisor): Promise<void> {
    while (!ended.aborted && share() < 1 && !grower.attentionOf(root).isDone) {
      const step = grower.stepBelow(root);
      if (!step) {
        await delay(1, ended);
        continue;
      }
      const { game, attention, request } = step;
      attention.isBusy = true;
      const left = { ms: ms - (performance.now() - start), nodes: Math.min(request.limits!.nodes!, mostNodes - nodes) };
      const analysis = await advisor(game, {
        ...request,
        goal: "analyze",
        limits: { ...left, ms: Math.max(0, left.ms), threads: 1 },
        signal: ended,
      });
      [positions, nodes] = [positions + 1, nodes + analysis.nodes];
      // A search that has seen all that there is ends early, and counts as the whole one.
      const isWhole = !ended.aborted && share() < 1;
      await book.record(
        game,
        { ...analysis, nodes: Math.max(analysis.nodes, isWhole ? left.nodes : 0) },
        request.without !== undefined,
      );
      const worst = analysis.lines.at(request.lines! - 1);
      [attention.floor, attention.isBusy] = [
        worst && worst.winIn === null && worst.chance > LEAST_CHANCE ? worst.chance : null,
        false,
      ];
      onProgress?.(Math.min(1, share()), plural(positions, "position"));
    }
  }

  await onCores(bots, threads, (advisor) => work(advisor).finally(() => stop.abort()));
  return { positions, nodes };
}
