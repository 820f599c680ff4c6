import assert from "node:assert/strict";
import { randomLibrary } from "../../../../bench/large_records.ts";
import { formatMoves } from "../../../../lib/gomoku/coordinates.ts";
import { historyOf } from "../../../../lib/gomoku/game.ts";
import { visitsBelow } from "../../../../lib/records/loose_nodes.ts";
import { assertFails, said } from "../../../support/assertions.ts";
import { bytesOf, libraryOf, movesOf, read } from "../../../support/sample_records.ts";

const shapeOf = ({ children }) => children.map((node) => `(${formatMoves([node.move])}${shapeOf(node)})`).join("");

Deno.test("R-9 a library's branches are read, with a root or without, and without a header if it is named .lib", () => {
  const nodes = "\x78\0\x68\x80\x67\x40\x69\x80\x01\xc0\xef\x40\x79\x40";
  for (const bytes of [libraryOf(nodes), libraryOf(`\0\0${nodes}`), libraryOf(`${nodes}\x11`), bytesOf(nodes)]) {
    const { tree, game } = read(bytes, { name: "C:\\Books\\OLD.LIB" });
    assert.deepEqual([shapeOf(tree.root), game.settings.rules], ["(h8(h9(g9))(i9(a15)(o1))(i8))", "renju"]);
  }
});

Deno.test("R-9 comments have titles, old comments end on a high bit, and a label belongs to the position before", () => {
  const nodes = "\x78\x18Top\bA\r\nB\0\0\x68\xe0Ol\xe4\0\x69\xc9\0\x01\bHi\0a\0\x01\x43\0\x01bb\0\0";
  const [first] = read(libraryOf(nodes)).tree.root.children;
  assert.deepEqual([first, ...first.children].map(({ comment }) => comment), ["Top\nA\nB", "Old", "Hi"]);
  assert.deepEqual(first.labels, [{ row: 8, column: 8, text: "a" }, { row: 14, column: 0, text: "bb" }]);
  assert.deepEqual(first.properties, [["HO", "1"]]);
});

Deno.test("R-9 text in a code page gets a note that names --encoding, and is right with it", () => {
  const bytes = libraryOf("\x78\x48\xcc\xec\xd4\xaa\0\0");
  assert.match(said(read(bytes).notes), /could not be read.*--encoding/);
  const { tree, notes } = read(bytes, { encoding: "GB2312" });
  assert.deepEqual([tree.root.children[0].comment, /--encoding/.test(notes.join())], ["天元", false]);
  assertFails(() => read(bytes, { encoding: "klingon" }), /not a charset/, "usage");
});

Deno.test("R-9 a library's first line is a variation like any other, and a file cut short keeps what it has", () => {
  const { game, notes } = read(libraryOf("\x78\0\x78\xc0\x68\x48Cut"));
  assert.equal(formatMoves(game.moves), "h8 h9");
  assert.match(said(notes), /cut short.*h8 is already taken/);
  assertFails(() => read(libraryOf("").subarray(0, 12)), /cut short in its header/);
});

Deno.test("R-9 a generated library keeps every node", () => {
  assert.equal(visitsBelow(read(randomLibrary(3000)).tree.root).filter(({ node }) => node.move).toArray().length, 3000);
});

Deno.test("R-9 a .pos is told by its name, and may hold a pass or a zero", () => {
  const options = { name: "a.pos" };
  assert.equal(formatMoves(historyOf(read(bytesOf("\x04\x70\0\xe0\xf0"), options).game)), "h8 a15 o1 pass");
  assertFails(() => read(bytesOf("\x04\x70\0"), options), /promises 4 moves, and has 2/);
  assert.equal(movesOf("h8i9j10", options), "h8 i9 j10");
});
