/** Solving a puzzle. Any move that provably still wins is accepted, and the bot defends. */
import type { Analysis, Variation } from "../../gomoku/advisor.ts";
import { type Color, type Point, samePoint } from "../../gomoku/board.ts";
import { advance, atEndOf, type Cursor, discard } from "../../gomoku/cursor.ts";
import { play, type Refusal, replay } from "../../gomoku/game.ts";
import type { Actor, Player } from "../actor.ts";
import type { Services } from "../services.ts";
import { Session } from "../session.ts";
import { gameOf, PUZZLES } from "./puzzle_list.ts";

/** The player who looks for the win. */
export const SOLVER: Player = 0;
const DEFENDER: Player = 1;

/** Counted in nodes, so that a move is accepted or not on every machine alike. */
const PUZZLE_LIMITS = { nodes: 1_500_000 };

export type PuzzleRefusal = Refusal | { readonly code: "ended" | "not-your-turn" };

export type PuzzleNotice =
  | { readonly kind: "refused"; readonly refusal: Refusal }
  | { readonly kind: "unproved"; readonly move: Point }
  | { readonly kind: "defended"; readonly move: Point; readonly reply: Point; readonly winIn: number }
  | { readonly kind: "solved" };

type Proof = Pick<Variation, "line" | "winIn">;

export interface PuzzlePlay {
  /** In `PUZZLES`. */
  readonly index: number;
  /** The solver's. */
  readonly color: Color;
  readonly cursor: Cursor;
  /** `checking` is after the solver's move and before the answer to it. */
  readonly phase: "solving" | "checking" | "hinting" | "solved";
  readonly hint: Point | null;
  /** A win that has been proved for the solver's turn. No later hint or answer may deny it. */
  readonly proof: Proof | null;
  readonly notice: PuzzleNotice | null;
  /** The ids of the puzzles that were given as solved at the start, and this one once it is. */
  readonly solved: ReadonlySet<string>;
}

export type PuzzleAction =
  | { readonly type: "move"; readonly actor: Actor; readonly point: Point }
  | { readonly type: "hint" | "restart"; readonly actor: Actor }
  | { readonly type: "defend"; readonly actor: Actor; readonly analysis: Analysis }
  | { readonly type: "hinted"; readonly analysis: Analysis };

export type PuzzleSession = Session<PuzzlePlay, PuzzleAction, PuzzleRefusal>;

export function startPuzzle(index: number, solved: ReadonlySet<string> = new Set()): PuzzlePlay {
  const game = gameOf(PUZZLES[index]);
  const cursor = atEndOf(game);
  return { index, color: game.turn, cursor, phase: "solving", hint: null, proof: null, notice: null, solved };
}

function objectionTo({ phase }: PuzzlePlay, actor: Actor, type: PuzzleAction["type"]): PuzzleRefusal | undefined {
  if (actor !== (type === "defend" ? DEFENDER : SOLVER)) return { code: "not-your-turn" };
  if (type === "restart") return undefined;
  if (phase === "solved") return { code: "ended" };
  if ((phase === "checking") !== (actor === DEFENDER)) return { code: "not-your-turn" };
}

function updatePuzzle(state: PuzzlePlay, action: PuzzleAction): PuzzlePlay | PuzzleRefusal {
  const objection = "actor" in action && objectionTo(state, action.actor, action.type);
  if (objection) return objection;
  switch (action.type) {
    case "restart":
      return startPuzzle(state.index, state.solved);
    case "hint":
      return { ...state, phase: "hinting", notice: null };
    case "hinted": {
      const proof = quickest(action.analysis, state.proof);
      return { ...state, phase: "solving", hint: proof?.line[0] ?? action.analysis.best, proof };
    }
    case "move":
      return move(state, action.point);
    case "defend":
      return defend(state, action.analysis);
  }
}

function move(state: PuzzlePlay, point: Point): PuzzlePlay | Refusal {
  const result = play(state.cursor.game, point);
  if (!result.ok) return result.refusal;
  const moved = { ...state, cursor: advance(state.cursor, result.game), hint: null };
  if (result.game.outcome !== state.color) return { ...moved, phase: "checking", notice: null };
  const solved = new Set(state.solved).add(PUZZLES[state.index].id);
  return { ...moved, phase: "solved", notice: { kind: "solved" }, solved };
}

/** The shorter of two wins, where either may be unproved or missing. */
function quickest(...wins: (Proof | null)[]): Proof | null {
  const proved = wins.filter((win): win is Proof => win !== null && win.winIn! > 0 && win.line.length > 0);
  return proved.sort((first, second) => first.winIn! - second.winIn!)[0] ?? null;
}

/** Plays the most stubborn defense to a move that still wins, and takes back any other. */
function defend(state: PuzzlePlay, { line, winIn }: Analysis): PuzzlePlay {
  const { cursor, proof: known } = state;
  const move = cursor.game.moves.at(-1)!;
  const found = winIn! < 0 ? { line: [move, ...line], winIn: 1 - winIn! } : null;
  const win = quickest(found, known && known.line.length > 1 && samePoint(known.line[0], move) ? known : null);
  if (!win) return { ...state, cursor: discard(cursor), phase: "solving", notice: { kind: "unproved", move } };
  const [, reply, ...rest] = win.line;
  const proof = { line: rest, winIn: win.winIn! - 2 };
  const notice: PuzzleNotice = { kind: "defended", move, reply, winIn: proof.winIn };
  return { ...state, cursor: advance(cursor, replay(cursor.game, [reply]).game), phase: "solving", proof, notice };
}

/** A puzzle is stored as solved before the player is told. */
export function puzzleSession({ advisor, store }: Services, start: PuzzlePlay): PuzzleSession {
  return new Session<PuzzlePlay, PuzzleAction, PuzzleRefusal>(start, {
    update: updatePuzzle,
    noteRefusal: (state, refusal): PuzzlePlay =>
      "point" in refusal ? { ...state, notice: { kind: "refused", refusal } } : state,
    taskOf: ({ cursor: { game }, phase }) =>
      phase !== "checking" && phase !== "hinting" ? undefined : {
        key: [game, phase],
        async run(signal): Promise<PuzzleAction> {
          const goal = phase === "checking" ? "defend" : "analyze";
          const analysis = await advisor(game, { goal, limits: PUZZLE_LIMITS, signal });
          return goal === "defend" ? { type: "defend", actor: DEFENDER, analysis } : { type: "hinted", analysis };
        },
      },
    save({ index, solved }, before) {
      if (solved !== before.solved) store.markSolved(PUZZLES[index].id);
    },
  });
}
