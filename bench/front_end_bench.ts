import { createBots } from "../ai/bots.ts";
import { run } from "../lib/apps/cli/run.ts";
import { formatPoint } from "../lib/gomoku/coordinates.ts";
import { treeOf } from "../lib/gomoku/tree.ts";
import { readRecord } from "../lib/records/read.ts";
import { writeRecord } from "../lib/records/write.ts";
import { fakeHost, FakeTerminal } from "./fake_host.ts";
import { scatteredGroups } from "./positions.ts";

let terminal: FakeTerminal | undefined;

/** The full-screen game on a crowded large board, left running. */
async function openGame(): Promise<FakeTerminal> {
  const terminal = new FakeTerminal({ columns: 120, rows: 40 });
  const files = { "game.json": writeRecord(treeOf(scatteredGroups([], "house")), "json").text };
  run(["gomoku", "game.json", "--white", "human"], { host: fakeHost({ terminal, files }), bots: createBots() });
  await painted(terminal);
  return terminal;
}

function painted(terminal: FakeTerminal): Promise<unknown> {
  return new Promise((resolve) => terminal.onWrite = resolve);
}

let presses = 0;

Deno.bench("a key scrolls and repaints 120x40, on 1000x1000 with 10,000 stones", async (timer) => {
  terminal ??= await openGame();
  const repainted = painted(terminal);
  timer.start();
  terminal.type(presses++ % 2 === 0 ? "\x1b[6~" : "\x1b[5~");
  await repainted;
  timer.end();
});

for (const count of [10_000, 100_000]) {
  Deno.bench(`${count} moves`, { group: "load a move list", baseline: count === 10_000, n: 5 }, (timer) => {
    // Only every other row and column is used, so no two stones touch.
    const points = Array.from(
      { length: count },
      (_, index) => formatPoint({ row: 2 * Math.floor(index / 500), column: 2 * (index % 500) }),
    );
    const bytes = new TextEncoder().encode(points.join(" "));
    timer.start();
    readRecord(bytes, { overrides: { rules: "house" } });
    timer.end();
  });
}
