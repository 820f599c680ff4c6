import assert from "node:assert/strict";
import { SEARCHING_BOT } from "../../../../../bench/proof/trials.ts";
import { DEFENDER, ProofBoard } from "../../../../../lib/gomoku/proof/check/board.ts";
import { Checker } from "../../../../../lib/gomoku/proof/check/checker.ts";
import { checkClaim, EntryChecker } from "../../../../../lib/gomoku/proof/check/entry_checker.ts";
import { prove } from "../../../../../lib/gomoku/proof/prove.ts";
import { setUp } from "../../../../support/games.ts";

Deno.test("W-3 entries that differ in one stone get the verdicts that each gets alone, for less work", async () => {
  const game = setUp("e5 f6 f5 d6", "d4 g5 b9 c9", { rules: "house", rows: 10, columns: 10 });
  const [entry] = (await prove(game, SEARCHING_BOT, { limits: { depth: 1 } })).proof().entriesUnder();
  const { stones } = entry.position;
  const board = new ProofBoard(game.settings, "black");
  const together = new EntryChecker(board);
  const verdicts = new Set();
  let saved = 0;
  for (const cell of board.cells.filter((cell) => !stones.flat().includes(cell))) {
    const position = { ...entry.position, stones: stones.with(DEFENDER, [...stones[DEFENDER], cell]) };
    const [alone, helped] = [new Checker(board), together.newChecker()];
    const wins = checkClaim(alone, { ...entry, position }) !== undefined;
    assert.equal(together.check(helped, { ...entry, position }) !== undefined, wins);
    verdicts.add(wins);
    saved += alone.positions - helped.positions;
  }
  assert.deepEqual([verdicts.size, saved > 0], [2, true]);
});
