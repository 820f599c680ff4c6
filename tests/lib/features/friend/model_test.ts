import assert from "node:assert/strict";
import { parsePoint } from "../../../../lib/gomoku/coordinates.ts";
import { FriendlyGame } from "../../../../lib/features/friend/model.ts";
import { gomokuSession } from "../../../../lib/features/game/model/session.ts";
import { after } from "../../../support/games.ts";
import { gomoku, movesOf, servicesWith, underRule } from "../../../support/play.ts";

function between(start) {
  const session = gomokuSession(servicesWith(), start);
  const game = new FriendlyGame(session);
  const act = (actor, type, point) => game.act(actor, { type, actor, point: point && parsePoint(point) })?.code;
  return { session, game, act };
}

Deno.test("N-6 an undo brings back the asker's own last decision, and lapses with the next move", () => {
  const { session, game, act } = between(gomoku("human human", after("a1")));
  assert.equal(act(1, "undo"), "no-undo");
  act(0, "undo");
  act(1, "move", "b2");
  game.answerUndo(1, true);
  assert.equal(movesOf(session.state), "a1 b2");
  act(1, "undo");
  for (const actor of [1, "onlooker", 0]) game.answerUndo(actor, true);
  assert.equal(movesOf(session.state), "a1");

  const opening = between(underRule("swap2"));
  for (const point of ["h8", "h9", "j9"]) opening.act(0, "move", point);
  opening.game.act(1, { type: "step", actor: 1, step: { type: "swap" } });
  opening.act(1, "undo");
  opening.game.answerUndo(0, true);
  assert.deepEqual([movesOf(opening.session.state), opening.session.state.opening.decision.kind], [
    "h8 h9 j9",
    "choose",
  ]);
});

Deno.test("N-5 between friends the coach goes off, and nobody asks the bot or acts for another", () => {
  const { session, game, act } = between(gomoku("human human", after("a1 b2"), { isCoached: true }));
  const before = session.state;
  assert(!before.isCoached);
  for (const type of ["hint", "coach", "sides", "redo", "review"]) assert.equal(act(0, type), "not-yours");
  assert.equal(game.act(1, { type: "resign", actor: 0 }).code, "not-yours");
  assert.equal(act(0, "move", "a1"), "occupied");
  assert.equal(session.state, before);
});
