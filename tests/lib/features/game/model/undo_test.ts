import assert from "node:assert/strict";
import { decisionOf, isBotsTurn, outcomeOf, playerToAct } from "../../../../../lib/features/game/model/game.ts";
import { updateGomoku } from "../../../../../lib/features/game/model/update.ts";
import { treeAt } from "../../../../../lib/gomoku/history/cursor.ts";
import { randomStep } from "../../../../../lib/gomoku/opening/candidates.ts";
import { takeStep } from "../../../../../lib/gomoku/opening/opening.ts";
import { OPENING_RULE_NAMES } from "../../../../../lib/gomoku/opening/opening_rules.ts";
import { mainMoves } from "../../../../../lib/gomoku/history/tree.ts";
import { Random } from "../../../../../lib/random.ts";
import { formatSavedGame, parseSavedGame } from "../../../../../lib/store/saved_game.ts";
import { stepsOf } from "../../../../support/openings.ts";
import { gomokuChoices, movesOf, played, underRule } from "../../../../support/play.ts";

const present = (
  { cursor, seats, names, blackPlayer, opening, chosen, ending },
) => [cursor.game, seats, names, blackPlayer, opening, chosen, ending];
const whole = (state) => [present(state), state.undoneSteps, mainMoves(treeAt(state.cursor).root), state.clock.left];
const reopened = (state) => parseSavedGame(formatSavedGame({ kind: "gomoku", state })).state;

function assertNoIllegalStep(state, random) {
  const actor = playerToAct(state);
  const point = { row: random.below(16), column: random.below(16) };
  for (const step of [{ type: "place", point }, ...stepsOf("swap, stay, more, declare 9, offer a1 a1, offer a1 b7")]) {
    assert.equal(!updateGomoku(state, { type: "step", actor, step }).code, takeStep(state.opening, step).ok);
    assert(updateGomoku(state, { type: "step", actor: 1 - actor, step }).code);
  }
  if (decisionOf(state)) assert(updateGomoku(state, { type: "pass", actor }).code);
}

function randomTurn(state, random) {
  const actor = playerToAct(state);
  if (decisionOf(state)) return updateGomoku(state, { type: "step", actor, step: randomStep(state.opening, random) });
  if (random.below(3) === 0 && gomokuChoices(state, actor).includes("pass")) return played(state, "pass");
  const next = updateGomoku(state, { type: "move", actor, point: { row: random.below(15), column: random.below(15) } });
  return next.code ? randomTurn(state, random) : next;
}

Deno.test("O-6 random play through every rule never sticks, and undo, redo and a save give back each state", () => {
  const random = new Random(14);
  for (const rule of OPENING_RULE_NAMES.filter((rule) => rule !== "none")) {
    for (const sides of Array(3).fill(["human human", "human bot", "bot human", "bot bot"]).flat()) {
      let state = underRule(rule, "", sides, { names: ["Ann", "Bo"], control: { base: 9000, increment: 7 } });
      const waiting = [];
      while (!outcomeOf(state) && state.cursor.game.moves.length < 8) {
        assertNoIllegalStep(state, random);
        if (!isBotsTurn(state)) waiting.push(state);
        state = randomTurn(state, random);
        assert.equal(state.code, undefined);
        assert.deepEqual(whole(reopened(state)), whole(state));
      }
      assert.equal(decisionOf(state), null);
      const end = state;
      for (const earlier of waiting.toReversed()) {
        const undone = played(state, "undo");
        state = reopened(undone);
        assert.deepEqual([present(undone), whole(state)], [present(earlier), whole(undone)]);
      }
      for (const later of [...waiting, end].slice(1)) {
        state = played(state, "redo");
        assert.deepEqual(present(state), present(later));
      }
    }
  }
});

Deno.test("O-6 another choice drops what could be redone, and the same choice keeps it", () => {
  const undone = played(underRule("swap"), "h8 i9 j8 swap a1 undo undo");
  assert.equal(movesOf(played(undone, "swap redo")), "h8 i9 j8 a1");
  assert(!gomokuChoices(played(undone, "stay"), 1).includes("redo"));
});
