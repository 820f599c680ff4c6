import assert from "node:assert/strict";
import { SCORE_UNIT } from "../../ai/gomoku/evaluation/sums_network.ts";
import { CELL_BITS, CELL_MASK } from "../../ai/gomoku/board/grid.ts";
import { MOVE_SCORE_UNIT } from "../../ai/gomoku/evaluation/move_features.ts";
import { isBanned } from "../../ai/gomoku/board/bans.ts";
import { Engine, tableBytes } from "../../ai/gomoku/analysis/engine.ts";
import { jobFor } from "../../ai/gomoku/workers/job.ts";
import { WEIGHT_SCALE } from "../../ai/gomoku/evaluation/pattern_weights.ts";
import { FIGHT, gameOfCase } from "../../bench/positions.ts";
import { byPattern, descend, mapParts, meanLoss, zerosLike } from "../../bench/train/descent.ts";
import { EVALUATION, evaluationSample, logOddsOf, patternsOn } from "../../bench/train/evaluation_model.ts";
import { ORDERING, orderingSample, scoresOf } from "../../bench/train/ordering_model.ts";
import { seedWeights } from "../../bench/train/seed_weights.ts";
import { RULE_SET_NAMES } from "../../lib/gomoku/rules/rule_sets.ts";

/** After each move of a game: the tuner's samples, and what the engine itself says. */
function walk(rules) {
  const engine = new Engine(new ArrayBuffer(tableBytes(1)));
  const moves = FIGHT.moves.split(" ");
  const load = (count) =>
    engine.load(jobFor(gameOfCase({ ...FIGHT, rule: rules, moves: moves.slice(0, count).join(" ") }), {}, 0));
  const steps = [];
  for (let count = 3; count < moves.length; count++) {
    const { context, regions } = load(count + 1);
    const { board, stack } = context;
    const now = patternsOn(board, regions.focus());
    const played = board.lastMove(1);
    if (!stack.pushAnswers()) stack.pushCandidates();
    const scored = [...stack.moves.subarray(0, stack.top)]
      .filter((move) => !isBanned(board, move & CELL_MASK, board.turn));
    stack.top = 0;
    const ordering = orderingSample(context, scored[0] & CELL_MASK);

    const before = patternsOn(board, load(count).regions.focus());
    board.place(played);
    steps.push({
      evaluation: evaluationSample(board, now, before, count % 2 === 0 ? 0.8 : 0.3),
      logOdds: context.evaluation.evaluate() / SCORE_UNIT,
      ordering,
      scores: scored.map((move) => (move >> CELL_BITS) / MOVE_SCORE_UNIT),
    });
    board.undo();
  }
  const shipped = ({ parts }) =>
    load(1).context.evaluation.tables.weights.map((side) =>
      mapParts(parts, (_, name) => Float64Array.from(side[name], (weight) => weight / WEIGHT_SCALE))
    );
  return { steps: steps.filter(({ ordering }) => ordering), shipped };
}

Deno.test("E-13 the tuner judges positions and moves as the engine does, but for rounding", () => {
  for (const rules of RULE_SET_NAMES) {
    const { steps, shipped } = walk(rules);
    const [forEvaluation, forOrdering] = [EVALUATION, ORDERING].map((model) => byPattern(model.parts, shipped(model)));
    assert(steps.length > 10);
    for (const { evaluation, logOdds, ordering, scores } of steps) {
      assert(Math.abs(logOddsOf(evaluation, forEvaluation) - logOdds) < 0.15, rules);
      const expected = scoresOf(ordering, forOrdering[ordering.turn]);
      assert(scores.every((score, move) => Math.abs(score - expected[move]) < 0.15), rules);
    }
  }
});

Deno.test("E-13 each gradient is the slope of its loss, and descent lowers the loss", () => {
  const { steps, shipped } = walk("renju");
  for (const [model, kind] of [[EVALUATION, "evaluation"], [ORDERING, "ordering"]]) {
    const samples = steps.map((step) => step[kind]);
    const weights = byPattern(model.parts, shipped(model));
    const totalLoss = (gradient) => samples.reduce((sum, sample) => sum + model.loss(sample, weights, gradient), 0);
    const gradient = zerosLike(weights);
    const loss = totalLoss(gradient);
    for (const side of [0, 1]) {
      for (const [name, slopes] of Object.entries(gradient[side])) {
        const steepest = slopes.indexOf(Math.max(...slopes));
        weights[side][name][steepest] += 1e-7;
        const slope = (totalLoss(zerosLike(weights)) - loss) / 1e-7;
        weights[side][name][steepest] -= 1e-7;
        assert(Math.abs(slope - slopes[steepest]) < 0.01 * (1 + slope), name);
      }
    }

    const seed = seedWeights();
    const start = [mapParts(model.parts, (_, name) => seed[name])];
    const fitted = descend(model, samples, { start, prior: start, steps: 20, freedom: 1 });
    assert(meanLoss(model, fitted, samples) < meanLoss(model, start, samples));
  }
});
