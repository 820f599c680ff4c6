/**
 * Writes a test set: positions from games of self-play and from their trees, each judged by a deep search. It is a file
 * of games of one step each. Losses compare only on one set, so `test_set.games` is kept as it is.
 *
 *     deno run -A bench/train/write_test_set.ts GAMES_THAT_ARE_NOT_TRAINED_ON OUTPUT [NODES]
 */
import { localAdvisor } from "../../ai/gomoku/workers/local_advisor.ts";
import { type Game, replay } from "../../lib/gomoku/game.ts";
import { Random } from "../../lib/random.ts";
import { decodeGames, encodeGame, FILE_HEADER, positionsOf } from "./games_file.ts";
import { lineTo, NODE_WORDS } from "./search_tree.ts";

/** Positions of one game are alike, so only this share of its steps give one. */
const SHARE = 0.25;

const [source, output, nodes = "30000"] = Deno.args;
const random = new Random(1);
const bot = localAdvisor();

/** The position itself, or as often one from its tree. */
function drawFrom(root: Game, tree: Uint16Array): Game {
  if (tree.length === 0 || random.below(2) === 0) return root;
  return replay(root, lineTo(tree, random.below(tree.length / NODE_WORDS))).game;
}

Deno.writeFileSync(output, FILE_HEADER);
for (const game of decodeGames(Deno.readFileSync(source))) {
  for (const [index, root] of positionsOf(game).entries()) {
    if (random.fraction() >= SHARE) continue;
    const position = drawFrom(root, game.steps[index].tree!);
    const { best, chance } = await bot(position, { goal: "move", limits: { nodes: Number(nodes) } });
    const steps = [{ played: best!, best: best!, chance }];
    const bytes = encodeGame({ settings: game.settings, opening: position.moves, steps, outcome: position.turn });
    Deno.writeFileSync(output, bytes, { append: true });
  }
}
