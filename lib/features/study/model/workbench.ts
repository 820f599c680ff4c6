import type { Bots } from "../../../bots.ts";
import { Failure, ignoringFailure } from "../../../failure.ts";
import type { Outsider } from "../../../gomoku/advisor.ts";
import { samePoint } from "../../../gomoku/board.ts";
import { type Game, replay, stonesOf } from "../../../gomoku/game.ts";
import { offerable } from "../../../gomoku/opening/candidates.ts";
import { OPENING_RULES, type OpeningRule, type Stage } from "../../../gomoku/opening/opening_rules.ts";
import { symmetriesOf } from "../../../gomoku/opening/geometry.ts";
import type { Book } from "../../book/model/book.ts";
import type { Proof } from "../../../gomoku/proof/proof.ts";
import { Searches } from "./engine.ts";

/** The questions of an opening rule, as figures. */

/** The most fifth moves that a rule can ask about, or 0 where it has none to offer. */
export function mostFifths(rule: OpeningRule): number {
  const stages = OPENING_RULES[rule].stages.flatMap((stage) => stage.kind === "choose" ? stage.more ?? [] : [stage]);
  return Math.max(
    0,
    ...stages.map((stage) => stage.kind === "declare" ? stage.most : stage.kind === "offer" ? stage.count ?? 0 : 0),
  );
}

/** After how many stones a rule lets a player swap. */
export function swapsOf(rule: OpeningRule): number[] {
  const swaps = (stages: readonly Stage[], stones: number): number[] =>
    stages.flatMap((stage) => {
      stones += Number(stage.kind === "place");
      return stage.kind === "choose" ? [stones, ...swaps(stage.more ?? [], stones)] : [];
    });
  return swaps(OPENING_RULES[rule].stages, 0);
}

/** Searches in rounds. Where fifth moves will be offered, the position is worth what the worst of them is. */
export async function findOpening(searches: Searches, game: Game, rule: OpeningRule): Promise<void> {
  const [most, stones] = [mostFifths(rule), stonesOf(game).length];
  for (const ms of searches.rounds(200)) {
    const asksFourth = most > 0 && stones === 3 && rule !== "taraguchi";
    const own = most > 0 && stones === 4
      ? undefined
      : (await searches.ask(game, { goal: "analyze" }, asksFourth ? ms / 3 : ms)).analysis;
    const fourth = asksFourth ? own!.best ?? undefined : undefined;
    const base = fourth ? replay(game, [fourth]).game : own ? undefined : game;
    // The rule takes more moves to be the same than the board's own symmetry does.
    const lines = base &&
      (await searches.ask(base, { goal: "analyze", lines: most * (symmetriesOf(base.moves).length > 0 ? 2 : 1) }, ms))
        .analysis.lines;
    const fifths = lines &&
      offerable(base, lines.map(({ line }) => line[0]), most).flatMap((point) =>
        lines.filter(({ line }) => samePoint(line[0], point))
      );
    const chance = own?.best ? game.turn === "black" ? own.chance : 1 - own.chance : fifths?.[0]?.chance;
    if (chance !== undefined && fifths?.length !== 0) {
      searches.report({ opening: { blackChance: chance, fourth, fifths } });
    }
  }
}

/** The outside engine's own move, with ever more time. */
export async function findOutside(searches: Searches, game: Game, outsider: Outsider, book: Book): Promise<void> {
  for (const ms of searches.rounds(500, 3)) {
    const found = await outsider.move(game, searches.within(ms), searches.signal).catch((
      error,
    ) => (ignoringFailure(error), error.message as string));
    if (!found) return;
    const outside = typeof found === "string"
      ? { name: outsider.name, fault: found }
      : { ...found, name: outsider.name };
    searches.report({ outside });
    if (typeof found === "string") return;
    await book.remark(game, {
      engine: outsider.name,
      text: [found.score ?? "no score", found.depth && `depth ${found.depth}`].filter(Boolean).join(", "),
    }).catch(ignoringFailure);
  }
}

/** So much of a proof goes into the book at a time. */
const MOST_PROVED = 3000;

/** Proves who wins, with any number of quiet moves, and puts the proof in the book, where it can be walked. */
export async function findProof(searches: Searches, game: Game, bots: Bots, book: Book): Promise<void> {
  const [{ prove }, bot] = await Promise.all([import("../../../gomoku/proof/prove.ts"), bots.prover()]);
  let earlier: Proof | undefined;
  try {
    for (const ms of searches.rounds(1000, 1.3)) {
      const { winIn, positions, open, proof } = await prove(game, bot, {
        limits: { ms: searches.within(ms) },
        earlier,
        signal: searches.signal,
      });
      if (winIn !== null) await book.addProof(proof(), game, MOST_PROVED).catch(ignoringFailure);
      searches.report({
        proving: { winIn, positions, open },
        ...winIn !== null && { book: book.entry(game), best: undefined },
      });
      if (winIn !== null || open === 0) return;
      earlier = proof();
    }
  } catch (error) {
    ignoringFailure(error);
    searches.report({ proving: (error as Failure).message });
  }
}
