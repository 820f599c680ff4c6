import assert from "node:assert/strict";
import { treeOf } from "../../../../lib/gomoku/tree.ts";
import { diagramOf } from "../../../../lib/records/diagram/svg.ts";
import { after } from "../../../support/games.ts";
import { fives, json } from "../../../support/program.ts";

const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);
const files = { "a.sgf": "(;GM[4]SZ[9]RU[freestyle]PB[<script>&];B[ee];W[fd]LB[cc:Q];B[dd]TR[ff])" };

Deno.test("R-11 a diagram has its numbers, labels and marks, and a name in it stays text", async () => {
  const { output } = await fives("gomoku convert a.sgf --to svg --move 2", { files });
  assert.deepEqual(textsOf(output).slice(18, 21), ["1", "2", "Q"]);
  assert(!output.includes("<script") && output.includes("&#60;script"));
  const { output: print } = await fives("gomoku convert a.sgf --to svg --print", { files });
  assert.deepEqual(new Set(print.match(/"#\w+"/g)), new Set(['"#fff"', '"#000"']));
  assert.match(print, /m0-10/);
});

Deno.test("R-11 a large board is cropped to its stones, with its own coordinates", () => {
  const { svg, width } = diagramOf(treeOf(after("sg501 sh502", { rows: 1000, columns: 1000 })), "screen");
  assert(width < 500 && ["sg", "501"].every((name) => textsOf(svg).includes(name)));
});

Deno.test("R-11 convert and a game's save write a PNG", async () => {
  const written = { ...files };
  await fives("gomoku convert a.sgf --output a.png", { files: written });
  await fives("gomoku --white human", { files: written, input: ["h8", "save b.png"] });
  for (const name of ["a.png", "b.png"]) assert.equal(new TextDecoder().decode(written[name].slice(1, 4)), "PNG");
});

Deno.test("R-12 a link carries the board, the rules, set-up stones and moves, and the command line reads it", async () => {
  const board = "6 30 1000 --rules caro --add-black 'all30' --turn white";
  const { output } = await fives(`gomoku study ${board}`, { input: ["a1 b2", "link"] });
  const [link] = /http\S+#\S+/.exec(output);
  const { rows, columns, win, rules, turn } = await json(`gomoku analyze '${link}' --nodes 9`);
  assert.deepEqual([rows, columns, win, rules, turn], [30, 1000, 6, "caro", "white"]);
  assert.match(
    (await fives(`gomoku study '${link}'`, { input: ["end", "link"] })).output,
    new RegExp(RegExp.escape(link)),
  );
});
