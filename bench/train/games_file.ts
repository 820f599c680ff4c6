/**
 * The file of self-play games, version 2. Every number is a little-endian 16-bit word.
 *
 *     file     "FG", version, then games until the end
 *     game     rule set (its row in the table), win length, rows, columns, outcome, opening's length, steps' count,
 *              then the opening's points, then the steps
 *     step     the point played, the point that the search chose, the search's score for the mover (signed), and the
 *              length of its tree; then the tree, as `search_tree.ts` writes it
 *
 * A point is `256 * row + column`. A game that was cut off by an interrupted run is ignored.
 */
import type { Point } from "../../lib/gomoku/board.ts";
import { createGame, type Game, type Outcome, replay } from "../../lib/gomoku/game.ts";
import { RULE_SET_NAMES } from "../../lib/gomoku/rules/rule_sets.ts";
import type { Settings } from "../../lib/gomoku/settings.ts";
import { chanceOf, SCORE_UNIT } from "../../ai/gomoku/search/scores.ts";

export interface Step {
  readonly played: Point;
  readonly best: Point;
  /** The mover's, by the search. */
  readonly chance: number;
  /** What the search learned of the positions below this one. */
  readonly tree?: Uint16Array;
}

export interface SelfPlayGame {
  readonly settings: Settings;
  readonly opening: readonly Point[];
  readonly steps: readonly Step[];
  /** As the searches saw it: a game is not played out to its five. */
  readonly outcome: Outcome;
}

const MAGIC = 0x4746;
const VERSION = 2;
const GAME_HEADER_WORDS = 7;
const STEP_HEADER_WORDS = 4;
const OUTCOMES: readonly Outcome[] = ["white", "draw", "black"];
const MOST_SCORE = 30_000;

export const FILE_HEADER = new Uint8Array(Uint16Array.of(MAGIC, VERSION).buffer);

export const wordOf = ({ row, column }: Point): number => 256 * row + column;
export const pointOf = (word: number): Point => ({ row: word >> 8, column: word & 255 });

function scoreOf(chance: number): number {
  return Math.max(-MOST_SCORE, Math.min(MOST_SCORE, Math.round(SCORE_UNIT * Math.log(chance / (1 - chance)))));
}

export function encodeGame(
  { settings: { rules, win, rows, columns }, opening, steps, outcome }: SelfPlayGame,
): Uint8Array {
  const words = Uint16Array.from([
    ...[RULE_SET_NAMES.indexOf(rules), win, rows, columns, OUTCOMES.indexOf(outcome), opening.length, steps.length],
    ...opening.map(wordOf),
    ...steps.flatMap((
      { played, best, chance, tree = [] },
    ) => [wordOf(played), wordOf(best), scoreOf(chance), tree.length, ...tree]),
  ]);
  return new Uint8Array(words.buffer);
}

export function* decodeGames(bytes: Uint8Array): Generator<SelfPlayGame> {
  const words = new Uint16Array(bytes.slice(0, bytes.length & ~1).buffer);
  if (words[0] !== MAGIC || words[1] !== VERSION) throw new Error(`This is not a file of games, version ${VERSION}.`);
  for (let at = 2; at + GAME_HEADER_WORDS <= words.length;) {
    const [rules, win, rows, columns, outcome, openingLength, stepCount] = words.subarray(at, at += GAME_HEADER_WORDS);
    const opening = Array.from(words.subarray(at, at += openingLength), pointOf);
    const steps = Array.from({ length: stepCount }, (): Step => {
      const [played, best, score, treeLength = 0] = words.subarray(at, at += STEP_HEADER_WORDS);
      const tree = words.subarray(at, at += treeLength);
      return { played: pointOf(played), best: pointOf(best), chance: chanceOf(score << 16 >> 16), tree };
    });
    if (at > words.length) return;
    yield {
      settings: { rules: RULE_SET_NAMES[rules], win, rows, columns },
      opening,
      steps,
      outcome: OUTCOMES[outcome],
    };
  }
}

/** The position before each step. */
export function positionsOf({ settings, opening, steps }: SelfPlayGame): Game[] {
  let game = replay(createGame(settings), opening).game;
  return steps.map(({ played }) => {
    const before = game;
    game = replay(game, [played]).game;
    return before;
  });
}
