import assert from "node:assert/strict";
import { replay } from "../../../../lib/gomoku/game.ts";
import { checkProof } from "../../../../lib/gomoku/proof/check/verify.ts";
import { lookUp } from "../../../../lib/gomoku/proof/prove.ts";
import { mainGame } from "../../../../lib/gomoku/history/tree.ts";
import { Random } from "../../../../lib/random.ts";
import { emptyPoints, successors } from "../../../support/games.ts";
import { quietLoss, quietProof } from "../../../support/proofs.ts";
import { turned } from "../../../support/random_positions.ts";

Deno.test("W-6 in any orientation the proof wins, its length falls, and each position on the way has a proof of its own", async () => {
  const proof = await quietProof();
  const random = new Random(1);
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    let game = turned(quietLoss(), symmetry);
    for (let bound = Infinity; !game.outcome;) {
      const { result, best, winIn, proof: excerpt } = lookUp(proof, game);
      assert.equal(result, game.turn === "black" ? "win" : "loss");
      assert(Math.abs(winIn) < bound);
      bound = Math.abs(winIn);
      assert.equal((await checkProof(excerpt())).fault, null);
      game = replay(game, [result === "win" || random.below(2) ? best : random.pick(emptyPoints(game))]).game;
    }
    assert.equal(game.outcome, "black");
  }
});

Deno.test("W-6 a winner who leaves the proof is no longer covered", async () => {
  const proof = await quietProof();
  const game = replay(quietLoss(), [lookUp(proof, quietLoss()).best]).game;
  const covered = successors(game).filter((next) => lookUp(proof, next));
  assert.deepEqual(covered.map(({ moves }) => moves.at(-1)), [lookUp(proof, game).best]);
});

Deno.test("W-6 every line of the tree is legal, and ends in a five or says why not", async () => {
  const answer = lookUp(await quietProof(), quietLoss());
  const { tree, isCut } = answer.variations();
  const visit = (game, { children, comment }) => {
    if (children.length === 0) assert(game.outcome === "black" || /Another line reaches/.test(comment));
    for (const child of children) {
      const { game: next, refusal } = replay(game, [child.move]);
      assert.deepEqual([refusal, child.move.color], [undefined, game.turn]);
      visit(next, child);
    }
  };
  visit(tree.start, tree.root);
  assert.deepEqual([isCut, mainGame(tree).moves.length > 2, answer.variations(10).isCut], [false, true, true]);
});
