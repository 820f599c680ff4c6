/** Solving a puzzle. Any move that provably still wins, or any defense that holds, is accepted. */
import type { Advisor } from "../../../gomoku/advisor.ts";
import { type Color, type Point, samePoint } from "../../../gomoku/board.ts";
import { advance, atEndOf, type Cursor, discard } from "../../../gomoku/cursor.ts";
import { type Game, play, type Refusal, replay } from "../../../gomoku/game.ts";
import type { Actor, Player } from "../../../session/actor.ts";
import { Session, type Task } from "../../../session/session.ts";
import { watching } from "../../../session/timers.ts";
import { type GameStore, noteIds } from "../../game_store.ts";
import type { Services } from "../../services.ts";
import { type Course, currentOf, type PuzzleProgress } from "./course.ts";
import { ratingOf, storedResults } from "./rating.ts";
import { judgeLine } from "./repertoire.ts";
import type { Puzzle } from "./row.ts";
import { SITTING_MS } from "./schedule.ts";
import { bestLine, judgeAttack, judgeDefense, type Proof, type Verdict } from "./verdict.ts";

/** The player who looks for the answer. */
export const SOLVER: Player = 0;
const OPPONENT: Player = 1;

export type PuzzleRefusal = Refusal | { readonly code: "ended" | "not-your-turn" };

export type PuzzleNotice =
  | { readonly kind: "refused"; readonly refusal: Refusal }
  /** `before` is the position in which the move was made. */
  | (Verdict & { readonly move: Point; readonly before: Game })
  | { readonly kind: "solved" };

export interface PuzzlePlay {
  readonly course: Course;
  readonly puzzle: Puzzle;
  /** The solver's. */
  readonly color: Color;
  readonly cursor: Cursor;
  /** `checking` is after the solver's move and before the answer to it. */
  readonly phase: "solving" | "checking" | "hinting" | "solved";
  /** A first hint is one move, and a second the whole line. */
  readonly hint: readonly Point[];
  /** The answer that is known for the solver's turn. No later hint or verdict may deny it. */
  readonly proof: Proof | null;
  readonly notice: PuzzleNotice | null;
  /** A hint or the analysis board has been used. */
  readonly isHelped: boolean;
  /** What this puzzle has done to the player's rating, once it has. */
  readonly ratingChange: number | null;
}

export type PuzzleAction =
  | { readonly type: "move"; readonly actor: Actor; readonly point: Point }
  /** `peek` is for opening the analysis board, and `leave` for going on to another puzzle. */
  | { readonly type: "hint" | "restart" | "peek" | "leave"; readonly actor: Actor }
  | { readonly type: "judged"; readonly actor: Actor; readonly verdict: Verdict }
  | { readonly type: "hinted"; readonly proof: Proof }
  /** News from the store. */
  | { readonly type: "stored" };

export type PuzzleSession = Session<PuzzlePlay, PuzzleAction, PuzzleRefusal>;

export function startPuzzle(course: Course): PuzzlePlay {
  const puzzle = currentOf(course);
  const game = puzzle.game();
  const proof = {
    line: puzzle.line,
    winIn: puzzle.theme === "defend" || puzzle.source === "repertoire" ? null : puzzle.winIn,
  };
  const start = { course, puzzle, color: game.turn, cursor: atEndOf(game), proof };
  return { ...start, phase: "solving", hint: [], notice: null, isHelped: false, ratingChange: null };
}

/** The puzzle after some moves and their replies. It stops before a pair that cannot be played, or that ends the game. */
export function resumePuzzle(course: Course, moves: readonly Point[]): PuzzlePlay {
  let state = startPuzzle(course);
  for (let ply = 0; ply + 1 < moves.length; ply += 2) {
    const { cursor, proof, puzzle } = state;
    const pair = moves.slice(ply, ply + 2);
    const { game, refusal } = replay(cursor.game, pair);
    if (refusal || game.outcome) break;
    const isKnown = proof && puzzle.theme !== "defend" && proof.line.length > 2 &&
      pair.every((point, index) => samePoint(point, proof.line[index]));
    const rest = isKnown ? { line: proof.line.slice(2), winIn: proof.winIn! - 2 } : null;
    state = { ...state, cursor: atEndOf(game), proof: rest };
  }
  return state;
}

