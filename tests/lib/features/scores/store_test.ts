import assert from "node:assert/strict";
import { scoresOf } from "../../../../lib/features/scores/store.ts";
import { after, setUp } from "../../../support/games.ts";
import { dice, gomoku, memoryStore, played, playedOut } from "../../../support/play.ts";

function scoresAfter(kind, ...states) {
  const store = memoryStore();
  for (const state of states) store.begin({ kind, state });
  return scoresOf(store);
}

Deno.test("S-2 only finished games against the bot count, by level, with helped wins apart", () => {
  const won = played(gomoku("bot human", setUp("", "a1 b1 c1 d1", {}, "white")), "e1");
  const lost = played(gomoku("human bot", after(""), { level: 2 }), "resign");
  const { levels } = scoresAfter("gomoku", lost, won, played(gomoku("human human"), "resign"), played(gomoku(), "a1"));
  assert.deepEqual(levels, [{ level: 2, won: 0, lost: 1, drawn: 0, wonWithHelp: 0 }, {
    level: 4,
    won: 1,
    lost: 0,
    drawn: 0,
    wonWithHelp: 1,
  }]);
});

Deno.test("S-2 the ten highest scores are kept for each set of rules, the usual one first", async () => {
  const options = [{ strikes: 1 }, ...Array.from({ length: 12 }, (_, seed) => ({ seed }))];
  const games = await Promise.all(options.map(async (chosen) => playedOut(await dice(["human"], chosen))));
  const [usual, other] = scoresAfter("anitroc", ...games).highScores;
  const best = games.slice(1).map(({ game }) => game.players[0].score).sort((low, high) => high - low);
  assert.deepEqual([usual.rules, usual.games.map(({ score }) => score)], [null, best.slice(0, 10)]);
  assert.deepEqual([other.rules.strikes, other.games.length], [1, 1]);
});

Deno.test("S-2 duels count against bots, and not against friends", async () => {
  const games = [await dice(["human", "casual"], { seed: 8 }), await dice(["human", "human"])].map(playedOut);
  assert.deepEqual(scoresAfter("anitroc", ...games).duels, [{ opponent: "casual", won: 0, lost: 1, drawn: 0 }]);
});

Deno.test("D-8 each length of solo game has its own high scores, the shortest first", async () => {
  const games = await Promise.all(
    [null, 100, 10, 9, 10].map(async (rounds) => playedOut(await dice(["human"], { rounds }))),
  );
  const { highScores, duels } = scoresAfter("anitroc", ...games);
  assert.deepEqual(highScores.map(({ rounds, games }) => [rounds, games.length]), [[9, 1], [10, 2], [100, 1], [
    null,
    1,
  ]]);
  assert.deepEqual(duels, []);
});
