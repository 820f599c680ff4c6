/**
 * Passes or fails on ratios within its own run, in which the subjects take turns. With another checkout, this one must
 * also be about as fast as that.
 *
 *     deno task speed [OTHER_CHECKOUT]
 */
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { createGomokuBot } from "../../ai/gomoku/bot.ts";
import { ANSWER, ANSWERED, SEARCH, SEARCHED } from "../subjects.ts";

const ROUNDS = 5;
/** The least node rate beside 19x19's, and beside the other checkout's; and the longest answer beside the time given. */
const BOUNDS = { large: 0.8, crowded: 0.7, other: 0.9, late: 1.3 };

const other: { createGomokuBot: typeof createGomokuBot } | undefined = Deno.args[0] &&
  await import(pathToFileURL(resolve(Deno.args[0], "ai/mod.ts")).href);
const bots = [createGomokuBot(), ...other ? [other.createGomokuBot()] : []];

/** The best of the rounds, since a busy machine only ever slows one. */
async function best(works: readonly (() => Promise<number>)[], pick: typeof Math.max): Promise<number[]> {
  const results = works.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, work] of works.entries()) results[index].push(await work());
  }
  return results.map((figures) => pick(...figures));
}

function check(name: string, ratio: number, { least = -Infinity, most = Infinity }): void {
  const holds = ratio >= least && ratio <= most;
  console.log(`${holds ? "ok  " : "FAIL"} ${ratio.toFixed(2)} ${least > 0 ? `>= ${least}` : `<= ${most}`}  ${name}`);
  if (!holds) Deno.exitCode = 1;
}

const games = SEARCHED.map(({ game }) => game());
const rates = await best(
  bots.flatMap(({ advise }) => games.map((game) => () => advise(game, SEARCH).then(({ nodes, ms }) => nodes / ms))),
  Math.max,
);
SEARCHED.forEach(({ name }, index) => {
  const least = games[index].setup.length > 0 ? BOUNDS.crowded : BOUNDS.large;
  if (index > 0) check(`node rate beside 19x19: ${name}`, rates[index] / rates[0], { least });
  if (other) {
    check(`node rate beside ${Deno.args[0]}: ${name}`, rates[index] / rates[games.length + index], {
      least: BOUNDS.other,
    });
  }
});

const answers = ANSWERED.map(({ game }) => game()).map((game) => async () => {
  const start = performance.now();
  await createGomokuBot().advise(game, ANSWER);
  return performance.now() - start;
});
for (const [index, ms] of (await best(answers, Math.min)).entries()) {
  check(`time to answer beside the time given: ${ANSWERED[index].name}`, ms / ANSWER.limits.ms, { most: BOUNDS.late });
}
