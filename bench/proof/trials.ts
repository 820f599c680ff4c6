/** The trials of the prover and the checker. The tests run a few of each, and `run.ts` many. A failure throws. */
import assert from "node:assert/strict";
import { localProver } from "../../ai/gomoku/proof/plans/local_prover.ts";
import type { Advisor } from "../../lib/gomoku/advisor.ts";
import { distanceBetween, isPass, type Point } from "../../lib/gomoku/board.ts";
import { formatPoints } from "../../lib/gomoku/coordinates.ts";
import { createGame, type Game, play, replay, stonesOf } from "../../lib/gomoku/game.ts";
import { DEFENDER, ProofBoard, VACANT } from "../../lib/gomoku/proof/check/board.ts";
import { Checker } from "../../lib/gomoku/proof/check/checker.ts";
import { afterExtraStone, cellsInside } from "../../lib/gomoku/proof/check/zone.ts";
import { checkProof } from "../../lib/gomoku/proof/check/verify.ts";
import { readProof, writeProof } from "../../lib/gomoku/proof/file.ts";
import { Allowance, grow } from "../../lib/gomoku/proof/grow.ts";
import { BY_FOURS } from "../../lib/gomoku/proof/plan.ts";
import { Guide } from "../../lib/gomoku/proof/guide.ts";
import { gameOf, positionOf } from "../../lib/gomoku/proof/position.ts";
import { Proof } from "../../lib/gomoku/proof/proof.ts";
import { prove } from "../../lib/gomoku/proof/prove.ts";
import type { ProofBot } from "../../lib/gomoku/proof/task.ts";
import { emptyPoints } from "../../lib/gomoku/proof_checker.ts";
import type { Settings } from "../../lib/gomoku/settings.ts";
import { survey } from "../../lib/gomoku/survey.ts";
import type { Random } from "../../lib/random.ts";
import { type Damage, damaged, DAMAGES } from "./damage.ts";
import { crowdedGame, escapeFrom, outcomeOf } from "./small_games.ts";

const thread = localProver();
/** It keeps its one engine from proof to proof, and looks nothing up. */
export const SEARCHING_BOT: ProofBot = { provers: () => [thread], shipped: () => Promise.resolve(undefined) };

const EMPTIES_TO_DAMAGE = 14;
const NODES_FOR_SMALL_PROOF = 10_000;

function describe(game: Game): string {
  return JSON.stringify({
    ...game.settings,
    turn: game.turn,
    board: game.board.map((row) => row.map(([letter]) => letter).join("")),
  });
}

/** Proves a crowded position to its end, and compares that with trying everything. Gives the result. */
export async function agreementTrial(settings: Settings, random: Random, empties: number): Promise<string> {
  const game = crowdedGame(settings, random, empties);
  const outcome = outcomeOf(game);
  const { result, open, proof } = await prove(game, SEARCHING_BOT);
  const expected = outcome === "draw" ? "unknown" : outcome === game.turn ? "win" : "loss";
  assert.deepEqual([result, open], [expected, 0], describe(game));
  assert.equal((await checkProof(proof())).fault === null, outcome !== "draw", describe(game));
  return result;
}

/** A crowded position that the side to move is soon proved to win. */
async function quickWin(settings: Settings, random: Random): Promise<{ game: Game; proof: Proof }> {
  for (;;) {
    const game = crowdedGame(settings, random, EMPTIES_TO_DAMAGE);
    const proof = new Proof(settings, game.turn, positionOf(game, game.turn));
    const allowance = new Allowance({ nodes: NODES_FOR_SMALL_PROOF }, () => 0);
    if (await grow(proof, [thread], allowance) === "whole") return { game, proof };
  }
}

/** A proof that is more than a run of fours. It has been through its file, the checker and the referee. */
export async function smallProof(settings: Settings, random: Random): Promise<Proof> {
  for (;;) {
    const { game, proof: grown } = await quickWin(settings, random);
    if (grown.entriesUnder()[0].plan === BY_FOURS) continue;
    const proof = readProof(writeProof(grown));
    assert.equal((await checkProof(proof)).fault, null, describe(game));
    assert.equal(await escapeFrom(new Guide(proof), game), null, describe(game));
    return proof;
  }
}

