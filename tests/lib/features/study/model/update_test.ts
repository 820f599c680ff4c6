import assert from "node:assert/strict";
import { cursorOf } from "../../../../../lib/features/study/model/edits.ts";
import { positionShown } from "../../../../../lib/features/study/model/study.ts";
import { updateStudy } from "../../../../../lib/features/study/model/update.ts";
import { formatPosition } from "../../../../../lib/records/text/position.ts";
import { analysisOf } from "../../../../support/play.ts";
import { finding, newStudy, outline, studied, tried } from "../../../../support/study.ts";

const position = (study) => formatPosition(positionShown(study));
const withLine = (study, line) => finding(study, { best: analysisOf(line, { lines: [analysisOf(line)] }) });

Deno.test("Y-1 another move makes a variation, which can be walked, promoted, deleted and brought back", () => {
  const study = studied("h8 i9 j10, back 2, g7 f6");
  assert.equal(outline(study), "h8 (i9 j10) (g7 f6)");
  assert.equal(position(studied("next", study)), "h8 i9");
  assert.equal(studied("start, h8 i9", study).edits, study.edits);
  assert.equal(outline(studied("promote", study)), "h8 (g7 f6) (i9 j10)");
  assert.equal(outline(studied("back, delete", study)), "h8 i9 j10");
  assert.equal(outline(studied("back, delete, start, undo", study)), outline(study));
});

Deno.test("Y-1 what cannot be done is refused, and a list with one bad move adds none", () => {
  const study = studied("h8 i9");
  const codes = ["on", "next", "promote", "chapter", "keep", "done", "j10 h8", "pass", "z99", "label z99 x"]
    .map((line) => tried(study, line).code);
  assert.equal(
    codes.join(" "),
    "at-end no-variation is-main no-chapter no-line not-editing occupied no-passing off-board off-board",
  );
  assert.deepEqual(["back", "delete", "undo", "judge !"].map((line) => tried(newStudy(), line).code), [
    "at-start",
    "no-move",
    "no-undo",
    "no-move",
  ]);
});

Deno.test("Y-1 notes are set and taken away one by one", () => {
  const study = studied("h8, comment Good, judge !?, mark a1 cross, label b2 A, label b2 B");
  const notes = (study) => ["comment", "judgment", "shapes", "labels"].map((name) => cursorOf(study).node[name]);
  assert.deepEqual(notes(study), ["Good", "interesting", [{ row: 0, column: 0, shape: "cross" }], [{
    row: 1,
    column: 1,
    text: "B",
  }]]);
  assert.deepEqual(notes(studied("comment, judge, mark a1, label b2", study)), Array(4).fill(undefined));
});

Deno.test("Y-1 the editor starts a chapter, and loses no move", () => {
  const study = studied("h8 i9, edit, remove i9, black a1 a2, white b1, side white, done, c3");
  assert.equal(position(study), "black: h8 a1 a2; white: b1; turn: white; moves: c3");
  assert.equal(outline(studied("chapter", study)), "h8 i9");
  assert.equal(studied("start, delete", study).chapters.size, 1);
  assert.equal(studied("h8, edit, a1, a1, done").chapters.size, 1);
  assert.equal(position(studied("h8, edit, clear, leave")), "h8");
});

Deno.test("Y-3 the engine's line is in the tree only once it is kept, and a threat's never", () => {
  const study = studied("line 1, on", withLine(studied("h8"), "i9 j10 k11"));
  assert.deepEqual([position(study), outline(study)], ["h8 i9 j10", "h8"]);
  assert.equal(position(studied("leave", study)), "h8");
  assert.equal(outline(studied("keep", study)), "h8 i9 j10");
  assert.equal(outline(studied("a1", study)), "h8 i9 j10 a1");
  const threat = studied("line", finding(studied("h8, threat"), { threat: analysisOf("i8 g8", { winIn: 5 }) }));
  assert.deepEqual([tried(threat, "keep").code, tried(threat, "play").code], ["free-move", "free-move"]);
});

Deno.test("Y-3 findings belong to their position, and a late one is dropped", () => {
  const before = withLine(studied("h8 i9 j10"), "a1");
  const study = studied("back", before);
  assert.equal(study.findings.best, undefined);
  assert.equal(updateStudy(study, { type: "found", game: cursorOf(before).game, findings: before.findings }), study);
});

Deno.test("Y-2 on a turned oblong board, a move is where it was played, and the tree stays upright", () => {
  const start = studied("b1", newStudy({ rows: 7, columns: 12 }));
  const seen = new Set();
  for (let study = start, count = 0; count < 8; study = studied(++count === 4 ? "turn, mirror" : "turn", study)) {
    seen.add(position(study));
    assert.match(position(studied("c5", study)), / c5$/);
    assert.equal(outline(study), "b1");
  }
  assert.equal([...seen].sort().join(" "), "a11 a2 b1 b7 g11 g2 k1 k7");
  assert.deepEqual([position(studied("turn", start)), position(studied("mirror", start))], ["a11", "k1"]);
});

Deno.test("Y-2 what is copied pastes back, as do lists that people type", () => {
  for (const lines of ["h8 i9", "edit, black a1, white b2, side white, done, c3", "edit, side, done"]) {
    const copied = position(studied(lines));
    assert.equal(position(studied(`paste ${copied}`, studied("k10"))), copied);
  }
  for (const text of ["H8,I9,J10", "h8i9j10", "1. h8 i9 2. j10", " h8;\ti9; j10 "]) {
    assert.equal(position(tried(newStudy(), `paste ${text}`)), "h8 i9 j10", text);
  }
  assert.deepEqual(["paste", "paste h8 what", "paste h8 h8"].map((line) => tried(newStudy(), line).code), [
    "no-position",
    "unreadable",
    "occupied",
  ]);
});
