/**
 * Writes batches to standard output, for `examples.py`: endless passes over the games, each in a new order; or with
 * `--once` a single pass in the order of the files.
 *
 *     deno run --allow-read bench/train/batches.ts FILE.games... --size POSITIONS [--seed N] [--once]
 */
import { parseArgs } from "node:util";
import { shuffled } from "../../lib/gomoku/opening/candidates.ts";
import { Random } from "../../lib/random.ts";
import { BatchWriter } from "./examples.ts";
import { decodeGames } from "./games_file.ts";

/** A tree has some hundreds of nodes, and only its root teaches the policy. So a pass takes most roots alone. */
const TREE_SHARE = 0.1;

const { values, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: { size: { type: "string" }, seed: { type: "string", default: "1" }, once: { type: "boolean" } },
});
const random = new Random(Number(values.seed));
const games = paths.flatMap((path) => [...decodeGames(Deno.readFileSync(path))]);
if (games.length === 0) throw new Error("The files hold no games.");
const writer = new BatchWriter(games[0].settings.win);

/** One pass over the games of one rule set. */
function* batchesOf(ofRules: typeof games): Generator<Int32Array> {
  const searches = ofRules.flatMap((game) => game.steps.map((_, step) => ({ game, step })));
  for (const { game, step } of values.once ? searches : shuffled(searches, random)) {
    writer.addTree(game, step, values.once || random.fraction() < TREE_SHARE);
    if (writer.positionCount >= Number(values.size)) yield writer.take();
  }
  if (writer.positionCount > 0) yield writer.take();
}

/** Each rule set has batches in proportion to its games. */
function* allBatches(): Generator<Uint8Array> {
  const groups = [...Map.groupBy(games, ({ settings }) => settings.rules).values()];
  if (values.once) {
    for (const group of groups) for (const words of batchesOf(group)) yield new Uint8Array(words.buffer);
    return;
  }
  for (const passes = groups.map(batchesOf);;) {
    const { rules } = random.pick(games).settings;
    const index = groups.findIndex(([{ settings }]) => settings.rules === rules);
    const words = passes[index].next().value ?? (passes[index] = batchesOf(groups[index])).next().value;
    yield new Uint8Array(words.buffer);
  }
}

await ReadableStream.from(allBatches()).pipeTo(Deno.stdout.writable);
