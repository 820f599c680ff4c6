/**
 * The long checks and the figures of docs/proof.md. Any disagreement ends it with an error.
 *
 *     deno run -A bench/proof/run.ts agreement|damage|zones|leaves|games [--count N] [--seed N] [--rules NAME]
 *     deno run -A bench/proof/run.ts fifth-moves FILE.jsonl [--winner black|white] [--count N] [--time MS] [--threads N]
 *
 * A line of FILE has the `moves` of a renju opening and, where that is known, the `winner`.
 */
import { parseArgs } from "node:util";
import { createGomokuBot } from "../../ai/gomoku/bot.ts";
import { createProver } from "../../ai/gomoku/proof/plans/proof_bot.ts";
import { SHIPPED, shippedProof } from "../../ai/gomoku/proof/shipped/shipped.ts";
import { parsePoint } from "../../lib/gomoku/coordinates.ts";
import { createGame, replay } from "../../lib/gomoku/game.ts";
import { writeProof } from "../../lib/gomoku/proof/file.ts";
import { Guide } from "../../lib/gomoku/proof/guide.ts";
import { prove } from "../../lib/gomoku/proof/prove.ts";
import { describeSettings } from "../../lib/gomoku/wording.ts";
import { checkProof } from "../../lib/library/analysis.ts";
import { MAX_SEED, Random } from "../../lib/random.ts";
import { SETTINGS_WITH_PLANS, SMALL_SETTINGS } from "./small_games.ts";
import {
  agreementTrial,
  damageTrial,
  gameTrial,
  leafTrial,
  randomReplier,
  type Replier,
  smallProof,
  zoneTrial,
} from "./trials.ts";

const EMPTIES = 7;
const DAMAGES_TO_A_PROOF = 18;
const NODES_FOR_REPLY = 3000;

const { values, positionals: [name, path] } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: "string" },
    rules: { type: "string" },
    seed: { type: "string", default: "1" },
    winner: { type: "string", default: "black" },
    time: { type: "string", default: "180000" },
    threads: { type: "string", default: "2" },
  },
});
const random = new Random(Number(values.seed));
const shipped = SHIPPED.filter(({ settings: { rules } }) => rules === (values.rules ?? rules));
const count = Number(values.count ?? (name === "fifth-moves" ? 30 : name === "games" ? 2000 : 1000));

/** Runs a trial until it has given `count` results, and prints how many there were of each. */
async function tally(title: string, trial: (index: number) => Promise<readonly string[]>): Promise<void> {
  const results: string[] = [];
  for (let index = 0; results.length < count; index++) results.push(...await trial(index));
  const kinds = [...Map.groupBy(results, (result) => result)].map(([kind, all]) => `${kind} ${all.length}`);
  console.log(`${title}: ${kinds.sort().join(", ")}`);
}

const RUNS: Readonly<Record<string, () => Promise<void>>> = {
  agreement: () =>
    tally(
      "Agreed",
      async (
        index,
      ) => [await agreementTrial(SMALL_SETTINGS[Math.floor(index / count * SMALL_SETTINGS.length)], random, EMPTIES)],
    ),
  damage: () =>
    tally(
      "Rejected",
      async (index) =>
        damageTrial(
          await smallProof(SETTINGS_WITH_PLANS[index % SETTINGS_WITH_PLANS.length], random),
          DAMAGES_TO_A_PROOF,
          random,
        ),
    ),
  zones: () => tally("Survived", (index) => zoneTrial(SETTINGS_WITH_PLANS[index % SETTINGS_WITH_PLANS.length], random)),
  async leaves() {
    for (const { settings } of shipped) {
      const guide = new Guide((await shippedProof(settings))!);
      await tally(describeSettings(settings), () => leafTrial(guide, random).then(() => ["passed"]));
    }
  },
  async games() {
    const { advise } = createGomokuBot();
    const [near, distant] = [randomReplier(random, false), randomReplier(random, true)];
    const request = () => ({ level: 8, seed: random.below(MAX_SEED >>> 2), limits: { nodes: NODES_FOR_REPLY } });
    // Left to itself it would play the same few games.
    const strong: Replier = async (game) => game.moves.length < 3 ? near(game) : (await advise(game, request())).best!;
    const repliers = Object.entries({ random: near, distant, "level 8": strong });
    for (const { settings } of shipped) {
      await tally(describeSettings(settings), async (index) => {
        const [kind, reply] = repliers[index % repliers.length];
        await gameTrial(settings, advise, reply);
        return [`won against ${kind}`];
      });
    }
  },
  "fifth-moves": async () => {
    const all = Deno.readTextFileSync(path).trim().split("\n").map((line) => JSON.parse(line));
    const cases: { moves: string }[] = all.filter(({ winner }) => winner === values.winner);
    const limits = { ms: Number(values.time), threads: Number(values.threads) };
    const prover = createProver({ workers: true });
    await tally(`Of those that ${values.winner} wins`, async () => {
      const [{ moves }] = cases.splice(random.below(cases.length), 1);
      const { game } = replay(createGame({ rules: "renju" }), moves.split(" ").map((move) => parsePoint(move)!));
      const start = performance.now();
      const { result, open, proof } = await prove(game, prover, { limits });
      console.log(`${moves}: ${result}, ${open} open, ${Math.round((performance.now() - start) / 1000)} s`);
      if (result === "unknown") return ["unknown"];
      const { fault } = await checkProof(writeProof(proof()), prover);
      if (fault) throw new Error(fault);
      return [`proved for ${proof().winner}`];
    });
  },
};

if (!Object.hasOwn(RUNS, name)) throw new Error(`Name one of: ${Object.keys(RUNS).join(", ")}.`);
await RUNS[name]();
