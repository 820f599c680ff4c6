import assert from "node:assert/strict";
import { eloOf, estimate, sprt, SPRT_BOUND } from "../../../lib/match/statistics.ts";
import { assertNear } from "../../support/assertions.ts";

/** So many pairs that scored 0, 1/2, 1, 3/2 and 2 points. */
const pairsOf = (counts) => counts.flatMap((count, halfPoints) => new Array(count).fill(halfPoints / 4));

/**
 * Worked out in Python, by other routes than the code's. `llr` is the sum over the pairs of the difference between two
 * normal log densities. `exactLlr` makes no normal approximation: it compares the likeliest five-way distributions that
 * have each hypothesis' mean.
 */
const MATCHES = [
  { counts: [10, 40, 100, 55, 20], elos: [0, 10], llr: 1.737087, exactLlr: 1.732073, interval: [0.507133, 0.570645] },
  {
    counts: [30, 120, 260, 110, 25],
    elos: [0, 10],
    llr: -2.473566,
    exactLlr: -2.476049,
    interval: [0.471702, 0.509949],
  },
  { counts: [3, 9, 20, 14, 6], elos: [-20, 60], llr: 2.033712, exactLlr: 2.007338, interval: [0.480156, 0.625613] },
];

Deno.test("P-6 the SPRT's statistic is the log-likelihood ratio", () => {
  for (const { counts, elos, llr, exactLlr } of MATCHES) {
    const found = sprt(pairsOf(counts), ...elos).llr;
    assertNear(found, llr);
    assertNear(found, exactLlr, 0.03);
  }
});

Deno.test("P-6 the SPRT decides as its statistic passes ln 19, either way", () => {
  assertNear(SPRT_BOUND, 2.944439);
  const verdicts = new Set();
  for (let count = 0; count < 60; count++) {
    for (const counts of [[9, 9, 9, 9, count], [count, 9, 9, 9, 9]]) {
      const { llr, verdict } = sprt(pairsOf(counts), -25, 25);
      assert.equal(verdict, llr > 2.94444 ? "H1" : llr < -2.94444 ? "H0" : "undecided");
      verdicts.add(verdict);
    }
  }
  assert.equal(verdicts.size, 3);
});

Deno.test("P-6 the 95% interval takes the pair as its unit", () => {
  for (const { counts, interval } of MATCHES) {
    const { score, low, high } = estimate(pairsOf(counts));
    assertNear(low, interval[0]);
    assertNear(high, interval[1]);
    assertNear(score, (interval[0] + interval[1]) / 2);
  }
});

Deno.test("P-6 a short one-sided match does not look certain", () => {
  const { low, high } = estimate([1, 1]);
  assert(low < 0.5 && high === 1);
  assert.deepEqual([[], [1, 1]].map((pairs) => sprt(pairs, 0, 10).verdict), ["undecided", "undecided"]);
});

Deno.test("P-6 odds of ten to one are 400 Elo", () => {
  assertNear(eloOf(10 / 11), 400);
  assertNear(eloOf(0.25), -190.8485, 1e-4);
  assert.deepEqual([0, 0.5, 1].map(eloOf), [-Infinity, 0, Infinity]);
});
