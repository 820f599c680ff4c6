import assert from "node:assert/strict";
import { memoryFolder } from "../../../../bench/fake_host.ts";
import { randomLibrary } from "../../../../bench/large_records.ts";
import { annotate, atStart, discard, forward, treeAt } from "../../../../lib/gomoku/history/cursor.ts";
import { createGame } from "../../../../lib/gomoku/game.ts";
import { visitsBelow } from "../../../../lib/records/loose_nodes.ts";
import { growingTree } from "../../../../lib/records/renlib/growing_tree.ts";
import { Library, LibraryNode } from "../../../../lib/records/renlib/library.ts";
import { formatLibrary } from "../../../../lib/records/renlib/writer.ts";
import { writeRecord } from "../../../../lib/records/write.ts";
import { fives } from "../../../support/program.ts";
import { libraryOf, read } from "../../../support/sample_records.ts";

const LARGE = randomLibrary(120_000, { isLabelled: true });

function grown(bytes) {
  const library = new Library({ bytes, decode: (text) => new TextDecoder().decode(text) });
  const start = createGame({ rules: "renju" });
  return { header: {}, start, root: growingTree(new LibraryNode(library, library.root, "white"), start) };
}

function plain({ move, comment, labels, properties, children, remainder }) {
  const unplayed = remainder?.branches?.map(({ rank, node }) => [rank, plain(node)]);
  return { move, comment, labels, properties, unplayed, children: children.map(plain) };
}

Deno.test("R-9 a library that is built as it is visited is the same as one that is built whole", () => {
  const illegal = libraryOf("\0\0\x78\0\x79\x80\x7a\x40\x78\x80\x11\x40\x22\x43\0\x01A\0");
  for (const bytes of [illegal, ...[1, 2, 3].map((seed) => randomLibrary(4000, { seed, isLabelled: seed > 1 }))]) {
    assert.deepEqual(plain(grown(bytes).root), plain(read(bytes).tree.root));
    assert.equal(writeRecord(grown(bytes), "sgf").text, writeRecord(read(bytes).tree, "sgf").text);
  }
});

Deno.test("R-9 a large library is written back equal, and with an edit differs only there", () => {
  const { tree } = read(LARGE);
  assert.deepEqual(formatLibrary(tree).content, LARGE);
  const end = forward(atStart(tree), Infinity);
  const again = read(formatLibrary(treeAt(annotate(discard(end), { comment: "Mine" }))).content).tree;
  assert.equal(visitsBelow(again.root).filter(({ node }) => node.move).toArray().length, 119_999);
  assert.equal(forward(atStart(again), end.game.moves.length - 1).node.comment, "Mine");
});

Deno.test("R-9 a branch that is added after a library's unfinished end stays a branch of its own", () => {
  const tree = grown(libraryOf("\0\0\x78\0\x79\0\x7a\x80\x7b\x40"));
  const added = { move: { row: 0, column: 0, color: "black" }, children: [] };
  const { content } = formatLibrary({ ...tree, root: { children: [...tree.root.children, added] } });
  assert.deepEqual(read(content).tree.root.children.map(({ move }) => move.row), [7, 0]);
});

Deno.test("Y-4 the study of a large library is found again, with or without its file", async () => {
  const [folder, files] = [memoryFolder(), { "large.lib": LARGE }];
  await fives("gomoku study large.lib", { folder, files, input: ["on 2", "comment Mine"] });
  assert.match((await fives("gomoku study large.lib", { folder, files })).output, /Mine/);
  assert.match((await fives("gomoku study --resume", { folder, input: ["on"] })).output, /Mine[^]*After 3\./);
  assert.match((await fives("gomoku games import large.lib", { folder, files })).output, /library of 120,000 nodes/);
});
