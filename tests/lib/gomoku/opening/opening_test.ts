import assert from "node:assert/strict";
import { randomStep } from "../../../../lib/gomoku/opening/candidates.ts";
import { rewindOpening, startOpening, takeStep, takeSteps } from "../../../../lib/gomoku/opening/opening.ts";
import { OPENING_RULE_NAMES, OPENING_RULES } from "../../../../lib/gomoku/opening/opening_rules.ts";
import { Random } from "../../../../lib/random.ts";
import { names, points } from "../../../support/games.ts";
import { openingAfter, stepsOf } from "../../../support/openings.ts";

const refusalOf = (rule, before, step) => takeStep(openingAfter(rule, before), stepsOf(step)[0]).refusal;
const playersOf = (rule, steps) => openingAfter(rule, steps).history.map(({ player }) => "AB"[player]).join("");

Deno.test("O-1 each rule asks the right player for each step", () => {
  const ten = "offer a1 a2 a3 a4 a5 a6 a7 a8 a9 a10";
  for (
    const [rule, steps, players, blackPlayer] of [
      ["pro", "h8, a1, k8", "ABA", 0],
      ["swap", "a1, a2, a3, swap", "AAAB", 1],
      ["swap2", "a1, a2, a3, stay", "AAAB", 0],
      ["swap2", "a1, a2, a3, more, a4, a5, swap", "AAABBBA", 1],
      ["rif", "h8, h9, j10, swap, a1, offer b2 b3, b3", "AAABABA", 1],
      ["yamaguchi", "h8, h9, j10, declare 1, stay, a1, offer b2, b2", "AAAABBAB", 0],
      ["soosyrv", "h8, h9, j10, swap, a1, declare 2, swap, offer b2 b3, b2", "AAABAABAB", 0],
      ["taraguchi", "h8, swap, h9, swap, j10, stay, k11, swap, l12, stay", "ABABABBABA", 1],
      ["taraguchi", `h8, stay, h9, stay, j10, stay, k11, more, ${ten}, a4`, "ABBAABBAAB", 0],
    ]
  ) {
    const opening = openingAfter(rule, steps);
    assert.deepEqual(
      [playersOf(rule, steps), opening.blackPlayer, opening.decision],
      [players, blackPlayer, null],
      steps,
    );
  }
});

Deno.test("O-1 a stone is refused just outside its square, and taken just inside", () => {
  for (
    const [rule, before, bad, good] of [
      ["pro", "", "h9", "h8"],
      ["pro", "h8, h9", "j10", "k10"],
      ["long-pro", "h8, h9", "e5", "d5"],
      ["rif", "h8", "h10", "g7"],
      ["rif", "h8, h9", "k8", "f6"],
      ["taraguchi", "h8, h9, j10", "l8", "e11"],
      ["taraguchi", "h8, h9, j10, k11", "m8", "d4"],
    ]
  ) {
    assert.equal(refusalOf(rule, before, bad).code, "outside-zone", `${rule} ${bad}`);
    assert.equal(refusalOf(rule, before, good), undefined, `${rule} ${good}`);
  }
});

Deno.test("O-1 a step of the wrong kind, number or point is refused with its cause", () => {
  const offering = "h8, h9, j10, stay, a1";
  for (
    const [rule, before, step, code] of [
      ["swap", "a1, a2, a3", "more", "wrong-step"],
      ["swap2", "a1, a2, a3, more, a4, a5", "a6", "wrong-step"],
      ["swap", "a1", "swap", "wrong-step"],
      ["swap", "a1", "a1", "occupied"],
      ["yamaguchi", "h8, h9, j10", "declare 0", "bad-declaration"],
      ["soosyrv", offering, "declare 9", "bad-declaration"],
      ["rif", offering, "offer b2", "wrong-offer-count"],
      ["rif", offering, "offer b2 b2", "symmetric-offer"],
      ["rif", offering, "offer b2 h8", "occupied"],
      ["rif", `${offering}, offer b2 b3`, "b4", "not-offered"],
    ]
  ) assert.equal(refusalOf(rule, before, step).code, code, `${rule} ${step}`);
});

Deno.test("O-1 acting in place of a swap declines it", () => {
  const opening = openingAfter("swap2", "a1, a2, a3, a4");
  assert.deepEqual([opening.history.at(-1).type, names(opening.game.moves)], ["stay", "a1 a2 a3 a4"]);
  assert.equal(playersOf("taraguchi", "h8, h9"), "ABB");
});

Deno.test("O-2 fifth moves clash about the middle of the stones, which need not be a point", () => {
  const clashes = (before, first, second) => refusalOf("rif", before, `offer ${first} ${second}`)?.code !== undefined;
  for (const point of ["g7", "i8", "i7"]) assert(clashes("h8, h9, h7, h6", "g8", point), point);
  assert.deepEqual(["j8", "g9", "i8", "h7"].map((point) => clashes("h8, i9, i7, h6", "g7", point)), [
    true,
    false,
    false,
    false,
  ]);
});

Deno.test("O-1 a rule that does not fit the rule set, the board or the win length is refused", () => {
  assert.throws(() => startOpening("swap2", { rules: "renju" }), /With renju rules use rif/);
  assert.throws(() => startOpening("rif", { rules: "house" }), /is for renju rules/);
  assert.throws(() => startOpening("long-pro", { rows: 7, columns: 15 }), /at least 9x9/);
  assert.throws(() => startOpening("swap2", { win: 3 }), /win length of at least 4/);
  assert.throws(() => startOpening("swap3"), /must be one of/);
});

Deno.test("O-3 random play through every rule ends, and every step can be gone back to", () => {
  const random = new Random(1);
  for (const rule of OPENING_RULE_NAMES) {
    const { isForRenju, leastSide = 5, leastWin = 3 } = OPENING_RULES[rule];
    const boards = isForRenju
      ? [{ rules: "renju" }, { rules: "renju", rows: leastSide, columns: leastSide + 1 }]
      : [{ rules: "caro" }, { rows: leastSide, columns: leastSide, win: leastWin }, { rows: 1000, columns: 20 }];
    for (const settings of [...boards, ...boards, ...boards]) {
      const states = [startOpening(rule, settings)];
      while (states.at(-1).decision) {
        const { opening, refusal } = takeSteps(states.at(-1), [randomStep(states.at(-1), random)]);
        assert.equal(refusal, undefined);
        assert.equal(takeStep(opening, { type: "place", point: points("zz2000")[0] }).ok, false);
        states.push(opening);
      }
      states.forEach((state, count) => assert.deepEqual(rewindOpening(states.at(-1), count), state));
    }
  }
});
