/** How many hints in games between level-4 bots give a concrete reason: `deno run -A bench/measure/hint_reasons.ts [GAMES]`. */
import { createGomokuBot } from "../../ai/gomoku/bot.ts";
import { MAX_LEVEL } from "../../lib/gomoku/advisor.ts";
import { createGame, replay } from "../../lib/gomoku/game.ts";
import { type MoveReason, reasonsFor } from "../../lib/gomoku/move_reasons.ts";
import { RULE_SET_NAMES } from "../../lib/gomoku/rules/rule_sets.ts";
import { formatPercent } from "../../lib/text.ts";

const LEVEL = 4;
const HINT_NODES = 20_000;
const MOST_MOVES = 80;

const games = Number(Deno.args[0] ?? 10);
const { advise } = createGomokuBot();
const kinds = new Map<string, number>();

function nameOf(reason: MoveReason | undefined): string {
  return !reason ? "none" : "shape" in reason ? `${reason.kind} ${reason.shape}` : reason.kind;
}

for (const rules of RULE_SET_NAMES) {
  let [hints, reasoned] = [0, 0];
  for (let seed = 1; seed <= games; seed++) {
    for (let game = createGame({ rules }); !game.outcome && game.moves.length < MOST_MOVES;) {
      const hint = await advise(game, { level: MAX_LEVEL, seed, limits: { nodes: HINT_NODES } });
      const [reason] = reasonsFor(game, hint.best!, hint);
      kinds.set(nameOf(reason), (kinds.get(nameOf(reason)) ?? 0) + 1);
      hints++;
      if (reason) reasoned++;
      const { best } = await advise(game, { level: LEVEL, seed, limits: { nodes: HINT_NODES } });
      game = replay(game, [best!]).game;
    }
  }
  console.log(`${rules}: ${reasoned} of ${hints} hints, ${formatPercent(reasoned / hints, 1)}`);
}
const total = [...kinds.values()].reduce((sum, count) => sum + count);
console.log(`\nThe first reason of ${total} hints:`);
for (const [kind, count] of [...kinds].sort((first, second) => second[1] - first[1])) {
  console.log(`${formatPercent(count / total, 1).padStart(6)} ${kind}`);
}
