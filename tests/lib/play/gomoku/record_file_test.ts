import assert from "node:assert/strict";
import { fixture } from "../../../support/games.ts";
import { fives } from "../../../support/program.ts";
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

Deno.test("S-8 a file of several games is never written over with one of them", async () => {
  const files = { "three.sgf": fixture("three-games.sgf") };
  const runs = [
    ["gomoku convert three.sgf --output three.sgf"],
    ["gomoku review three.sgf --nodes 10 --output three.sgf"],
    ["gomoku study three.sgf --game 2", "replace three.sgf"],
    ["gomoku --white human", "h8", "save three.sgf"],
  ];
  for (const [command, ...input] of runs) {
    const { output, errors } = await fives(command, { files, input });
    assert.match(output + errors, /three\.sgf holds several games, and is unchanged/, command);
    assert.equal(files["three.sgf"], fixture("three-games.sgf"));
  }
});