/** Damages a proof so many times. Gives the damages that the referee found to matter, all of which the checker must. */
export async function damageTrial(proof: Proof, tries: number, random: Random): Promise<Damage[]> {
  const game = gameOf(proof, proof.root);
  const rejected: Damage[] = [];
  for (let count = 0; count < tries; count++) {
    const damage = DAMAGES[count % DAMAGES.length];
    const harmed = damaged(proof, damage, random);
    if (!harmed || !await escapeFrom(new Guide(harmed), game)) continue;
    assert.notEqual((await checkProof(harmed)).fault, null, `${damage} in ${describe(game)}`);
    rejected.push(damage);
  }
  return rejected;
}

/**
 * Finds a win whose zone allows something, gives the defender such stones, and plays the same plan against every reply.
 * Gives what was tried.
 */
export async function zoneTrial(settings: Settings, random: Random): Promise<string[]> {
  for (;;) {
    const { game, proof } = await quickWin(settings, random);
    const [entry] = proof.entriesUnder();
    if (entry.cited.length > 0) continue;
    const board = new ProofBoard(settings, proof.winner);
    board.load(entry.position.stones);
    const { zone } = new Checker(board).attack(entry.plan)!;
    const [firsts, seconds] = [zone, afterExtraStone(zone)].map((each) =>
      board.cells.filter((cell) => board.owners[cell] === VACANT && !cellsInside(board, each).includes(cell))
    );
    const pairs = firsts.flatMap((first) =>
      seconds.filter((second) => second !== first).map((second) => [first, second])
    );
    if (firsts.length === 0) continue;
    const extras = [...firsts.map((cell) => [cell]), ...pairs];
    for (const cells of extras) {
      const position = {
        ...entry.position,
        stones: entry.position.stones.with(DEFENDER, [...entry.position.stones[DEFENDER], ...cells]),
      };
      const escape = await escapeFrom(new Guide(proof.with([{ ...entry, position }])), gameOf(proof, position));
      assert.equal(escape, null, `${cells} in ${describe(game)}`);
    }
    return extras.map(({ length }) => length === 1 ? "one stone" : "two stones");
  }
}

/** Walks at random among the replies that a proof names, to where only fours are left, and has the referee check those. */
export async function leafTrial(guide: Guide, random: Random): Promise<void> {
  let game = gameOf(guide.proof, guide.proof.root);
  let leaf = game;
  while (!game.outcome) {
    const { moves, other } = guide.movesAt(guide.placeOf(game)!);
    const isQuiet = game.turn !== guide.proof.winner &&
      survey({ ...game, turn: guide.proof.winner }).winning.length === 0;
    game = replay(game, [random.pick([...moves, ...other ? [other] : []])]).game;
    if (isQuiet) leaf = game;
  }
  assert.equal(await escapeFrom(guide, leaf), null, formatPoints(leaf.moves));
}

export type Replier = (game: Game) => Promise<Point>;

/** Any legal reply within, or beyond, two steps of a stone. Both block a five, or the games would be short. */
export function randomReplier(random: Random, isDistant: boolean): Replier {
  return (game) => {
    const isNear = (point: Point): boolean => stonesOf(game).some((stone) => distanceBetween(stone, point) <= 2);
    const blocks = [...survey({ ...game, turn: "black" }).winning];
    for (
      const points of [
        blocks,
        emptyPoints(game).filter((point) => isNear(point) !== isDistant),
        emptyPoints(game),
      ]
    ) {
      while (points.length > 0) {
        const [point] = points.splice(random.below(points.length), 1);
        if (play(game, point).ok) return Promise.resolve(point);
      }
    }
    throw new Error("White has no legal move.");
  };
}

/** Level 8 as Black must follow its proof at every move, and win, with `winIn` falling all the way. Gives the plies. */
export async function gameTrial(settings: Settings, advisor: Advisor, reply: Replier): Promise<number> {
  let game = createGame(settings);
  for (let bound = Infinity; !game.outcome;) {
    const { best, winIn, followsProof } = await advisor(game, { level: 8, limits: { nodes: 1 } });
    assert(followsProof && best && !isPass(best) && winIn! <= bound - 2, formatPoints(game.moves));
    bound = winIn!;
    game = replay(game, [best]).game;
    if (!game.outcome) game = replay(game, [await reply(game)]).game;
  }
  assert.equal(game.outcome, "black", formatPoints(game.moves));
  return game.moves.length;
}
