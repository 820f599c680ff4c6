/**
 * The bot's part in an opening. Whoever makes a position from which the other player takes a color makes it even;
 * otherwise each does the best for the color that they hold. All of it rests on the advisor's chances, so a weaker
 * level chooses less well.
 */
import { Random, scramble } from "../../random.ts";
import type { Advisor, Analysis, Request } from "../advisor.ts";
import { type Color, type Point, samePoint } from "../board.ts";
import { type Game, replay } from "../game.ts";
import { offerable, placements, randomStep, shuffled } from "./candidates.ts";
import { symmetriesOf } from "./geometry.ts";
import { type Decision, declaredIn, holderOf, type Opening, type OpeningStep, takeSteps } from "./opening.ts";

const DEFAULT_MS = 1000;
/** So many placements get a quick look, and the best few of them a longer one. */
const CANDIDATES = 24;
const FINALISTS = 4;
/** The fourth moves that White considers, where fifth moves will be offered. */
const FOURTHS = 4;
/** A chance this near a half is even, for all that a search can tell. */
const EVEN = 0.04;
const MORE_STONES_CHANCE = 1 / 3;

const imbalance = (blackChance: number): number => Math.abs(blackChance - 0.5);
const forColor = (color: Color, blackChance: number): number => color === "black" ? blackChance : 1 - blackChance;

/**
 * The bot's step in an opening that is not over. The limits are for the whole decision. One seed repeats its choices,
 * and others vary them.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { createGomokuBot } from "@fives/fives/bots";
 * import { chooseOpeningStep, startOpening, takeStep } from "@fives/fives/gomoku";
 *
 * const opening = startOpening("taraguchi", { rules: "renju" });
 * const step = await chooseOpeningStep(opening, createGomokuBot().advise, { level: 4, seed: 1 });
 * assert(takeStep(opening, step).ok);
 * ```
 */
export function chooseOpeningStep(
  opening: Opening,
  advisor: Advisor,
  request: Pick<Request, "level" | "seed" | "limits" | "signal"> = {},
): Promise<OpeningStep> {
  if (!opening.decision) return Promise.reject(new RangeError("The opening is over."));
  return new OpeningBot(opening, advisor, request).decide(opening.decision);
}

class OpeningBot {
  private readonly random: Random;
  private readonly startedAt = performance.now();

  constructor(private readonly opening: Opening, private readonly advisor: Advisor, private readonly request: Request) {
    this.random = new Random(scramble(request.seed ?? 0) + opening.history.length);
  }

  async decide(decision: Decision): Promise<OpeningStep> {
    const { game } = this.opening;
    switch (decision.kind) {
      case "place":
        return await this.place();
      case "choose":
        return { type: await this.choose(decision.player, decision.more) };
      case "declare": {
        const fifths = await this.fifths(await this.withFourth(game), decision.most, 2 / 3);
        const gaps = fifths.map(({ chance }) => imbalance(chance));
        return { type: "declare", count: 1 + gaps.indexOf(Math.min(...gaps)) };
      }
      case "offer": {
        const points = (await this.fifths(game, decision.count, 1)).map(({ point }) => point);
        // Their order would tell White which is the worst.
        return { type: "offer", points: shuffled(points, this.random) };
      }
      case "pick": {
        const [point] = await this.ranked(decision.points, 1, (game, share) => this.blackChance(game, share));
        return { type: "place", point };
      }
    }
  }

  private async place(): Promise<OpeningStep> {
    const { opening, random, opening: { game, stages: [, next, ...later] } } = this;
    const candidates = placements(opening);
    if (candidates.length === 1) return { type: "place", point: candidates[0] };
    const fifthCount = next?.kind === "offer" ? next.count ?? declaredIn(opening) : undefined;
    if (fifthCount) {
      const fourths = await this.bestOf(candidates, FOURTHS, 1 / 3);
      const [point] = await this.ranked(fourths, 2 / 3, (game, share) => this.chanceWithOffer(game, fifthCount, share));
      return { type: "place", point };
    }
    if (!next || (next.kind === "place" && !next.again)) {
      return { type: "place", point: await this.fittest(candidates, (chance) => 1 - forColor(game.turn, chance)) };
    }
    const isLastSwap = next.kind === "choose" && !later.some(({ kind }) => kind === "choose");
    if (isLastSwap && later.length === 0) return { type: "place", point: await this.fittest(candidates, imbalance) };
    const offer = later.find((stage) => stage.kind === "offer");
    if (isLastSwap && offer?.count) {
      const sample = shuffled(candidates, random).slice(0, CANDIDATES / 3);
      const cost = async (game: Game, share: number): Promise<number> =>
        imbalance(await this.chanceWithOffer(game, offer.count!, share));
      return { type: "place", point: (await this.ranked(sample, 1, cost))[0] };
    }
    // A later step evens the game out. But a poor fourth move would leave Black too many good fifths.
    const isFourth = game.moves.length === 3 && next.kind !== "place";
    return isFourth
      ? { type: "place", point: random.pick(await this.bestOf(candidates, FOURTHS, 1)) }
      : randomStep(opening, random);
  }

