/** Puts a puzzle to the proof checker, which trusts nothing but the referee. The solver only suggests its moves. */
import { localAdvisor } from "../../ai/gomoku/workers/local_advisor.ts";
import { formatPoints } from "../../lib/gomoku/coordinates.ts";
import { replay } from "../../lib/gomoku/game.ts";
import { type Attack, findEscape } from "../../lib/gomoku/proof_checker.ts";
import type { Puzzle } from "../../lib/features/puzzles/model/row.ts";
import { withFreeMove } from "../../lib/features/study/model/study.ts";

const bot = localAdvisor();
/** Small tables are quickly emptied. */
const FOURS_LIMITS = { nodes: 2000, hashBytes: 1 << 16 };
const threatsBot = localAdvisor();
const THREATS_LIMITS = { nodes: 300_000, hashBytes: 1 << 22 };

/** Says what is wrong with a puzzle, if anything. It gives up after asking the solver for so many moves. */
export async function faultOf({ theme, line, game }: Puzzle, mostMoves = Infinity): Promise<string | undefined> {
  const start = theme === "defend" ? withFreeMove(game()) : game();
  let moves = 0;
  const attack: Attack = async (position) => {
    if (++moves > mostMoves) return null;
    if (position === start && theme !== "defend") return line[0];
    return (await bot(position, { goal: "solve", by: "fours", limits: FOURS_LIMITS })).best ??
      (await threatsBot(position, { goal: "solve", limits: THREATS_LIMITS })).best;
  };
  const escape = await findEscape(start, start.turn, attack);
  if (escape) return moves > mostMoves ? "too long to check" : `no win after ${formatPoints(escape)}`;

  const { game: end, refusal } = replay(game(), line);
  if (refusal) return "its line is not legal";
  if (theme !== "defend") return end.outcome === start.turn ? undefined : "its line does not end in a win";
  const { noWinByThreats } = await threatsBot(end, { goal: "solve", limits: THREATS_LIMITS });
  return noWinByThreats ? undefined : "its defense is not proved to hold";
}
