/**
 * Prints, for `check_export.py`, what the engine makes of each position in the first games of a file: the value and the
 * moves' scores, in log odds.
 *
 *     deno run --allow-read bench/train/judge_games.ts NETWORK FILE COUNT
 */
import { Engine } from "../../ai/gomoku/analysis/engine.ts";
import { CELL_BITS } from "../../ai/gomoku/board/grid.ts";
import { MOVE_SCORE_UNIT } from "../../ai/gomoku/evaluation/move_features.ts";
import { SCORE_UNIT } from "../../ai/gomoku/search/scores.ts";
import { jobFor } from "../../ai/gomoku/workers/job.ts";
import { rewind } from "../../lib/gomoku/game.ts";
import { choicesOf } from "./examples.ts";
import { decodeGames, positionsOf } from "./games_file.ts";

const [network, path, count] = Deno.args;
const engine = new Engine(new ArrayBuffer(1 << 16), { networks: [JSON.parse(Deno.readTextFileSync(network))] });
const judged = decodeGames(Deno.readFileSync(path)).take(Number(count)).map((game) => {
  const last = positionsOf(game).at(-1);
  return (last?.moves ?? []).map((_, index) => {
    const { context, regions } = engine.load(jobFor(rewind(last!, index + 1), {}, 0));
    regions.focus();
    const scores = choicesOf(context).map((move) => (move >> CELL_BITS) / MOVE_SCORE_UNIT);
    return [context.evaluation.evaluate() / SCORE_UNIT, scores];
  });
});
console.log(JSON.stringify([...judged]));