  private async choose(player: number, more?: "stones" | "offers"): Promise<"swap" | "stay" | "more"> {
    const { opening, random, opening: { game, stages: [, ...later] } } = this;
    if (more === "offers") {
      // Whoever places the fifth stone must make it even, and the other then chooses.
      const { stages: [offer] } = takeSteps(opening, [{ type: "more" }]).opening;
      const count = offer.kind === "offer" ? offer.count! : 1;
      return await this.chanceWithOffer(game, count, 1) > 0.5 + EVEN ? "more" : "swap";
    }
    if (later.some(({ kind }) => kind === "choose")) return random.pick(["swap", "stay"] as const);
    const offer = later.find((stage) => stage.kind === "offer");
    const chance = offer
      ? await this.chanceWithOffer(game, offer.count ?? declaredIn(opening)!, 1)
      : await this.blackChance(game, 1);
    if (more && imbalance(chance) < EVEN && random.fraction() < MORE_STONES_CHANCE) return "more";
    return holderOf(opening, chance > 0.5 ? "black" : "white") === player ? "stay" : "swap";
  }

  /** The candidate after which Black's chance has the least cost. The advisor's own choice is always considered. */
  private async fittest(candidates: readonly Point[], cost: (blackChance: number) => number): Promise<Point> {
    const liked = await this.bestOf(candidates, FINALISTS, 1 / 8);
    const others = candidates.filter((point) => !liked.includes(point));
    const sample = [...liked, ...shuffled(others, this.random)].slice(0, CANDIDATES);
    const costOf = async (game: Game, share: number): Promise<number> => cost(await this.blackChance(game, share));
    const finalists = (await this.ranked(sample, 3 / 8, costOf)).slice(0, FINALISTS);
    return (await this.ranked(finalists, 1 / 2, costOf))[0];
  }

  /** The moves, from the least cost up. They divide a share of the limits. */
  private async ranked(
    points: readonly Point[],
    share: number,
    cost: (after: Game, share: number) => Promise<number>,
  ): Promise<Point[]> {
    if (points.length === 1) return [...points];
    const costs = new Map<Point, number>();
    for (const point of points) {
      costs.set(point, await cost(replay(this.opening.game, [point]).game, share / points.length));
    }
    return points.toSorted((first, second) => costs.get(first)! - costs.get(second)!);
  }

  /** Those of the advisor's best few moves that are candidates, or any candidate if none is. */
  private async bestOf(candidates: readonly Point[], count: number, share: number): Promise<Point[]> {
    const { lines } = await this.ask(this.opening.game, share, count);
    const best = lines.flatMap(({ line: [move] }) => candidates.filter((point) => samePoint(point, move)));
    return best.length > 0 ? best : [this.random.pick(candidates)];
  }

  /** Black's chance when White keeps the worst of so many fifth moves. */
  private async chanceWithOffer(game: Game, count: number, share: number): Promise<number> {
    return (await this.fifths(await this.withFourth(game, share / 3), count, share * 2 / 3)).at(-1)!.chance;
  }

  private async withFourth(game: Game, share = 1 / 3): Promise<Game> {
    return game.moves.length === 3 ? replay(game, [(await this.ask(game, share)).best!]).game : game;
  }

  /** Black's best moves that may be offered together, best first. */
  private async fifths(game: Game, count: number, share: number): Promise<{ point: Point; chance: number }[]> {
    const { lines } = await this.ask(game, share, count * (1 + symmetriesOf(game.moves).length));
    return offerable(game, lines.map(({ line }) => line[0]), count).map((point) => ({
      point,
      chance: (lines.find(({ line }) => samePoint(line[0], point)) ?? lines.at(-1)!).chance,
    }));
  }

  private async blackChance(game: Game, share: number): Promise<number> {
    if (game.outcome) return game.outcome === "draw" ? 0.5 : Number(game.outcome === "black");
    return forColor(game.turn, (await this.ask(game, share)).chance);
  }

  private ask(game: Game, share: number, lines = 1): Promise<Analysis> {
    const { level, signal, limits: { nodes, ms = nodes ? undefined : DEFAULT_MS, ...others } = {} } = this.request;
    const limits = {
      ...others,
      nodes: nodes && Math.ceil(share * nodes),
      // Each search overruns a little, and there may be dozens.
      ms: ms && Math.max(0, Math.min(share * ms, ms - (performance.now() - this.startedAt))),
    };
    return this.advisor(game, { goal: "move", level, lines, limits, signal });
  }
}
