import assert from "node:assert/strict";
import { Fields, NewerVersion, parseVersioned, SAVE_VERSION } from "../../../../lib/records/save/fields.ts";
import { assertFails } from "../../../support/assertions.ts";

const fields = new Fields({ level: 8, half: 0.5, name: "Ann", on: true, none: null, list: [1], inner: { a: 1 } }, "It");

Deno.test("R-1 fields of the right kind are given as they are, and null counts as absent", () => {
  assert.deepEqual([fields.integer("level", 8, 8), fields.text("name"), fields.list("list")], [8, "Ann", [1]]);
  assert.deepEqual([fields.choice("name", ["Bo", "Ann"]), fields.object("inner").integer("a")], ["Ann", 1]);
  assert.deepEqual(["on", "name", "missing"].map((name) => fields.flag(name)), [true, false, false]);
  assert.deepEqual(["on", "none", "missing"].map((name) => fields.has(name)), [true, false, false]);
});

Deno.test("R-3 a wrong field is named, with what it should be and what it is", () => {
  assertFails(() => fields.integer("level", 1, 7), /"level" should be a whole number from 1 to 7, but is "8"/);
  assertFails(() => fields.integer("level", 9), /from 9 up/);
  assertFails(() => fields.integer("half"), /whole number/);
  assertFails(() => fields.text("missing"), /should be text, but is missing/);
  assertFails(() => fields.choice("name", ["Bo", "Cy"]), /should be Bo or Cy/);
  assertFails(() => fields.list("inner"), /should be a list/);
  assertFails(() => fields.object("list"), /"list" should be a JSON object/);
});

Deno.test("R-3 broken JSON is refused with the parser's own account of where, made safe to print", () => {
  assertFails(() => parseVersioned('{\n"version": 1\n"rows": 15}'), /broken or cut short: .*line 3/);
  assertFails(() => parseVersioned('{"version": \x1b[31m\n}'), /^\P{Cc}+$/u);
});

Deno.test("S-4 a file of a later version is told apart from a damaged one", () => {
  assert.equal(parseVersioned(`{"version":${SAVE_VERSION}}`).integer("version"), SAVE_VERSION);
  assert.throws(() => parseVersioned(`{"version":${SAVE_VERSION + 1}}`), NewerVersion);
  assertFails(() => parseVersioned('{"version":0}'), /"version" should be/);
});
