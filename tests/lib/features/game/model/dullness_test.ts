import assert from "node:assert/strict";
import { memoryFolder } from "../../../../../bench/fake_host.ts";
import { gomokuSession } from "../../../../../lib/features/game/model/session.ts";
import { after } from "../../../../support/games.ts";
import { gomoku, memoryStore, servicesWith, slowAdvisor } from "../../../../support/play.ts";
import { fives } from "../../../../support/program.ts";

Deno.test("H-3 each kind of dull setting is told once, even across runs, and usual settings never", async () => {
  const folder = memoryFolder();
  const told = (settings) => {
    const services = { ...servicesWith(slowAdvisor()), store: memoryStore(folder) };
    const session = gomokuSession(services, gomoku("human bot", after("", settings)));
    session.close();
    return session.state.notice?.dullness;
  };
  assert.deepEqual(
    [{}, { win: 6 }, { win: 7 }, { rows: 6, columns: 6 }, { win: 3 }, { win: 3 }].map(told),
    [undefined, "long-line", undefined, "small-board", "short-line", undefined],
  );
  assert.match((await fives("gomoku 6")).output, /\nAt six or more in a row/);
});
