import assert from "node:assert/strict";
import { FIGHT, gameOfCase } from "../../../../bench/positions.ts";
import { formatPoint } from "../../../../lib/gomoku/coordinates.ts";
import { advise, ask } from "../../../support/engine.ts";
import { after, cases, setUp } from "../../../support/games.ts";

Deno.test("E-5 the solver tells no win from a limit that ran out", async () => {
  assert((await ask(after("j10 k11"), "solve")).noWinByThreats);
  const hard = await ask(gameOfCase(cases("tactics.jsonl").find(({ kind }) => kind === "unproved")), "solve", 5);
  const open = await ask(gameOfCase(FIGHT, 19, { rules: "house" }), "solve", 1000);
  assert(!open.noWinByThreats && open.nodes >= 1000, "it gives up only when the limit has run out");
  assert.deepEqual([hard.winIn, hard.noWinByThreats, hard.best], [null, false, null]);
});

Deno.test("E-11 a proved win comes first among several lines, and only once", async () => {
  const { lines } = await advise(setUp("f8 g8 h8", "a1"), { lines: 3, limits: { nodes: 20_000 } });
  assert.deepEqual(lines.slice(0, 2).map(({ winIn }) => winIn), [3, 3]);
  assert.equal(new Set(lines.map(({ line }) => formatPoint(line[0]))).size, 3);
});

Deno.test("E-11 a proved loss is negative, and a defense has no move unless the loss is proved", async () => {
  for (const goal of ["analyze", "defend"]) assert.equal((await ask(setUp("a1", "f8 g8 h8 i8"), goal, 2000)).winIn, -2);
  assert.equal((await ask(after("j10 k11"), "defend", 2000)).best, null);
});
