/** What a finished game counts for in the scores. */
import { isDuel } from "../anitroc/game.ts";
import type { Database } from "../host/host.ts";
import { type SavedGame, sortOf } from "../features/game_store.ts";
import { outcomeOf, soleHuman } from "../features/game/model/game.ts";

export interface Result {
  /** What it is compared with: the bot's level, the dice bot, or a solo game's rolls, strikes and rounds as JSON. */
  readonly contest: string;
  /** A solo game's score. Otherwise 1 for a win, 0 for a draw and -1 for a loss. */
  readonly points: number;
  readonly rounds: number;
  readonly isHelped: boolean;
}

/** A game between two people, between two bots, or against an outside engine has none. */
function resultOf({ kind, state }: SavedGame): Result | undefined {
  if (kind === "gomoku") {
    const [outcome, human] = [outcomeOf(state), soleHuman(state)];
    const points = outcome === "draw" ? 0 : outcome === human ? 1 : -1;
    return !human || state.engine !== undefined
      ? undefined
      : { contest: String(state.level), points, rounds: 0, isHelped: state.isAssisted };
  }
  const { game, seats: [, opponent], usedHints: isHelped } = state;
  const { rules: { rolls, strikes }, players: [{ score, rounds }, other] } = game;
  if (!isDuel(game)) return { contest: JSON.stringify([rolls, strikes, game.rounds]), points: score, rounds, isHelped };
  return opponent === "human"
    ? undefined
    : { contest: opponent, points: Math.sign(score - other.score), rounds, isHelped };
}

/** Of the games with one origin, the first to end counts. */
export function writeResult(
  database: Database,
  { origin, game, ended }: { readonly origin: string; readonly game: number; readonly ended: number },
  saved: SavedGame,
): void {
  const result = resultOf(saved);
  if (!result) return;
  database.run(
    "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
    ...[origin, game, ended, sortOf(saved), result.contest, result.points, result.rounds, Number(result.isHelped)],
  );
}
