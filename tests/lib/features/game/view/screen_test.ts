import assert from "node:assert/strict";
import { updateGomoku } from "../../../../../lib/features/game/model/update.ts";
import { gameView } from "../../../../../lib/features/game/view/screen.ts";
import { analysisOf, gomoku, played } from "../../../../support/play.ts";

Deno.test("T-3 the view of a game is plain data", () => {
  const view = gameView(played(gomoku(), "a1"), { showsNumbers: true, showsEvaluation: true, thinkingMs: 1200 });
  assert.deepEqual(structuredClone(view), view);
  assert.deepEqual([view.status.text, view.statusAlone.text], [
    "Black played a1. White to move.",
    "Black played a1. Thinking: 1.2 s",
  ]);
});

Deno.test("T-3 the board is playable only on a human's turn, and the badge is with the mover or the winner", () => {
  const views = [gomoku(), played(gomoku(), "a1"), played(gomoku(), "resign")].map((state) => gameView(state));
  assert.deepEqual(views.map(({ board, players }) => [board.isPlayable, ...players.map(({ badge }) => badge?.text)]), [
    [true, "to move", undefined],
    [false, undefined, "to move"],
    [false, undefined, "wins"],
  ]);
});

Deno.test("T-3 the evaluation is turned to Black's side, and names a proved winner", () => {
  const said = (rest) =>
    gameView(updateGomoku(played(gomoku(), "a1"), { type: "thought", analysis: analysisOf("b2", rest) }), {
      showsEvaluation: true,
    }).evaluation.text;
  assert.deepEqual([said({ chance: 0.7 }), said({ chance: 1, winIn: 5 })], [
    "Black 30%, White 70%",
    "White wins in 3 moves",
  ]);
});
