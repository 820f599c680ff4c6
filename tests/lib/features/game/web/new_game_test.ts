import assert from "node:assert/strict";
import { onServer } from "../../../../support/web.ts";

Deno.test("J-1 the form starts the game that it shows, with names and a clock of one's own", () =>
  onServer(async ({ open }) => {
    const tab = await open("/gomoku");
    const fields = { rules: "renju", side: "both (no bot)", opening: "rif", clock: "other", time: "7m+2s" };
    await (await tab.command("change", { fields, value: "time" })).see(/Opener's name.*Each player has 7m/);
    await tab.go(tab.frame.address);
    await (await tab.command("start", { fields: { first: " Ann\x1b ", second: "Bo" } })).see(/Ann's turn/);
    assert.match(tab.text, /15x15, 5 in a row · renju rules.* Bo 7:00.*Moves · RIF/);
  }));

Deno.test("J-1 what cannot be played is named, and starts nothing", () =>
  onServer(async ({ open, services }) => {
    const tab = await open();
    for (
      const [fields, problem] of [
        [{ rows: "1001" }, /3 to 1000 rows/],
        [{ columns: "" }, /3 to 1000 columns/],
        [{ level: "2.5" }, /whole number/],
        [{ rules: "renju", win: "6" }, /always 5 in a row/],
        [{ opening: "rif" }, /is for renju rules/],
        [{ clock: "other", time: "5" }, /with its unit/],
      ]
    ) {
      await tab.go(`/gomoku?${new URLSearchParams(fields)}`);
      await (await tab.command("start", { fields })).see(problem);
    }
    assert.deepEqual([...services.store.unfinished()], []);
  }));

Deno.test("J-1 a change of rules keeps a board that the player chose", () =>
  onServer(async ({ open }) => {
    const tab = await open("/gomoku?rows=9");
    await tab.command("change", { fields: { rules: "caro" }, value: "rules" });
    assert.match(tab.frame.address, /^\/gomoku\?rows=9&columns=19&win=5&rules=caro&/);
  }));
