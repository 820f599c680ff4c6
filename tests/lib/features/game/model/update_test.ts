import assert from "node:assert/strict";
import { timeLeft } from "../../../../../lib/gomoku/clock.ts";
import { outcomeOf } from "../../../../../lib/features/game/model/game.ts";
import { updateGomoku } from "../../../../../lib/features/game/model/update.ts";
import { after } from "../../../../support/games.ts";
import { actionFor, gomoku, movesOf, played, underRule } from "../../../../support/play.ts";

const control = { base: 10_000, increment: 1000 };
const news = (state, type, now) => updateGomoku(state, { type }, now);
const onClock = () => news(gomoku("human human", after(""), { control }), "resume", 0);
const timesAt = ({ clock }, now) => [0, 1].map((player) => timeLeft(clock, player, now));
const codeOf = (state, word) => updateGomoku(state, actionFor(state, word)).code;

Deno.test("L-4 a move earns the increment, a pause costs nothing, and undo gives nothing back", () => {
  const moved = played(onClock(), "a1", 3000);
  assert.deepEqual(timesAt(moved, 5000), [8000, 8000]);
  assert.deepEqual(timesAt(news(news(moved, "pause", 5000), "resume", 90_000), 91_000), [8000, 7000]);
  const undone = played(moved, "undo", 5000);
  assert.deepEqual([timesAt(undone, 6000), undone.isAssisted, undone.notice.kind], [[7000, 8000], true, "time-kept"]);
});

Deno.test("L-4 running out loses for good, and a move that comes too late is not played", () => {
  assert.equal(outcomeOf(news(onClock(), "tick", 9999)), null);
  const late = played(onClock(), "a1", 10_000);
  assert.deepEqual([late.ending, movesOf(late), late.clock.running], [{ result: "white", reason: "time" }, "", null]);
  assert.equal(codeOf(late, "undo"), "lost-on-time");
});

Deno.test("L-4 in an opening the clock runs for whoever decides, and stays theirs after a swap", () => {
  const placed = played(news(underRule("swap", "", "human human", { control }), "resume", 0), "h8 i9 j8", 5000);
  const swapped = played(placed, "swap", 6000);
  assert.deepEqual(timesAt(swapped, 7000), [7000, 10_000]);
  assert.equal(outcomeOf(news(swapped, "tick", 14_000)), "black");
});

Deno.test("G-7 an offer of a draw stands until the other player answers or moves", () => {
  const offered = played(gomoku("human human"), "draw");
  assert.deepEqual(played(offered, "a1 draw").ending, { result: "draw", reason: "agreement" });
  assert.deepEqual(["decline", "a1 b2"].map((words) => played(offered, words).drawOffer), [null, null]);
  assert.equal(updateGomoku(offered, { type: "draw", actor: 0 }).code, "already-offered");
  assert.deepEqual([codeOf(gomoku(), "decline"), codeOf(underRule("swap"), "draw")], ["no-draw-offer", "in-opening"]);
});
