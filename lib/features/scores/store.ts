/** The scores, which are queries over the results of the finished games. */
import { DEFAULT_RULES, type Rules } from "../../anitroc/rules.ts";
import type { Database } from "../../host/host.ts";
import { NOT_IN_BIN } from "../../store/schema.ts";
import { DICE_SEATS, type DiceSeat } from "../dice/model/game.ts";
import { type GameSort, type GameStore, noteIds } from "../game_store.ts";
import { countSolved } from "../puzzles/model/list.ts";
import { ratingOf, storedResults } from "../puzzles/model/rating.ts";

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

type Tally = Results & { readonly contest: string; readonly wonWithHelp: number };

function talliesOf(database: Database, sort: GameSort): Tally[] {
  return database.rows<Tally>(
    `SELECT contest, sum(points > 0) AS won, sum(points < 0) AS lost, sum(points = 0) AS drawn,
       sum(points > 0 AND is_helped) AS wonWithHelp FROM results WHERE sort = ? AND ${NOT_IN_BIN} GROUP BY contest ORDER BY contest`,
    sort,
  );
}

function highScoresIn(database: Database, contest: string): HighScores {
  const [rolls, strikes, rounds] = JSON.parse(contest);
  const rows = database.rows<{ points: number; rounds: number; is_helped: number }>(
    `SELECT points, rounds, is_helped FROM results WHERE sort = 'solo' AND contest = ? AND ${NOT_IN_BIN}
     ORDER BY points DESC, ended DESC LIMIT ?`,
    ...[contest, HIGH_SCORES_KEPT],
  );
  return {
    rules: rolls === DEFAULT_RULES.rolls && strikes === DEFAULT_RULES.strikes ? null : { rolls, strikes },
    rounds,
    games: rows.map(({ points, rounds, is_helped }) => ({ score: points, rounds, usedHints: is_helped === 1 })),
  };
}

/** The usual rules come first, and the shorter game before the longer. */
function orderOf({ rules, rounds }: HighScores): string {
  return `${rules ? `${rules.rolls}${rules.strikes}` : "00"} ${String(rounds ?? "endless").padStart(3, "0")}`;
}

export function scoresOf(store: GameStore): Scores {
  const { ledger } = store;
  const [levels, solos, duels] = (["gomoku", "solo", "duel"] as const)
    .map((sort) => ledger.read((database) => talliesOf(database, sort)) ?? []);
  const puzzleResults = storedResults(store);
  return {
    levels: levels.map(({ contest, ...tally }) => ({ level: Number(contest), ...tally })),
    puzzlesSolved: countSolved(noteIds(store, "puzzles")),
    ...puzzleResults.size > 0 && { puzzleRating: ratingOf(puzzleResults) },
    highScores: solos.flatMap(({ contest }) => ledger.read((database) => highScoresIn(database, contest)) ?? [])
      .sort((first, second) => orderOf(first) < orderOf(second) ? -1 : 1),
    duels: DICE_SEATS.flatMap((opponent) =>
      duels.filter(({ contest }) => contest === opponent).map(({ won, lost, drawn }) => ({
        opponent,
        won,
        lost,
        drawn,
      }))
    ),
  };
}
