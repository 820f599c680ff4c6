import { SEARCHING_BOT } from "../../bench/proof/trials.ts";
import { ALL_BY_FOURS, NO_STONE } from "../../lib/gomoku/proof/plan.ts";
import { positionOf } from "../../lib/gomoku/proof/position.ts";
import { Proof } from "../../lib/gomoku/proof/proof.ts";
import { prove } from "../../lib/gomoku/proof/prove.ts";
import { setUp } from "./games.ts";

/** White, to move, has no four to meet, but loses. */
export const QUIET_LOSS = "4 6 6 --rules freestyle --moves c3";
export const quietLoss = (rules = "freestyle") => setUp("c3", "", { rules, win: 4, rows: 6, columns: 6 }, "white");

/** The first step of its proof, which leaves every reply open. */
export function begunProof(game = quietLoss()) {
  const position = positionOf(game, "black");
  const cited = Array.from({ length: 36 }, (_, cell) => cell).filter((cell) => !position.stones[0].includes(cell));
  const plan = { move: NO_STONE, answers: ALL_BY_FOURS };
  return new Proof(game.settings, "black", position).with([{ position, plan, cited, plies: 1, positions: 0 }]);
}

let answer;
export const quietProof = async () =>
  (await (answer ??= prove(quietLoss(), SEARCHING_BOT, { earlier: begunProof() }))).proof();
