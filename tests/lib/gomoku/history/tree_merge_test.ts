import assert from "node:assert/strict";
import { mainLine, treeOf } from "../../../../lib/gomoku/history/tree.ts";
import { mergeTrees } from "../../../../lib/gomoku/history/tree_merge.ts";
import { readRecord } from "../../../../lib/records/read.ts";
import { longGame } from "../../../support/play.ts";

const treeIn = (moves, root = "") =>
  readRecord(new TextEncoder().encode(`(;GM[4]SZ[15]RU[renju]${root}${moves})`)).tree;

Deno.test("K-2 joining two records keeps every kind of note of both, and doing it again changes nothing", () => {
  const own = treeIn(";B[hh]C[same\n\nmine]TE[1]LB[aa:A]TR[bb]N[Centre];W[ig]", "PB[Ann]GC[first]");
  const other = treeIn(
    ";B[hh]C[same\n\ntheirs]BM[1]LB[aa:B][cc:C]CR[dd]N[Middle](;W[hg])(;W[hh]C[illegal])",
    "PW[Bo]GC[second]",
  );
  const merged = mergeTrees(own, other);
  const [{ comment, judgment, labels, shapes, children, remainder }] = merged.root.children;
  assert.deepEqual(comment.split("\n\n"), ["same", "mine", "theirs", "Also judged bad.", "Middle"]);
  assert.deepEqual([judgment, labels.map(({ text }) => text), shapes.length, children.length], [
    "good",
    ["A/B", "C"],
    2,
    2,
  ]);
  assert.equal(remainder.branches[0].node.comment, "illegal");
  assert.deepEqual([merged.header.names, merged.header.comment], [{ black: "Ann", white: "Bo" }, "first\n\nsecond"]);
  for (const again of [own, other, merged]) assert.equal(mergeTrees(merged, again), merged);
});

Deno.test("K-2 text that was misread gives way to a right reading, whichever came first", () => {
  const [bad, good] = ["\ufffd\ufffd", "天元"].map((text) => treeIn(`;B[hh]C[${text}]LB[aa:${text}]`, `PB[${text}]`));
  for (const { header, root: { children: [node] } } of [mergeTrees(bad, good), mergeTrees(good, bad)]) {
    assert.deepEqual([header.names.black, node.comment, node.labels[0].text], ["天元", "天元", "天元"]);
  }
});

Deno.test("G-6 lines of 100,000 moves are joined", () => {
  const merged = mergeTrees(treeOf(longGame(99_999)), treeOf(longGame(100_000)));
  assert.equal(mainLine(merged.root).toArray().length, 100_000);
});
