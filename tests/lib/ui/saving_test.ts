import assert from "node:assert/strict";
import { fakeHost } from "../../../bench/fake_host.ts";
import { recordFile } from "../../../lib/features/controller.ts";
import { treeOf } from "../../../lib/gomoku/tree.ts";
import { saveFile, unquoted } from "../../../lib/ui/saving.ts";
import { after, fixture } from "../../support/games.ts";
import { fives } from "../../support/program.ts";

const tree = treeOf(after("h8 i9"));
const saveRecord = (host, tree, ...rest) => saveFile(host, recordFile([tree], "game"), ...rest);

Deno.test("L-1 a file is written in the format of its name, which may be in quotes", async () => {
  const files = { "my game.txt": "old" };
  const said = await saveRecord(fakeHost({ files }), tree, unquoted(' "my game.txt" '), "line");
  assert.match(
    said,
    /^Saved to my game.txt, replacing the old file. A move list cannot hold .* add: 19 19 --rules house$/,
  );
  assert.equal(files["my game.txt"], "h8 i9\n");
  assert.match(await saveRecord(fakeHost(), tree, "a\x1b.psq", "web"), /^Saved to a.psq. psq cannot hold the rules.$/);
});

Deno.test("L-1 no name, or a format that cannot hold the game, writes nothing", async () => {
  const files = {};
  const huge = treeOf(after("h8", { rows: 99, columns: 99 }));
  await assert.rejects(saveRecord(fakeHost({ files }), tree, "", "line"), /Name a file/);
  await assert.rejects(saveRecord(fakeHost({ files }), huge, "a.sgf", "line"), /SGF cannot hold/);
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
