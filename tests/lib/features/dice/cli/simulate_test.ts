import assert from "node:assert/strict";
import { fives, json } from "../../../../support/program.ts";

Deno.test("C-4 a simulation plays as many games as asked, and its seed repeats it", async () => {
  const [first, again, other] = await Promise.all(
    [1, 1, 2].map((seed) => json(`anitroc simulate --games 9 --seed ${seed}`)),
  );
  assert.deepEqual([first.games, first.mean === again.mean, first.mean === other.mean], [9, true, false]);
});

Deno.test("C-4 the histogram points to the exact mean", async () => {
  assert.match((await fives("anitroc simulate --games 99")).output, /#.*< exact mean 45,727/);
});

Deno.test("D-8 simulated games of fixed length agree with the odds", async () => {
  for (const strategy of ["optimal", "greedy", "casual"]) {
    const game = "--rounds 30 --strikes 2";
    const exact = (await json(`anitroc odds ${game}`)).solo[strategy];
    const { mean, standardError, rounds } = await json(`anitroc simulate ${game} --strategy ${strategy} --seed 1`);
    assert(Math.abs(mean - exact.expectedScore) < 3 * standardError);
    assert(Math.abs(rounds / 10_000 - exact.expectedRounds) < 0.3);
  }
});
