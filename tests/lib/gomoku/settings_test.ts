import assert from "node:assert/strict";
import { sameSettings, settingsProblem, withDefaults } from "../../../lib/gomoku/settings.ts";

const problemWith = (chosen) => settingsProblem(withDefaults(chosen));

Deno.test("G-8 what is not chosen is house rules, five in a row and the rule set's usual board", () => {
  assert.deepEqual(withDefaults({}), { rows: 19, columns: 19, win: 5, rules: "house" });
  assert.deepEqual(withDefaults({ rules: "renju", rows: 9 }), { rows: 9, columns: 15, win: 5, rules: "renju" });
});

Deno.test("G-8 each number is accepted at the ends of its range", () => {
  for (
    const chosen of [{ rows: 3, columns: 3, win: 3 }, { rows: 1000, columns: 1000 }, { win: 15, rows: 3, columns: 15 }]
  ) {
    assert.equal(problemWith(chosen), undefined);
  }
});

Deno.test("G-8 each number just outside its range is refused, with the range", () => {
  for (const chosen of [{ rows: 2 }, { rows: 1001 }, { columns: 2 }, { columns: 1001 }, { rows: 5.5 }]) {
    assert.match(problemWith(chosen), /3 to 1000/);
  }
  for (const win of [2, 16]) assert.match(problemWith({ win }), /3 to 15/);
});

Deno.test("G-8 settings that do not go together are refused, with the reason", () => {
  assert.match(problemWith({ rules: "chess" }), /one of house, freestyle/);
  assert.match(problemWith({ rules: "renju", win: 6 }), /always 5/);
  assert.match(problemWith({ rows: 4, columns: 4 }), /does not fit/);
});

Deno.test("G-8 settings are the same only if every field is", () => {
  const others = [{}, { rows: 9 }, { columns: 9 }, { win: 4 }, { rules: "standard" }].map(withDefaults);
  assert.deepEqual(others.map((other) => sameSettings(withDefaults({}), other)), [true, false, false, false, false]);
});
