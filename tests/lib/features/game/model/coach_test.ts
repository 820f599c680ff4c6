import assert from "node:assert/strict";
import { createGomokuBot } from "../../../../../ai/gomoku/bot.ts";
import { parseTimeControl } from "../../../../../lib/gomoku/clock.ts";
import { formatPoint } from "../../../../../lib/gomoku/coordinates.ts";
import { outcomeOf } from "../../../../../lib/features/game/model/game.ts";
import { Coach } from "../../../../../lib/features/game/model/coach.ts";
import { gomokuSession } from "../../../../../lib/features/game/model/session.ts";
import { formatSavedGame, parseSavedGame } from "../../../../../lib/store/saved_game.ts";
import { after, WHITE_HAS_A_THREE } from "../../../../support/games.ts";
import { actionFor, gomoku, movesOf, played, servicesWith } from "../../../../support/play.ts";

const { advise } = createGomokuBot();
const coach = new Coach(advise, new AbortController().signal);

function sessionOf(options = {}) {
  const session = gomokuSession(servicesWith(advise), gomoku("human bot", after(WHITE_HAS_A_THREE), options));
  const act = async (word) => {
    const refusal = session.dispatch(actionFor(session.state, word));
    await session.settled();
    return refusal?.code;
  };
  return { session, act };
}

Deno.test("H-2 the coach warns of a move that loses, but not of a defence, nor where all was lost", async () => {
  const slip = await coach.warningFor(after(`${WHITE_HAS_A_THREE} a1`));
  assert.match(`${formatPoint(slip.answer.point)} ${formatPoint(slip.better.point)}`, /^[im]10 [im]10$/);
  assert.equal(await coach.warningFor(after(`${WHITE_HAS_A_THREE} m10`)), null);
  assert.equal(await coach.warningFor(after(`${WHITE_HAS_A_THREE} a1 m10 a3`)), null);
});

Deno.test("H-2 the bot and the clocks wait until the warning is answered", async () => {
  const { session, act } = sessionOf({ isCoached: true, control: parseTimeControl("5m") });
  await act("a1");
  assert.deepEqual([session.state.coaching.kind, session.state.clock.running], ["warning", null]);
  assert.equal(await act("hint"), "coach-asks");
  await act("undo");
  assert.deepEqual([movesOf(session.state), session.state.coaching], [WHITE_HAS_A_THREE, null]);
  await act("a1");
  await act("play-on");
  assert.match(movesOf(session.state), /a1 [im]10$/);
  assert.equal(session.state.clock.running.player, 0);
  assert.equal(await act("play-on"), "no-warning");
  session.close();
});

Deno.test("H-2 after a loss the last move that had a better one is found, and can be played again", async () => {
  const { session, act } = sessionOf();
  assert.equal(await act("why"), "not-lost");
  for (const word of ["a1", "a3"]) await act(word);
  assert.deepEqual([outcomeOf(session.state), await act("retry")], ["white", "no-moment"]);
  await act("why");
  assert.equal(session.state.coaching.slip.number, 7);
  await act("retry");
  assert.deepEqual([movesOf(session.state), outcomeOf(session.state)], [WHITE_HAS_A_THREE, null]);
  session.close();
  assert.equal(await coach.turningPoint(after("j10 k11"), "black", 0), null);
});

Deno.test("H-2 the coach counts as help, and is saved with the game", () => {
  const state = played(gomoku(), "coach");
  const text = formatSavedGame({ kind: "gomoku", state });
  assert.equal(parseSavedGame(text).state.isCoached, true);
  assert.deepEqual([gomoku().isAssisted, played(state, "coach").isAssisted], [false, true]);
});
