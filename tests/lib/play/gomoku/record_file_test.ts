import assert from "node:assert/strict";
import { fakeHost } from "../../../../bench/fake_host.ts";
import { treeOf } from "../../../../lib/gomoku/tree.ts";
import { writeRecordFile } from "../../../../lib/play/gomoku/record_file.ts";
import { after } from "../../../support/games.ts";

const tree = treeOf(after("h8 i9"));

Deno.test("L-1 a file is written in the format of its name, which may be in quotes", () => {
  const files = { "my game.txt": "old" };
  const { kind, path, replaced } = writeRecordFile(fakeHost({ files }), tree, ' "my game.txt" ');
  assert.deepEqual([kind, path, replaced, files[path]], ["written", "my game.txt", true, "h8 i9\n"]);
});

Deno.test("L-1 no name, or a format that cannot hold the game, writes nothing", () => {
  const files = {};
  const huge = treeOf(after("h8", { rows: 99, columns: 99 }));
  assert.equal(writeRecordFile(fakeHost({ files }), tree, " ").kind, "unnamed");
  assert.match(writeRecordFile(fakeHost({ files }), huge, "a.sgf").reason, /SGF cannot hold/);
  assert.deepEqual(files, {});
});
