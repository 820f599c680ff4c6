import assert from "node:assert/strict";
import { formatPoint } from "../../../../../lib/gomoku/coordinates.ts";
import { studyBoard } from "../../../../../lib/features/study/view/board.ts";
import { analysisOf } from "../../../../support/play.ts";
import { finding, OPEN_THREE, studied } from "../../../../support/study.ts";

const signs = (study) => studyBoard(study).signs.map((sign) => `${formatPoint(sign)} ${sign.kind} ${sign.text}`);

Deno.test("Y-5 the board shows chances, proofs and variations, and turns them with it", () => {
  const lines = [
    analysisOf("a1 b1", { chance: 0.62 }),
    analysisOf("a2", { chance: 0.001 }),
    analysisOf("a3", { winIn: -4 }),
  ];
  const study = finding(studied("h8, back, b2, back"), { best: { ...lines[0], lines } });
  assert.deepEqual(signs(study), [
    "a1 best 62%",
    "a2 candidate <1%",
    "a3 losing L2",
    "h8 next-black ++",
    "b2 next-black +",
  ]);
  assert.equal(signs(studied("mirror", study))[0], "s1 best 62%");
});

Deno.test("Y-5 a threat is numbered from the opponent's move", () => {
  const study = finding(studied(`${OPEN_THREE}, threat`), { threat: analysisOf("g8 f8 k8", { winIn: 3 }) });
  assert.deepEqual(signs(study), ["g8 black 1", "f8 white 2", "k8 black 3"]);
});
