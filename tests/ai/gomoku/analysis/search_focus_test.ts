import assert from "node:assert/strict";
import { searchFocus } from "../../../../ai/gomoku/analysis/search_focus.ts";
import { scatteredGroups } from "../../../../bench/positions.ts";
import { distanceBetween } from "../../../../lib/gomoku/board.ts";
import { setUpGame } from "../../../../lib/gomoku/setup.ts";
import { ask, load, moved } from "../../../support/engine.ts";
import { setUp } from "../../../support/games.ts";

/** Each side can make a four here, which looks hot and leads nowhere. */
const SPENT_FIGHT = setUp("b1 c1 d1 j1 p1", "a1 g1 k1 l1 m1").setup;
const OPEN_TWO = moved(setUp("h8 i9", "").setup, 60);

/** White is to move, and the latest stones are in the last of the spent fights. */
function gameWith(count) {
  const spent = Array.from(
    { length: count },
    (_, index) => SPENT_FIGHT.map((stone) => ({ ...stone, column: stone.column + 24 * index })),
  );
  return setUpGame({ rules: "freestyle", win: 5, rows: 100, columns: 1000 }, [...OPEN_TWO, ...spent.flat()], "white");
}

Deno.test("E-6 among many fights the search finds the one that matters, though it is neither the latest nor the hottest", async () => {
  const { best, chance } = await ask(gameWith(8), "analyze", 1000);
  assert(distanceBetween(best, OPEN_TWO[0]) <= 3 && chance < 0.5, JSON.stringify({ best, chance }));
});

Deno.test("E-6 a search of many fights starts with no more candidates than one fight has", () => {
  const position = load(scatteredGroups());
  const centers = position.board.layer.loaded.slice(0, 50).map((stone) => stone >> 1);
  assert(position.regions.around(centers).candidates.length > 100);
  assert(searchFocus(position, centers).candidates.length <= 64);
});
