import assert from "node:assert/strict";
import { fakeHost } from "../../../../bench/fake_host.ts";
import { browse, openFile } from "../../../../lib/features/files/model.ts";
import { typedPath } from "../../../../lib/features/files/terminal/typed_path.ts";
import { rif, rifGame } from "../../../support/collection.ts";

Deno.test("K-8 a folder lists the way up, its folders, and its files in a natural order", () => {
  const host = fakeHost({ files: { "g10": "", "G9": "", "z/a": "", ".hidden": "" } });
  assert.deepEqual(browse(host, ".").entries.map(({ name }) => name), ["..", "z", "G9", "g10"]);
});

Deno.test(
  "K-8 a path may be quoted, escaped or from the user's folder",
  () => {
    const host = { ...fakeHost({ files: { "/pasted/f": "" } }), userFolder: "/me" };
    assert.deepEqual(
      [" 'a b' ", "a\\ b", "~/c", "~d", "/e", "pasted/f"].map((typed) =>
        typedPath(host, "/here", typed).replaceAll("\\", "/")
      ),
      ["/here/a b", "/here/a b", "/me/c", "/here/~d", "/e", "/pasted/f"],
    );
  },
);

Deno.test("K-8 only the first games of a large file are read, and those before a cut are kept", async () => {
  const text = rif(...Array(600).fill(rifGame("h8")));
  const host = fakeHost({ files: { whole: text, cut: text.slice(0, 1000) } });
  const [whole, cut] = [await openFile(host, "whole"), await openFile(host, "cut")];
  assert.deepEqual([whole.games.length, whole.hasMore, cut.games.length > 1], [500, true, true]);
  assert.match(cut.problem.message, /cut short/);
});
