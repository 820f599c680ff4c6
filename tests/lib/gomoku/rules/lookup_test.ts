import assert from "node:assert/strict";
import { rulesNamed, rulesOfCode, rulesOfRecord } from "../../../../lib/gomoku/rules/lookup.ts";
import { RULE_SET_NAMES } from "../../../../lib/gomoku/rules/rule_sets.ts";

Deno.test("R-2 every rule set is found by its own name, in either case", () => {
  for (const rules of RULE_SET_NAMES) assert.deepEqual(rulesOfRecord(` ${rules.toUpperCase()} `), rules);
});

Deno.test("R-2 rule sets are found by the names that other programs give them", () => {
  const expected = {
    "Freestyle20": "freestyle",
    "Fastgame": "freestyle",
    "Standard1": "standard",
    "RIF": "renju",
    "Taraguchi-10": "renju",
  };
  for (const [text, rules] of Object.entries(expected)) assert.deepEqual(rulesNamed(text), rules, text);
});

Deno.test("R-2 of two names in one text, the more particular counts", () => {
  assert.deepEqual(rulesNamed("standard renju"), "renju");
  assert.deepEqual(rulesNamed("standard caro"), "caro");
  assert.deepEqual(rulesNamed("Freestyle Caro"), "caro-freestyle");
});

Deno.test("R-2 a text that names no known rules gives none", () => {
  for (const text of ["", "Japanese", "terrific", "2"]) assert.deepEqual(rulesOfRecord(text), undefined, text);
});

Deno.test("R-2 a record may give its rules as a protocol code", () => {
  assert.deepEqual(["0", "4", "9"].map(rulesOfRecord), ["freestyle", "renju", "caro"]);
});

Deno.test("P-1 a protocol code gives its rule set, if Fives has one", () => {
  const names = ["freestyle", "standard", "renju", "renju", "caro-freestyle", "caro", undefined];
  assert.deepEqual([0, 1, 4, 5, 8, 9, 3].map((code) => rulesOfCode(code)), names);
});
