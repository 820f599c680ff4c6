/** The scores, worked out from the finished games. */
import { isDuel } from "../anitroc/game.ts";
import { DEFAULT_RULES, type Rules } from "../anitroc/rules.ts";
import { DICE_SEATS, type DicePlay, type DiceSeat } from "../play/anitroc/game.ts";
import type { GameStore } from "../play/game_store.ts";
import { type GomokuPlay, outcomeOf, soleHuman } from "../play/gomoku/game.ts";
import { countSolved } from "../play/gomoku/puzzle_list.ts";
import { ratingOf, storedResults } from "../play/gomoku/puzzle_rating.ts";

const HIGH_SCORES_KEPT = 10;

export interface Results {
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

export interface HighScores {
  /** Null for the usual ones. */
  readonly rules: Rules | null;
  /** Null for the endless game. */
  readonly rounds: number | null;
  /** Highest first. */
  readonly games: readonly { readonly score: number; readonly rounds: number; readonly usedHints: boolean }[];
}

export interface Scores {
  /** Against each level of the Gomoku bot that has been played, lowest first. */
  readonly levels: readonly (Results & { readonly level: number; readonly wonWithHelp: number })[];
  readonly puzzlesSolved: number;
  /** Once a puzzle has been rated. */
  readonly puzzleRating?: number;
  readonly highScores: readonly HighScores[];
  readonly duels: readonly (Results & { readonly opponent: DiceSeat })[];
}

/** Each result is 1 for a win, 0 for a draw and -1 for a loss. */
function countResults(results: readonly number[]): Results {
  const [won, lost, drawn] = [1, -1, 0].map((wanted) => results.filter((result) => result === wanted).length);
  return { won, lost, drawn };
}

function levelsOf(games: readonly GomokuPlay[]): Scores["levels"] {
  const resultOf = (state: GomokuPlay): number =>
    outcomeOf(state) === "draw" ? 0 : outcomeOf(state) === soleHuman(state) ? 1 : -1;
  return [...Map.groupBy(games.filter(soleHuman), ({ level }) => level)].map(([level, played]) => ({
    level,
    ...countResults(played.map(resultOf)),
    wonWithHelp: played.filter((state) => state.isAssisted && resultOf(state) > 0).length,
  })).sort((first, second) => first.level - second.level);
}

function isUsual({ rolls, strikes }: Rules): boolean {
  return rolls === DEFAULT_RULES.rolls && strikes === DEFAULT_RULES.strikes;
}

/** A table for each length and set of rules: the usual rules first, and the shorter game before the longer. */
function highScoresOf(games: readonly DicePlay[]): HighScores[] {
  const keyOf = ({ game: { rules, rounds } }: DicePlay): string =>
    `${isUsual(rules) ? "00" : `${rules.rolls}${rules.strikes}`} ${String(rounds ?? "endless").padStart(3, "0")}`;
  const tables = Map.groupBy(games.filter(({ game }) => !isDuel(game)), keyOf);
  return [...tables].sort(([first], [second]) => first < second ? -1 : 1).map(([, states]) => ({
    rules: isUsual(states[0].game.rules) ? null : states[0].game.rules,
    rounds: states[0].game.rounds,
    games: states.map(({ game: { players: [{ score, rounds }] }, usedHints }) => ({ score, rounds, usedHints }))
      .sort((first, second) => second.score - first.score).slice(0, HIGH_SCORES_KEPT),
  }));
}

function duelsOf(games: readonly DicePlay[]): Scores["duels"] {
  return DICE_SEATS.flatMap((opponent) => {
    const duels = games.filter(({ seats }) => opponent !== "human" && seats[1] === opponent);
    const results = duels.map(({ game: { players } }) => Math.sign(players[0].score - players[1].score));
    return duels.length === 0 ? [] : [{ opponent, ...countResults(results) }];
  });
}

export function scoresOf(store: GameStore): Scores {
  const games = [...store.finished()].map(({ saved }) => saved);
  const dice = games.flatMap(({ kind, state }) => kind === "anitroc" ? [state] : []);
  const puzzleResults = storedResults(store);
  return {
    levels: levelsOf(games.flatMap(({ kind, state }) => kind === "gomoku" ? [state] : [])),
    puzzlesSolved: countSolved(store.solvedPuzzles()),
    ...puzzleResults.size > 0 && { puzzleRating: ratingOf(puzzleResults) },
    highScores: highScoresOf(dice),
    duels: duelsOf(dice),
  };
}
