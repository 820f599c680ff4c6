import type { Advisor, Analysis } from "../gomoku/advisor.ts";
import type { Point } from "../gomoku/board.ts";
import { createGame, type Game, play, replay, undo } from "../gomoku/game.ts";
import type { RuleSet } from "../gomoku/rules/rule_sets.ts";
import { formatPoint } from "../gomoku/coordinates.ts";
import { parsePoints } from "../records/move_list.ts";
import { describeRefusal } from "../gomoku/wording.ts";
import { capitalized } from "../text.ts";
import type { Notice } from "./gomoku.ts";
import puzzles from "./puzzles.json" with { type: "json" };
import { movesToWin } from "./review.ts";
import type { Machine } from "./session.ts";

export const GRADES = ["easy", "medium", "hard"] as const;

export interface Puzzle {
  /** Made from the position, so that what has been solved stays solved if the list changes. */
  readonly id: string;
  readonly grade: typeof GRADES[number];
  readonly rules: RuleSet;
  readonly side: number;
  readonly moves: string;
  /** Plies to the win, against the most stubborn defense. */
  readonly winIn: number;
}

/** Easiest first. */
export const PUZZLES = puzzles as readonly Puzzle[];

/** Counted in nodes, so that a move is accepted or not on every machine alike. */
const PUZZLE_LIMITS = { nodes: 1_500_000 };

export interface PuzzlePlay {
  readonly puzzle: Puzzle;
  readonly start: Game;
  readonly game: Game;
  /** `checking` is after the player's move and before the answer to it. */
  readonly phase: "solving" | "checking" | "hinting" | "solved";
  readonly hint: Point | null;
  readonly notice: Notice | null;
}

export type PuzzleAction =
  | { readonly type: "move"; readonly point: Point }
  | { readonly type: "hint" | "restart" }
  | { readonly type: "answer"; readonly analysis: Analysis };

export function gameOf({ side, rules, moves }: Pick<Puzzle, "side" | "rules" | "moves">): Game {
  return replay(createGame({ rows: side, columns: side, rules }), parsePoints(moves) as Point[]).game;
}

export function startPuzzle(puzzle: Puzzle): PuzzlePlay {
  const start = gameOf(puzzle);
  return { puzzle, start, game: start, phase: "solving", hint: null, notice: null };
}

export function describeTask({ start, puzzle }: PuzzlePlay): string {
  return `${capitalized(start.turn)} to play and win in ${movesToWin(puzzle.winIn)}.`;
}

/** The first unsolved puzzle after an index, going round; the very next if all are solved. */
export function nextUnsolved(solved: ReadonlySet<string>, after = -1): number {
  const order = PUZZLES.map((_, offset) => (after + 1 + offset) % PUZZLES.length);
  return order.find((index) => !solved.has(PUZZLES[index].id)) ?? order[0];
}

const say = (text: string, isRefusal: boolean, points: readonly Point[] = []): Notice => ({ text, points, isRefusal });

function updatePuzzle(state: PuzzlePlay, action: PuzzleAction): PuzzlePlay {
  const { game, phase } = state;
  switch (action.type) {
    case "restart":
      return startPuzzle(state.puzzle);
    case "hint":
      return phase === "solving" ? { ...state, phase: "hinting", notice: null } : state;
    case "move": {
      if (phase === "checking" || phase === "solved") return state;
      const result = play(game, action.point);
      if (!result.ok) {
        return { ...state, notice: say(describeRefusal(result.refusal, game.settings), true, result.refusal.stones) };
      }
      const isWon = result.game.outcome === game.turn;
      return {
        ...state,
        game: result.game,
        phase: isWon ? "solved" : "checking",
        hint: null,
        notice: isWon ? say("Solved!", false) : null,
      };
    }
    case "answer":
      return phase === "hinting"
        ? { ...state, phase: "solving", hint: action.analysis.best }
        : answer(state, action.analysis);
  }
}

/** Plays the most stubborn defense to a move that still wins, and takes back any other. */
function answer(state: PuzzlePlay, { best, winIn }: Analysis): PuzzlePlay {
  if (state.phase !== "checking") return state;
  const name = formatPoint(state.game.moves.at(-1)!);
  if (!best || winIn === null || winIn > 0) {
    return {
      ...state,
      game: undo(state.game),
      phase: "solving",
      notice: say(`No forced win follows ${name} that can be proved. Try again.`, true),
    };
  }
  const text = `${name} wins. The reply is ${formatPoint(best)}; at most ${movesToWin(winIn)} to go.`;
  return { ...state, game: replay(state.game, [best]).game, phase: "solving", notice: say(text, false) };
}

export function puzzleMachine(advisor: Advisor): Machine<PuzzlePlay, PuzzleAction> {
  return {
    update: updatePuzzle,
    errandOf: ({ game, phase }) =>
      phase !== "checking" && phase !== "hinting" ? undefined : {
        key: [game, phase],
        async run(signal) {
          const goal = phase === "checking" ? "defend" : "analyze";
          return { type: "answer", analysis: await advisor(game, { goal, limits: PUZZLE_LIMITS, signal }) };
        },
      },
  };
}