function objectionTo({ phase }: PuzzlePlay, actor: Actor, type: PuzzleAction["type"]): PuzzleRefusal | undefined {
  if (actor !== (type === "judged" ? OPPONENT : SOLVER)) return { code: "not-your-turn" };
  if (type === "restart" || type === "peek" || type === "leave") return undefined;
  if (phase === "solved") return { code: "ended" };
  if ((phase === "checking") !== (actor === OPPONENT)) return { code: "not-your-turn" };
}

function updatePuzzle(state: PuzzlePlay, action: PuzzleAction): PuzzlePlay | PuzzleRefusal {
  const objection = "actor" in action && objectionTo(state, action.actor, action.type);
  if (objection) return objection;
  switch (action.type) {
    case "stored":
      return state;
    case "restart":
      return { ...startPuzzle(state.course), isHelped: state.isHelped, ratingChange: state.ratingChange };
    case "peek":
      return { ...state, isHelped: true };
    case "leave":
      return state.isHelped ? rated(state, false) : state;
    case "hint":
      return hint({ ...state, isHelped: true, notice: null });
    case "hinted":
      return { ...state, phase: "solving", hint: action.proof.line.slice(0, 1), proof: action.proof };
    case "move":
      return move(state, action.point);
    case "judged":
      return judged(state, action.verdict);
  }
}

function hint(state: PuzzlePlay): PuzzlePlay {
  const { puzzle, proof, hint } = state;
  if (proof && (hint.length > 0 || puzzle.theme === "defend")) return { ...state, hint: [...proof.line] };
  return puzzle.source === "repertoire" ? { ...state, hint: proof!.line.slice(0, 1) } : { ...state, phase: "hinting" };
}

function withProgress(state: PuzzlePlay, change: Partial<PuzzleProgress>): PuzzlePlay {
  return { ...state, course: { ...state.course, progress: { ...state.course.progress, ...change } } };
}

/** Only the first try at a listed puzzle counts. */
function isAtStake({ puzzle: { id, source }, course: { progress: { solved, results } } }: PuzzlePlay): boolean {
  return !source && !solved.has(id) && !results.has(id);
}

/** A puzzle goes on the schedule when it is failed, and a line of a repertoire when it is first tried. */
function scheduled(state: PuzzlePlay, isWon: boolean): PuzzlePlay {
  const { puzzle: { id, source }, course: { progress: { trials, now } } } = state;
  const earlier = trials.get(id) ?? [];
  const counts = earlier.length > 0 ? now - earlier.at(-1)!.time >= SITTING_MS : !isWon || source === "repertoire";
  return counts ? withProgress(state, { trials: new Map(trials).set(id, [...earlier, { time: now, isWon }]) }) : state;
}

function rated(given: PuzzlePlay, isWon: boolean): PuzzlePlay {
  const state = scheduled(given, isWon);
  if (!isAtStake(state)) return state;
  const { puzzle: { id, rating }, course: { progress: { results: before } } } = state;
  const results = new Map(before).set(id, { order: before.size, rating, isWon });
  return { ...withProgress(state, { results }), ratingChange: ratingOf(results) - ratingOf(before) };
}

function solved(state: PuzzlePlay, notice: PuzzleNotice): PuzzlePlay {
  const solved = new Set(state.course.progress.solved).add(state.puzzle.id);
  return { ...withProgress(rated(state, !state.isHelped), { solved }), phase: "solved", notice };
}

function move(state: PuzzlePlay, point: Point): PuzzlePlay | Refusal {
  const result = play(state.cursor.game, point);
  if (!result.ok) return result.refusal;
  const moved = { ...state, cursor: advance(state.cursor, result.game), hint: [] };
  if (result.game.outcome === state.color) return solved(moved, { kind: "solved" });
  return { ...moved, phase: "checking", notice: null };
}

