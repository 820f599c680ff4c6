import assert from "node:assert/strict";
import { mainLine, treeOf } from "../../../../../lib/gomoku/history/tree.ts";
import { textOf } from "../../../../../lib/ui/line/layout.ts";
import { annotatedRecord, reviewReport } from "../../../../../lib/features/review/view/report.ts";
import { formatSgf } from "../../../../../lib/records/sgf/writer.ts";
import { longGame, reviewOf, reviewWithMistake } from "../../../../support/play.ts";

Deno.test("V-1 a mistake is explained by chances, never as a forced win", async () => {
  const text = textOf(reviewReport(await reviewWithMistake({ names: { black: "Fives" } })));
  assert.match(text, /^Black \(Fives\) against White: .*\n4 moves\. The game is not finished/);
  assert.match(
    text,
    /\n3\. Black a1\n +Mistake\. Black's chance falls from 60% to 30%\. Better: k10, which makes an\s+open two\.\n +Line: k10 l10 i10\n$/,
  );
});

Deno.test("V-1 the annotated record has a comment on every move, and the better line as a variation", async () => {
  const tree = annotatedRecord(await reviewWithMistake());
  assert.deepEqual([...mainLine(tree.root)].map(({ comment }) => comment.replace(/\. .*\. /, ". ")), [
    "Black's chance: 60%.",
    "Black's chance: 60%.",
    "Mistake. Black's chance: 30%.",
    "Black's chance: 30%.",
  ]);
  assert.match(formatSgf(tree), /\(;B\[as\]BM\[1\]C\[Mistake[^]*\)\n\(;B\[kj\];W\[lj\];B\[ij\]\)\)/);
});

Deno.test("G-6 a review of 100,000 moves is annotated", () => {
  const tree = treeOf(longGame(100_000));
  const { root } = annotatedRecord({
    tree,
    moves: [...mainLine(tree.root)],
    blackChances: new Array(100_001).fill(0.5),
  });
  assert.equal(mainLine(root).filter(({ comment }) => comment === "Black's chance: 50%.").toArray().length, 100_000);
});

Deno.test("V-1 of a missed win it is said that none was found afterwards, not that there is none", async () => {
  assert.match(
    textOf(reviewReport(await reviewOf("a1", [[1, "j10", 3], [0.55, "k11"]]))).replace(/\s+/g, " "),
    /Black had a forced win in 2 moves, from j10, which starts in the middle.*\. None was found after a1: Black's chance is now 55%\./,
  );
});
