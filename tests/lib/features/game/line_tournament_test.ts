import assert from "node:assert/strict";
import { OPENING_RULE_NAMES, OPENING_RULES } from "../../../../lib/gomoku/opening/opening_rules.ts";
import { assertBadUsage, fives, json } from "../../../support/program.ts";

const lines = async (options, input, files) =>
  (await fives(`gomoku ${options}`, { input: input.split(", "), files })).output;

Deno.test("O-6 line mode takes each word of an opening, says why not, and saves the names by their last colors", async () => {
  const files = {};
  const output = await lines(
    "--rules renju --opening soosyrv --white human --names Ann,Bo",
    "a1, h8, h9, h7, swap, h6, declare 2, stay, offer g8 i7, offer g8 a1, b2, a1, swap, pass, pass, save g.json",
    files,
  );
  assert.match(
    output,
    /a1 is not allowed[^]*D8 Shogetsu[^]*Bo swapped to Black[^]*symmetric[^]* 1 \* [^]*not offered[^]*type sides[^]*Both have passed/,
  );
  const { names, moves } = JSON.parse(files["g.json"]);
  assert.deepEqual([names, moves.join(" ")], [{ black: "Bo", white: "Ann" }, "h8 h9 h7 h6 a1 pass pass"]);
});

Deno.test("O-6 two bots get through every rule, and a seed repeats their game", async () => {
  for (const rule of OPENING_RULE_NAMES.slice(1)) {
    const options = `9 9 --rules ${
      OPENING_RULES[rule].isForRenju ? "renju" : "caro"
    } --opening ${rule} --black bot --level 3 --seed 5`;
    const output = await lines(options, "");
    assert.match(output, /The opening is over[^]*(wins!|a draw\.)\n$/);
    assert.equal(await lines(options, ""), output);
  }
});

Deno.test("C-1 an opening rule that does not fit, a bad clock and three names are refused", () =>
  assertBadUsage(
    [
      "--opening rif",
      "--rules renju --opening swap2",
      "5 5 --opening pro",
      "--clock 5",
      "--names a,b,c",
      "--resume --clock 5m",
      "--opening swap --moves 'h8 i9 j8 swap'",
    ].map((options) => `gomoku ${options}`),
    /opening|clock|names/,
  ));

Deno.test("L-1 a blocked five is explained and marked", async () => {
  const output = await lines(
    "--rules caro --white human --add-black 'b1 c1 d1 e1' --add-white 'a1 g1' --turn black",
    "f1",
  );
  assert.match(output, / 1 O!X!X!X!X\(X\)O [^]*The five from b1 to f1 is blocked at both ends/);
});

Deno.test("G-7 a review counts passes as moves, and blames one that gives a win away", async () => {
  const { moves, outcome } = await json("gomoku review --rules renju --nodes 500 --moves 'h8 a1 i8 pass j8 pass pass'");
  assert.deepEqual([moves.length, outcome, moves[6].move, moves[6].marks], [7, "draw", "pass", ["missed-win"]]);
});
