import * as gridModule from "../../board/grid.ts";
import type { SearchBoard } from "../../board/search_board.ts";
import * as scoresModule from "../../search/scores.ts";
import { MAX_PLY } from "../../threats/threat_lists.ts";
import * as threatsModule from "../../threats/threats.ts";
import type { Evaluation, Policy } from "../evaluation.ts";
import * as evaluationModule from "../evaluation.ts";
import * as moveFeaturesModule from "../move_features.ts";
import { type Kernel, startKernel } from "./kernel.ts";
import type { Network } from "./network_file.ts";
import { drawishnessOf, overstatementOn } from "./room.ts";

const { CELL_BITS, CELL_MASK } = gridModule;
const { MAX_EVALUATION } = evaluationModule;
const { clampIndex, contextOf, NEAR_COUNT, nearTable } = moveFeaturesModule;
const { SCORE_UNIT } = scoresModule;
const { DOUBLE_THREE, FOUR_THREE, WINNING_FOUR_BIT } = threatsModule;

/** The kernel's results have this many bits after the point, and a move's score five. */
const RESULT_BITS = 10;
const TO_MOVE_SCORE = 5;
/** Low enough that a move's score, with its history, fits in the 11 bits above its cell. */
const MAX_MOVE_SCORE = 900;
/** A rise or a fall has six bits after the point. */
const TO_SWING = 4;
/** As in the kernel. */
const MOVES_AT_ONCE = 1024;
/** Stands for a pass, or no move at all: it is far from every cell. */
const NOWHERE = -CELL_MASK;

const FORK_BITS = (1 << DOUBLE_THREE) | (1 << FOUR_THREE);

/** Which of `STANCES` the mover is in, given the mask of the opponent's threats. */
function stanceOf(threats: number): number {
  return (threats & WINNING_FOUR_BIT) !== 0 ? 2 : (threats & FORK_BITS) !== 0 ? 1 : 0;
}

/**
 * Judges the search board, and its moves, with the network. The kernel has a board of its own, which is brought up to
 * date only when there is something to judge, so a run of fours costs it nothing.
 */
export class NetworkEvaluation implements Evaluation, Policy {
  rise = 0;
  fall = 0;
  declare readonly overstatement: number;
  declare private readonly kernel: Kernel;
  /** By ply: the board's stamp when the kernel came to it, and when its head was last run there. */
  private readonly placed = new Int32Array(MAX_PLY + 1);
  private readonly judged = new Int32Array(MAX_PLY + 1);
  /** The moves on the kernel's board, or -1 before it has a root. */
  private plies = -1;
  private loaded: readonly number[] = [];
  /** Views of the kernel's memory. */
  declare private readonly list: Int32Array;
  declare private readonly outputs: Int32Array;
  declare private readonly nearBonuses: Int16Array;
  /** By offset from a move: the index of its bonus. */
  declare private readonly nearPlaces: Int16Array;

  constructor(private readonly board: SearchBoard, private readonly network: Network) {
    this.overstatement = overstatementOn(board.layer.settings);
    const kernel = this.kernel = startKernel(network, board.grid);
    const { buffer } = kernel.memory;
    this.list = new Int32Array(buffer, kernel.list.value, 2 * MOVES_AT_ONCE);
    this.outputs = new Int32Array(buffer, kernel.output.value, 4);
    this.nearBonuses = new Int16Array(
      buffer,
      kernel.output.value + 4 * network.file.layers.row.outputs,
      2 * NEAR_COUNT + 2,
    );
    this.nearPlaces = nearTable(board.grid, (place) => place);
  }

  evaluate(): number {
    const { ply, turn, threats, stamps } = this.board;
    this.catchUp();
    const faced = threats[turn ^ 1].mask;
    const logOdds = this.kernel.evaluate(turn, contextOf(threats[turn].mask, faced), stanceOf(faced));
    this.judged[ply] = stamps[ply];
    this.rise = Math.max(0, this.outputs[2] >> TO_SWING);
    this.fall = Math.max(0, this.outputs[3] >> TO_SWING);
    return Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, Math.imul(logOdds, SCORE_UNIT) >> RESULT_BITS));
  }

  drawishness(): number {
    this.evaluate();
    const { layer, ply } = this.board;
    return drawishnessOf(this.outputs[1] / 2 ** RESULT_BITS, layer.settings, layer.loaded.length + ply);
  }

  addScores(moves: Int32Array, first: number, end: number): void {
    const { board, list, nearBonuses, nearPlaces } = this;
    if (this.judged[board.ply] === board.stamps[board.ply]) this.catchUp();
    else this.evaluate();
    const far = nearPlaces.length - 1;
    const fromLast = (far >> 1) - (board.lastMove(1) || NOWHERE);
    const fromOwn = (far >> 1) - (board.lastMove(2) || NOWHERE);
    for (; first < end; first += MOVES_AT_ONCE) {
      const count = Math.min(MOVES_AT_ONCE, end - first);
      for (let index = 0; index < count; index++) list[2 * index] = moves[first + index] & CELL_MASK;
      this.kernel.scoreMoves(board.turn, stanceOf(board.threats[board.turn ^ 1].mask), count);
      for (let index = 0; index < count; index++) {
        const cell = list[2 * index];
        const score = (list[2 * index + 1] + nearBonuses[nearPlaces[clampIndex((cell + fromLast) | 0, far)]] +
          nearBonuses[NEAR_COUNT + 1 + nearPlaces[clampIndex((cell + fromOwn) | 0, far)]]) >> TO_MOVE_SCORE;
        moves[first + index] += Math.max(-MAX_MOVE_SCORE, Math.min(MAX_MOVE_SCORE, score)) << CELL_BITS;
      }
    }
  }

  /** The network has learned the answers to a three among themselves. */
  answerBonus(): number {
    return 0;
  }

  private catchUp(): void {
    const { board, placed, kernel } = this;
    const { stamps, ply } = board;
    let known = Math.min(ply, this.plies);
    while (known >= 0 && placed[known] !== stamps[known]) known--;
    if (known < this.plies) kernel.retreat(Math.max(0, known));
    if (known < 0) {
      this.setRoot();
      known = 0;
    }
    for (; known < ply; known++) {
      kernel.place(2 * board.lastMove(ply - known) + ((board.turn ^ ply ^ known) & 1));
      placed[known + 1] = stamps[known + 1];
    }
    this.plies = ply;
  }

  private setRoot(): void {
    const { kernel, board: { layer: { loaded }, focusCells, focusStones, stamps } } = this;
    let shared = loaded === this.loaded ? loaded.length : 0;
    while (shared < loaded.length && loaded[shared] === this.loaded[shared]) shared++;
    for (const stone of this.loaded.slice(shared).concat(loaded.slice(shared))) kernel.toggleAtRoot(stone);
    this.loaded = loaded;
    kernel.beginRoot(loaded.at(-1) ?? 0);
    for (const cell of focusCells) kernel.addToRoot(cell);
    for (const cell of focusStones ?? loaded.map((stone) => stone >> 1)) kernel.addToRoot(cell);
    this.placed[0] = stamps[0];
  }
}
