/** How the bot's own games end under settings that are called dull: `deno run -A bench/measure/dull_settings.ts [GAMES] [LEVEL]`. */
import { createGomokuBot } from "../../ai/gomoku/bot.ts";
import { createGame, replay } from "../../lib/gomoku/game.ts";
import { RULE_SET_NAMES } from "../../lib/gomoku/rules/rule_sets.ts";
import { settingsProblem } from "../../lib/gomoku/settings.ts";
import { dullnessOf } from "../../lib/features/game/model/dullness.ts";

const NODES = 5000;
/** Each is a win length and a side. */
const BOARDS = [[3, 3], [3, 9], [4, 5], [4, 9], [4, 19], [5, 8], [5, 15], [6, 19]];

const [games = 4, level = 6] = Deno.args.map(Number);
const { advise } = createGomokuBot();

for (const [win, side] of BOARDS) {
  const tallies: string[] = [];
  for (const rules of RULE_SET_NAMES) {
    const settings = { rows: side, columns: side, win, rules };
    if (settingsProblem(settings)) continue;
    const ends = { black: 0, white: 0, draw: 0 };
    for (let seed = 1; seed <= games; seed++) {
      let game = createGame(settings);
      while (!game.outcome) {
        game = replay(game, [(await advise(game, { level, seed, limits: { nodes: NODES } })).best!]).game;
      }
      ends[game.outcome]++;
    }
    tallies.push(`${rules} ${ends.black}-${ends.white}-${ends.draw} (${dullnessOf(settings) ?? "not dull"})`);
  }
  console.log(`${win} on ${side}x${side}, Black-White-drawn: ${tallies.join(", ")}`);
}
