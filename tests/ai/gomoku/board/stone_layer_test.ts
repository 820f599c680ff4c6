import assert from "node:assert/strict";
import { StoneLayer } from "../../../../ai/gomoku/board/stone_layer.ts";
import { RULE_SET_NAMES } from "../../../../lib/gomoku/rules/rule_sets.ts";
import { Random } from "../../../../lib/random.ts";
import { BLACK, WHITE } from "../../../support/engine.ts";
import { crowdedGame, VARIED_SETTINGS } from "../../../support/games.ts";

const stateOf = ({ codes, stones, lowHash, highHash }) => [codes.join(), stones.join(), lowHash, highHash];

Deno.test("E-2 loading one position after another gives the same as loading it first", () => {
  const random = new Random(2);
  for (const settings of VARIED_SETTINGS.filter((_, index) => index % 3 === 0)) {
    const layer = new StoneLayer(settings);
    const stonesIn = ({ moves }) =>
      moves.map(({ row, column, color }) => 2 * layer.grid.cellAt(row, column) + (color === "black" ? BLACK : WHITE));
    const [one, other] = [0, 1].map(() => stonesIn([...crowdedGame(settings, random, 20)].at(-1)));
    for (const stones of [one, one.slice(0, 1), other, other.toReversed(), []]) {
      const fresh = new StoneLayer(settings);
      fresh.load(stones);
      layer.load(stones);
      assert.deepEqual(stateOf(layer), stateOf(fresh));
    }
  }
});

Deno.test("E-2 games that differ in any setting have different hashes", () => {
  const changes = [{}, { rows: 10 }, { columns: 10 }, { win: 6 }];
  const all = RULE_SET_NAMES.flatMap((rules) =>
    changes.map((change) => ({ rules, rows: 9, columns: 9, win: 5, ...change }))
  );
  assert.equal(new Set(all.map((settings) => new StoneLayer(settings).lowHash)).size, all.length);
});
