/**
 * Prints, for `check_export.py`, what the engine makes of the first positions of a file's first rule set: the value and
 * the moves' scores, in log odds.
 *
 *     deno run --allow-read bench/train/judge_games.ts NETWORK FILE COUNT
 */
import { Engine } from "../../ai/gomoku/analysis/engine.ts";
import { CELL_BITS } from "../../ai/gomoku/board/grid.ts";
import { MOVE_SCORE_UNIT } from "../../ai/gomoku/evaluation/move_features.ts";
import { SCORE_UNIT } from "../../ai/gomoku/search/scores.ts";
import { jobFor } from "../../ai/gomoku/workers/job.ts";
import { decodeGames, positionsOf } from "./games_file.ts";
import { choicesOf } from "./search_tree.ts";

const [network, path, count] = Deno.args;
const engine = new Engine(new ArrayBuffer(1 << 16), { networks: [JSON.parse(Deno.readTextFileSync(network))] });
const games = [...decodeGames(Deno.readFileSync(path))];
const positions = games.values().filter(({ settings }) => settings.rules === games[0].settings.rules).flatMap(
  positionsOf,
);
const judged = positions.take(Number(count)).map((game) => {
  const { context, regions } = engine.load(jobFor(game, {}, 0));
  regions.focus();
  const scores = choicesOf(context).map((move) => (move >> CELL_BITS) / MOVE_SCORE_UNIT);
  return [context.evaluation.evaluate() / SCORE_UNIT, scores];
});
console.log(JSON.stringify([...judged]));