/** Plays the reply to a move that will do, and takes back any other. */
function judged(state: PuzzlePlay, verdict: Verdict): PuzzlePlay {
  const { cursor } = state;
  const back = discard(cursor);
  const notice = { ...verdict, move: cursor.game.moves.at(-1)!, before: back.game };
  if (["holds", "completes", "hopeless"].includes(verdict.kind)) return solved(state, notice);
  if (verdict.kind === "other-line") return { ...state, cursor: back, phase: "solving", notice };
  if (verdict.kind === "refuted" || !("reply" in verdict)) {
    return { ...rated(state, false), cursor: back, phase: "solving", notice };
  }
  const replied = advance(cursor, replay(cursor.game, [verdict.reply]).game);
  const proof = "proof" in verdict ? verdict.proof : null;
  return { ...state, cursor: replied, phase: "solving", proof, notice };
}

function taskOf(
  advisor: Advisor,
  { puzzle, cursor: { game }, phase, proof }: PuzzlePlay,
): Task<PuzzleAction> | undefined {
  if (phase !== "checking" && phase !== "hinting") return undefined;
  return {
    key: [game, phase],
    async run(signal) {
      if (phase === "hinting") return { type: "hinted", proof: await bestLine(advisor, game, proof, signal) };
      let verdict = puzzle.source === "repertoire"
        ? judgeLine(puzzle, game, proof!)
        : puzzle.theme === "defend"
        ? await judgeDefense(advisor, game, signal)
        : await judgeAttack(advisor, game, proof, signal);
      if (puzzle.source && verdict.kind === "refuted" && proof && samePoint(proof.line[0], game.moves.at(-1)!)) {
        verdict = { kind: "hopeless" };
      }
      return { type: "judged", actor: OPPONENT, verdict };
    },
  };
}

function save(store: GameStore, state: PuzzlePlay, before: PuzzlePlay): void {
  const { puzzle: { id }, course: { progress } } = state;
  const { solved, results } = before.course.progress;
  if (state.isHelped && !before.isHelped && isAtStake(state)) store.addNote("puzzle-help", id);
  if (progress.results.has(id) && !results.has(id)) store.addNote("puzzle-results", id, progress.results.get(id)!);
  const trial = progress.trials.get(id)?.at(-1);
  if (trial !== before.course.progress.trials.get(id)?.at(-1)) {
    store.addNote("attempts", `${id} ${trial!.time}`, { id, ...trial });
  }
  if (progress.solved.has(id) && !solved.has(id)) store.addNote("puzzles", id);
}

/** The state with what other tabs and processes have stored, so that all have one rating. */
function caughtUp(store: GameStore, state: PuzzlePlay): PuzzlePlay {
  const [solved, results] = [noteIds(store, "puzzles"), storedResults(store)];
  const { progress } = state.course;
  const next = solved.size > progress.solved.size || results.size > progress.results.size
    ? withProgress(state, { solved, results })
    : state;
  const isHelpedElsewhere = !next.isHelped && isAtStake(next) && noteIds(store, "puzzle-help").has(next.puzzle.id);
  return isHelpedElsewhere ? { ...next, isHelped: true } : next;
}

/** Help and results are stored before the player is told. To `leave` a puzzle after help is to fail it. */
export function puzzleSession({ advisor, store }: Services, start: PuzzlePlay): PuzzleSession {
  return new Session<PuzzlePlay, PuzzleAction, PuzzleRefusal>(caughtUp(store, start), {
    update: (state, action) => updatePuzzle(caughtUp(store, state), action),
    noteRefusal: (state, refusal): PuzzlePlay =>
      "point" in refusal ? { ...state, notice: { kind: "refused", refusal } } : state,
    taskOf: (state) => taskOf(advisor, state),
    choresOf: (state) => [watching([state], () => caughtUp(store, state) !== state, { type: "stored" })],
    save: (state, before) => save(store, state, before),
  });
}
