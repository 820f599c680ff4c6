import assert from "node:assert/strict";
import { takeStep } from "../../../../lib/gomoku/opening/opening.ts";
import { describeDecision, describeOpeningRefusal } from "../../../../lib/gomoku/opening/wording.ts";
import { openingAfter, stepsOf } from "../../../support/openings.ts";

const FOUR = "h8, h9, h7, stay, h6";

Deno.test("O-5 each decision says what is to be done", () => {
  for (
    const [rule, steps, expected] of [
      ["pro", "", "place a black stone on the centre, h8"],
      ["pro", "h8, a1", "place a black stone outside the central 5x5 square, f6 to j10"],
      ["swap2", "h8, a1, b5", "swap to Black, stay White or add two stones"],
      ["soosyrv", FOUR, "declare how many fifth moves Black must offer, 1 to 8"],
      ["rif", FOUR, "offer 2 fifth moves for Black"],
      ["rif", `${FOUR}, offer g8 a1`, "keep one of Black's fifth moves: g8 or a1"],
    ]
  ) assert.equal(describeDecision(openingAfter(rule, steps)), expected);
});

Deno.test("O-5 each refusal says why", () => {
  for (
    const [rule, steps, step, expected] of [
      ["rif", "h8", "a1", /a1 is not allowed: in RIF, move 2 goes in the central 3x3 square, g7 to i9/],
      ["rif", "h8", "h8", /already taken/],
      ["rif", "h8", "swap", /next step of RIF is to place a white stone/],
      ["swap", "h8, a1, b5, swap", "swap", /Swap opening is over/],
      ["soosyrv", FOUR, "declare 9", /1 to 8/],
      ["rif", FOUR, "offer g8", /2 fifth moves, not 1/],
      ["rif", FOUR, "offer g8 i7", /i7 is symmetric to the offer g8/],
      ["rif", FOUR, "offer g8 g8", /offered twice/],
      ["rif", `${FOUR}, offer g8 a1`, "b2", /b2 was not offered. Keep g8 or a1/],
    ]
  ) {
    const opening = openingAfter(rule, steps);
    assert.match(describeOpeningRefusal(takeStep(opening, stepsOf(step)[0]).refusal, opening), expected);
  }
});
