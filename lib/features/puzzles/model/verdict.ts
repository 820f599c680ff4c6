/** What the solver makes of a move in a puzzle. */
import type { Advisor, Variation } from "../../../gomoku/advisor.ts";
import { type Point, samePoint } from "../../../gomoku/board.ts";
import { type Game, replay } from "../../../gomoku/game.ts";
import { survey } from "../../../gomoku/survey.ts";
import { withFreeMove } from "../../study/model/study.ts";

/** Counted in nodes, so that a move is accepted or not on every machine alike. */
const LIMITS = { nodes: 1_500_000 };
const REPLY_LIMITS = { nodes: 20_000 };

export type Proof = Pick<Variation, "line" | "winIn">;

export type Verdict =
  /** `proof` is the win that is left after the most stubborn reply. */
  | { readonly kind: "defended"; readonly reply: Point; readonly proof: Proof }
  | { readonly kind: "unproved" }
  /** In a repertoire: the line goes on, or ends; the move is of another line, or of none. */
  | { readonly kind: "follows"; readonly reply: Point; readonly proof: Proof }
  | { readonly kind: "completes" | "other-line" | "strays" }
  /** The review's own defence loses too, so the puzzle asked for too much. */
  | { readonly kind: "hopeless" }
  /** Unless it `isProved`, the solver found no win for the opponent, but could not rule one out. */
  | { readonly kind: "holds"; readonly isProved: boolean }
  /** A four, after whose block the opponent still threatens to win. */
  | { readonly kind: "delays"; readonly reply: Point }
  /** `plies` count from the opponent's reply. */
  | { readonly kind: "refuted"; readonly reply: Point; readonly plies: number };

/** The shortest of some wins, any of which may be unproved or missing. Of equals it is the first. */
function quickest(...wins: (Proof | null)[]): Proof | null {
  const proved = wins.filter((win): win is Proof => win !== null && win.winIn! > 0 && win.line.length > 0);
  return proved.sort((first, second) => first.winIn! - second.winIn!)[0] ?? null;
}

/** Whether the last move still wins. `known` is a win from before it, which no later search may deny. */
export async function judgeAttack(
  advisor: Advisor,
  game: Game,
  known: Proof | null,
  signal: AbortSignal,
): Promise<Verdict> {
  const move = game.moves.at(-1)!;
  const { line, winIn } = await advisor(game, { goal: "defend", limits: LIMITS, signal });
  const found = winIn! < 0 ? { line: [move, ...line], winIn: 1 - winIn! } : null;
  const win = quickest(known && known.line.length > 1 && samePoint(known.line[0], move) ? known : null, found);
  if (!win || win.line.length < 2) return { kind: "unproved" };
  const [, reply, ...rest] = win.line;
  return { kind: "defended", reply, proof: { line: rest, winIn: win.winIn! - 2 } };
}

/** Whether the last move leaves the opponent without a win by threats. */
export async function judgeDefense(advisor: Advisor, game: Game, signal?: AbortSignal): Promise<Verdict> {
  const solve = (position: Game) => advisor(position, { goal: "solve", limits: LIMITS, signal });
  const attack = await solve(game);
  if (attack.winIn) return { kind: "refuted", reply: attack.best!, plies: attack.winIn };
  if (survey(withFreeMove(game)).winning.length === 0) return { kind: "holds", isProved: attack.noWinByThreats };

  const { best: reply, winIn } = await advisor(game, { goal: "analyze", limits: REPLY_LIMITS, signal });
  if (winIn! < 0) return { kind: "holds", isProved: true };
  const threat = await solve(withFreeMove(replay(game, [reply!]).game));
  return threat.winIn ? { kind: "delays", reply: reply! } : { kind: "holds", isProved: threat.noWinByThreats };
}

/** The shortest win that is known or can be found; failing that, the bot's move alone. */
export async function bestLine(advisor: Advisor, game: Game, known: Proof | null, signal: AbortSignal): Promise<Proof> {
  const analysis = await advisor(game, { goal: "analyze", limits: LIMITS, signal });
  return quickest(known, analysis) ?? { line: [analysis.best!], winIn: null };
}
