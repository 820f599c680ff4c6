/** The coach's searches: whether a move loses by force, and which move lost a game. */
import type { Advisor, Analysis, Limits } from "../../../gomoku/advisor.ts";
import { type Color, isPass, type Point, samePoint, type Stone } from "../../../gomoku/board.ts";
import { type Game, historyOf, replay, rewind } from "../../../gomoku/game.ts";
import { type ReasonedMove, reasonedMove } from "../../../gomoku/move_reasons.ts";

/** The nodes make the coach the same on every machine. The time is for a very slow one, or a huge position. */
const LIMITS: Limits = { nodes: 30_000, ms: 500 };
const OTHER_MOVES = 3;
/** A loss this quick is worth a warning even where the best that can be done is to put it off. */
const PLAIN_PLIES = 3;
const MOST_MOVES_BACK = 20;

/** A move after which the opponent has a proved win. */
export interface Slip {
  readonly number: number;
  readonly move: Stone;
  /** The position that it was played in. */
  readonly before: Game;
  /** The start of the opponent's win. */
  readonly answer: ReasonedMove;
  /** A move against which no win was found, if there is one. */
  readonly better?: ReasonedMove;
  /** Whether the opponent wins at once or by an unstoppable four, though another move would have lasted longer. */
  readonly isHasty: boolean;
}

export class Coach {
  constructor(private readonly advisor: Advisor, private readonly signal: AbortSignal) {}

  /** The last move, if it loses by force and the player could have done better. */
  async warningFor(game: Game): Promise<Slip | null> {
    const slip = await this.slipAt(game, historyOf(game).length - 1);
    return slip?.better || slip?.isHasty ? slip : null;
  }

  /**
   * The loser's last move that had a better one; failing that, their first from which the loss is proved. Moves before
   * `first` are an opening rule's.
   */
  async turningPoint(end: Game, loser: Color, first: number): Promise<Slip | null> {
    const indexes = historyOf(end).flatMap(({ color }, index) => color === loser && index >= first ? [index] : []);
    let earliest: Slip | null = null;
    for (const index of indexes.slice(-MOST_MOVES_BACK).reverse()) {
      const slip = await this.slipAt(end, index);
      if (!slip || slip.better) return slip ?? earliest;
      earliest = slip;
    }
    return earliest;
  }

  private async slipAt(end: Game, index: number): Promise<Slip | null> {
    const move = historyOf(end)[index];
    const [before, after] = [rewind(end, index), rewind(end, index + 1)];
    const win = await this.winAgainst(after, move.color);
    if (!win || isPass(move)) return null;
    const slip = { number: index + 1, move, before, answer: reasonedMove(after, win.line[0], win), isHasty: false };

    const { lines } = await this.advisor(before, { limits: LIMITS, lines: OTHER_MOVES, signal: this.signal });
    for (const other of lines.filter(({ line }) => !samePoint(line[0], move))) {
      const plies = await this.pliesToLose(before, other.line[0], other.winIn);
      if (plies === null) return { ...slip, better: reasonedMove(before, other.line[0], other) };
      slip.isHasty ||= win.winIn! <= PLAIN_PLIES && plies > PLAIN_PLIES;
    }
    return slip;
  }

  /** Counted from the opponent's reply. `winIn` is what is known of the move already. */
  private async pliesToLose(game: Game, point: Point, winIn: number | null): Promise<number | null> {
    if (winIn !== null) return winIn > 0 ? null : -winIn - 1;
    return (await this.winAgainst(replay(game, [point]).game, game.turn))?.winIn ?? null;
  }

  private async winAgainst(game: Game, mover: Color): Promise<Analysis | undefined> {
    if (game.outcome || game.turn === mover) return undefined;
    const analysis = await this.advisor(game, { goal: "solve", limits: LIMITS, signal: this.signal });
    return (analysis.winIn ?? 0) > 0 ? analysis : undefined;
  }
}
