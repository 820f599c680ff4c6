import assert from "node:assert/strict";
import { describeAnswer } from "../../../../../lib/features/study/view/phrases.ts";
import { points } from "../../../../support/games.ts";
import { analysisOf } from "../../../../support/play.ts";
import { finding, OPEN_THREE, studied } from "../../../../support/study.ts";

Deno.test("Y-3 no more is said of the defences than has been proved", () => {
  const study = studied(`${OPEN_THREE}, defences`);
  const said = (rest, finished) => {
    const defences = { holding: [], delaying: [], unsettled: [], isEveryMove: true, ...rest };
    return describeAnswer(finding(study, { threat: analysisOf("g8", { winIn: 3 }), defences }, finished)).split(
      "g8. ",
    )[1];
  };
  assert.equal(said({}), "Nothing holds: every move loses.");
  assert.equal(said({ isEveryMove: false }), "No move near the threat holds.");
  assert.equal(said({ unsettled: points("a1") }), "Still trying: a1. Every other move loses.");
  assert.equal(said({ unsettled: points("a1") }, "defences"), "Not settled: a1. Every other move loses.");
  assert.match(describeAnswer(finding(study, {}, "defences")), /was proved, or ruled out/);
});
