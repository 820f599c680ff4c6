import assert from "node:assert/strict";
import { read } from "../../../support/sample_records.ts";

const gameOf = (moves) =>
  read(`[Date "2020.01.02"]\n[Black "Opener"]\n[White "Other"]\n[Result "0-1"]\n[GameType "61,15"]\n\n${moves} 0-1\n`);

Deno.test("R-7 a PlayOK game is standard with Swap2, and its names and result follow the players", () => {
  const games = {
    "1. h8 i9 2. j8 white 3. -- i7": ["Opener", "white"],
    "1. h8 i9 2. j8 black 3. i7": ["Other", "black"],
    "1. h8 i9 2. j8 a1 3. b1 -- 4. white": ["Other", "black"],
    "1. h8 i9 2. j8 a1 3. b1 -- 4. black c1": ["Opener", "white"],
  };
  for (const [moves, expected] of Object.entries(games)) {
    const { tree: { header }, game, notes } = gameOf(moves);
    assert.deepEqual([game.settings.rules, header.opening.rule, notes], ["standard", "swap2", []], moves);
    assert.deepEqual([header.names.black, header.result, header.date], [...expected, "2020-01-02"], moves);
  }
});
