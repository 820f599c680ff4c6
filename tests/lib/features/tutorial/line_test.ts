import assert from "node:assert/strict";
import { formatPoint } from "../../../../lib/gomoku/coordinates.ts";
import { RULE_SET_NAMES } from "../../../../lib/gomoku/rules/rule_sets.ts";
import { isNewPlayer } from "../../../../lib/features/game_store.ts";
import { startTutorial, tutorialSession } from "../../../../lib/features/tutorial/model/tutorial.ts";
import { memoryStore } from "../../../support/play.ts";
import { assertBadUsage, fives } from "../../../support/program.ts";

/** The moves that the hints give, from the first lesson to the last. */
function hintedMoves(rules) {
  const session = tutorialSession(memoryStore(), startTutorial(rules));
  return session.state.lessons.flatMap(({ goals }) => {
    const moves = goals.map(() => {
      session.dispatch({ type: "hint" });
      const point = session.state.notice.move;
      session.dispatch({ type: "move", point });
      return formatPoint(point);
    });
    session.dispatch({ type: "next" });
    return moves;
  });
}

Deno.test("U-3 the hints lead through the tutorial under every rule set, and its end is remembered", async () => {
  for (const rules of RULE_SET_NAMES) {
    const store = memoryStore();
    assert(isNewPlayer(store));
    const options = { folder: store.ledger.folder, input: hintedMoves(rules) };
    const { output } = await fives(`gomoku tutorial --rules ${rules}`, options);
    assert.match(output, /Lesson (\d+) of \1,[^]*That is all of it/);
    assert.doesNotMatch(output, /Try again|undefined/);
    assert(!isNewPlayer(store));
  }
});

Deno.test("U-3 nonsense, a wrong move and each word get their answer in lines", async () => {
  const input = ["what", "c7", "a1", "hint", "back", "a1", "rules chess", "rules Caro", "next"];
  assert.match(
    (await fives("gomoku tutorial 2", { input })).output,
    /"what" is not a move[^]*c7 is already taken[^]*After a1, White makes five at g3[^]*Hint: g3[^]*Lesson 1 [^]*a1 is not what is asked[^]*learn house[^]*Lesson 1 of 11, caro[^]*Lesson 2 /,
  );
  await assertBadUsage(["gomoku tutorial 14", "gomoku tutorial 1 2"]);
});
