import assert from "node:assert/strict";
import { fakeHost } from "../../../../bench/fake_host.ts";
import { Dialogue } from "../../../../lib/ui/line/dialogue.ts";
import { memoryStore } from "../../../support/play.ts";

const dialogueOn = (host) => new Dialogue({ host, store: memoryStore() });

Deno.test("L-1 a reply's first word is in lower case, and the rest as it was typed", async () => {
  assert.deepEqual(await dialogueOn(fakeHost({ input: [" SAVE  My Game.sgf "] })).ask(""), {
    word: "save",
    rest: "My Game.sgf",
    line: "SAVE  My Game.sgf",
  });
});

Deno.test("L-1 a word for quitting, or the end of input, gives no reply", async () => {
  for (const input of [["Quit"], ["q"], ["exit"], []]) {
    assert.equal(await dialogueOn(fakeHost({ input })).ask(""), undefined);
  }
});
