import { ATTACKER, DEFENDER, ProofBoard, type Side } from "../../../../lib/gomoku/proof/check/board.ts";
import { type Checker, planAfter } from "../../../../lib/gomoku/proof/check/checker.ts";
import { EntryChecker } from "../../../../lib/gomoku/proof/check/entry_checker.ts";
import {
  afterAnyBlock,
  ALL_BY_FOURS,
  type Answers,
  BY_FOURS,
  type Cell,
  NO_STONE,
  type Plan,
  type Step,
} from "../../../../lib/gomoku/proof/plan.ts";
import { PlanPool } from "../../../../lib/gomoku/proof/plan_pool.ts";
import type { Position } from "../../../../lib/gomoku/proof/position.ts";
import type { Entry, Sides } from "../../../../lib/gomoku/proof/proof.ts";
import type { Outcome, Task } from "../../../../lib/gomoku/proof/task.ts";
import { cellsInside, WHOLE_BOARD } from "../../../../lib/gomoku/proof/check/zone.ts";
import { USUAL_WIN } from "../../../../lib/gomoku/settings.ts";
import type { Engine } from "../../analysis/engine.ts";
import { Adviser, type Choice } from "./adviser.ts";

const SOLVER_NODES = 10_000;
/** As a rule the solver has failed on an entry's position already, which is why that is cited. */
const SOLVER_NODES_AT_ENTRY = 2000;
const NODES_TO_SHORTEN = 100;
/** The plan after a pass is played against most replies, and the shorter it is the fewer spoil it. */
const NODES_TO_SHORTEN_AFTER_PASS = 6000;
const NODES_TO_CHOOSE = 800_000;
/** For a position with the defender to move, in which there is nothing to choose. */
const NODES_TO_JUDGE = 100_000;
/** An entry's plan after a pass cites nothing, so it holds its own quiet moves: so many in a line, out of so many tried. */
const QUIET_MOVES_AFTER_PASS = 5;
const QUIET_MOVES_TRIED = 3;
const LEAST_CHANCE_AFTER_PASS = 0.85;
/** How many plans are kept to try again: of those that won after other replies, and of those with the same move. */
const SIBLINGS = 4;
const NAMESAKES = 3;
/** Up to this many replies are not worth sorting. */
const FEW_REPLIES = 8;

/** A hint that lists more is a long story, and is tried reply by reply, each in an entry of its own. */
const MOST_REPLIES_IN_DRAFT = 60;

const MOST_SHARE_TO_CHOOSE = 0.1;
/**
 * Past so many plans the pool starts afresh, to be rid of those that failed. Each time it may then hold twice as many,
 * or else a large proof's hints would fill it at once, and be copied anew for every task.
 */
const MOST_POOLED = 600_000;

class Stopped extends Error {}

/** How hard to try at one position. */
interface Effort {
  /** How many more moves of a line may be chosen by the main search, with no proof from the solver. */
  readonly quietMoves: number;
  readonly nodesToShorten: number;
}

const BY_THREATS: Effort = { quietMoves: 0, nodesToShorten: NODES_TO_SHORTEN };

function movesOf(plans: readonly Plan[]): Cell[] {
  return plans.flatMap((plan) => plan === BY_FOURS || plan.move === NO_STONE ? [] : plan.move);
}

function withFirst<Item>(first: Item, items: readonly Item[], most: number): Item[] {
  return [...new Set([first, ...items])].slice(0, most);
}

/**
 * Writes the entries of a proof. The engine suggests the moves, and the checker says which replies need a plan of their
 * own. A plan that has won elsewhere is always tried before a new one is made, which keeps a proof small.
 */
export class Planner {
  private readonly board: ProofBoard;
  private readonly adviser: Adviser;
  private pool = new PlanPool();
  private mostPooled = MOST_POOLED;
  private readonly byMove = new Map<Cell, Plan[]>();
  private readonly entryChecker: EntryChecker;
  private checker: Checker;
  private isStopped = (): boolean => false;
  /** The positions of the checkers that have been replaced. */
  private earlierPositions = 0;
  private scale = Infinity;
  /** The first move of the entry in the making. */
  private chosen: Choice | undefined;

  constructor({ settings, winner }: Sides, engine: Engine) {
    this.board = new ProofBoard(settings, winner);
    this.adviser = new Adviser(engine, this.board, () => this.isStopped());
    this.entryChecker = new EntryChecker(this.board, () => this.heedLimits());
    this.checker = this.entryChecker.newChecker();
  }

  private get nodes(): number {
    return this.adviser.nodes + this.earlierPositions + this.checker.positions;
  }

  settle(task: Task): Outcome {
    const first = this.nodes;
    const deadline = performance.now() + task.ms;
    this.isStopped = () => this.nodes - first >= task.nodes || performance.now() >= deadline;
    this.scale = task.scale;
    if (this.pool.size > this.mostPooled) {
      this.mostPooled *= 2;
      this.pool = new PlanPool();
      this.byMove.clear();
    }
    this.board.load(task.position.stones);
    this.renewChecker();
    this.adviser.begin();
    const outcome = (entry: Entry | undefined, wasStopped: boolean): Outcome => (
      { entry, chance: this.chosen?.chance ?? 1, wasStopped, nodes: this.nodes - first }
    );
    try {
      return outcome(this.entryFor(task), false);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      this.isStopped = () => false;
      this.renewChecker();
      return outcome(task.isFirst && this.chosen ? this.bareEntry(task.position, this.chosen.move) : undefined, true);
    }
  }

  private heedLimits(): void {
    if (this.isStopped()) throw new Stopped();
  }

  private entryFor(task: Task): Entry | undefined {
    const { position, model } = task;
    this.chosen = undefined;
    const hints = task.hints.map((hint) => this.pool.plan(hint));
    const short = hints.filter((hint) => hint !== BY_FOURS && hint.answers.listed.size <= MOST_REPLIES_IN_DRAFT);
    const drafts = position.turn === ATTACKER ? [BY_FOURS as Plan, ...short].map((plan) => ({ plan, cited: [] })) : [];
    for (const { plan, cited } of model ? [model, ...drafts] : drafts) {
      const entry = this.checked(position, this.pool.plan(plan), cited);
      if (entry) return entry;
    }
    const cited = new Set<Cell>();
    const plan = position.turn === ATTACKER ? this.firstAttack(task, hints, cited) : this.firstDefense(task, cited);
    // A search that was cut short may have given up too soon.
    if (!plan) return void this.heedLimits();
    // No reply to the first stone takes it back, and what wins against a distant one is a good hint for the next.
    const replies = position.stones.flat().length === 0 ? [...cited].reverse() : [...cited];
    return this.checked(position, plan, replies) ?? this.bareEntry(position, (plan as Step).move);
  }

  /** The entry, if the checker passes it. */
  private checked(position: Position, plan: Plan, cited: readonly Cell[]): Entry | undefined {
    const win = this.entryChecker.check(this.checker, { position, plan, cited });
    return win && { position, plan, cited, plies: win.plies, positions: this.checker.positions };
  }

  /** An entry that leaves every reply to others. */
  private bareEntry(position: Position, move: Cell): Entry | undefined {
    const { board, checker } = this;
    board.load(position.stones);
    if (move !== NO_STONE) board.place(move, ATTACKER);
    const replies = this.adviser.likeliestFirst(
      DEFENDER,
      board.cells.filter((cell) => checker.bans.isLegal(cell, DEFENDER)),
    );
    return this.checked(
      position,
      { move, answers: ALL_BY_FOURS },
      checker.mayPass() ? [...replies, NO_STONE] : replies,
    );
  }

  private renewChecker(): void {
    this.earlierPositions += this.checker.positions;
    this.checker = this.entryChecker.newChecker();
  }

  private firstDefense({ leastChance }: Task, cited: Set<Cell>): Plan | undefined {
    const chance = 1 - (this.choose(DEFENDER, new Set(), [], 0)?.chance ?? 0);
    if (chance < leastChance) return undefined;
    this.chosen = { move: NO_STONE, chance };
    const answers = this.defend([], 0, cited);
    return answers && { move: NO_STONE, answers };
  }

  private firstAttack(task: Task, hints: readonly Plan[], cited: Set<Cell>): Plan | undefined {
    const tried = new Set(task.excluded);
    if (!this.checker.bans.canMove(ATTACKER)) {
      return tried.has(NO_STONE) || this.checker.mayPass() ? undefined : this.firstDefense(task, cited);
    }
    const threat = this.forcedBlock() ?? this.threatLike(hints, NODES_TO_SHORTEN, SOLVER_NODES_AT_ENTRY);
    this.chosen = threat === undefined || tried.has(threat) ? undefined : { move: threat, chance: 1 };
    let plan = this.chosen && this.play(this.chosen.move, hints, 0, cited);
    while (!plan) {
      const best = this.choose(ATTACKER, tried, hints, task.leastChance);
      if (!best || best.chance < task.leastChance) return undefined;
      this.chosen = best;
      tried.add(best.move);
      plan = this.play(best.move, hints, 0, cited);
    }
    return plan;
  }

  /** The block of the defender's four, if that is legal. */
  private forcedBlock(): Cell | undefined {
    const { board, checker } = this;
    const five = board.five(DEFENDER);
    return five && checker.bans.isLegal(board.gapOf(five), ATTACKER) ? board.gapOf(five) : undefined;
  }

  /** A move that wins by threats: if it can be, that of the first hint, whose plan then needs only mending. */
  private threatLike(hints: readonly Plan[], nodesToShorten: number, nodes = SOLVER_NODES): Cell | undefined {
    const { adviser, checker } = this;
    const [move] = movesOf(hints);
    const isGood = move !== undefined && checker.bans.isLegal(move, ATTACKER) && adviser.winsByThreats(move);
    return isGood ? move : adviser.winningThreat(nodes, nodesToShorten);
  }

  private choose(
    side: Side,
    tried: ReadonlySet<Cell>,
    hints: readonly Plan[],
    leastChance: number,
  ): Choice | undefined {
    const { board, checker } = this;
    const moves = board.cells.filter((cell) => !tried.has(cell) && checker.bans.isLegal(cell, side));
    const nodes = Math.min(side === ATTACKER ? NODES_TO_CHOOSE : NODES_TO_JUDGE, this.scale * MOST_SHARE_TO_CHOOSE);
    const best = this.adviser.choose(side, moves, { nodes, leastChance, favored: movesOf(hints) });
    this.heedLimits();
    return best;
  }

  /** A plan that wins against every reply, for the attacker to move. */
  private attack(hints: readonly Plan[], { quietMoves, nodesToShorten }: Effort): Plan | undefined {
    this.heedLimits();
    const wins = (plan: Plan): boolean => this.checker.attack(plan) !== undefined;
    let plan = [...new Set<Plan>([BY_FOURS, ...hints])].find(wins);
    const threat = plan ? undefined : this.threatLike(hints, nodesToShorten);
    if (threat !== undefined) {
      const namesakes = this.byMove.get(threat) ?? [];
      plan = namesakes.find((plan) => !hints.includes(plan) && wins(plan)) ?? this.play(threat, hints, 0);
      if (plan) this.byMove.set(threat, withFirst(plan, namesakes, NAMESAKES));
    }
    for (const tried = new Set<Cell>(); !plan && quietMoves > 0 && tried.size < QUIET_MOVES_TRIED;) {
      const best = this.choose(ATTACKER, tried, hints, LEAST_CHANCE_AFTER_PASS);
      if (!best || best.chance < LEAST_CHANCE_AFTER_PASS) break;
      tried.add(best.move);
      plan = this.play(best.move, hints, quietMoves - 1);
    }
    return plan;
  }

  private play(move: Cell, hints: readonly Plan[], quietMoves: number, cited?: Set<Cell>): Plan | undefined {
    const { board } = this;
    const isBlock = board.windowsThrough[move].some((window) => [1, 2].includes(board.missingIn(window, DEFENDER)));
    const alike = hints.filter((hint): hint is Step =>
      hint !== BY_FOURS && (hint.move === move || (isBlock && hint.move === NO_STONE))
    );
    board.place(move, ATTACKER);
    const answers = this.defend(alike.map((hint) => hint.answers), quietMoves, cited);
    board.lift();
    return answers && this.pool.plan({ move, answers });
  }

  /** Answers to every reply, for the defender to move. With `cited`, those that have no plan are added to it. */
  private defend(hints: readonly Answers[], quietMoves: number, cited?: Set<Cell>): Answers | undefined {
    const { board, checker } = this;
    if (board.five(DEFENDER)) return undefined;
    const effort = cited || quietMoves > 0
      ? { quietMoves: cited ? QUIET_MOVES_AFTER_PASS : 0, nodesToShorten: NODES_TO_SHORTEN_AFTER_PASS }
      : BY_THREATS;
    const afterPass = checker.afterPass(() => this.attack(hints.map((hint) => hint.otherwise), effort));
    if (!afterPass && !cited) return undefined;
    if (!afterPass && checker.mayPass()) cited?.add(NO_STONE);
    const zone = (afterPass && checker.afterPass(() => checker.attack(afterPass))?.zone) ?? WHOLE_BOARD;
    const replies = cellsInside(board, zone).filter((cell) => checker.bans.isLegal(cell, DEFENDER));
    const sorted = replies.length > FEW_REPLIES ? this.adviser.likeliestFirst(DEFENDER, replies) : replies;
    // With no threat on the board each reply is a long story, which is best told in an entry of its own.
    const isLong = cited && zone.length === 0 && board.settings.win >= USUAL_WIN;
    const effortOnReply = isLong ? undefined : { quietMoves, nodesToShorten: NODES_TO_SHORTEN };
    return this.answer(sorted, afterPass ?? BY_FOURS, hints, effortOnReply, cited);
  }

  /**
   * Lists a plan for each reply that needs one, or with no `effort` cites it. A four needs none if all the answers hold again after the block, so the
   * fours wait for the other replies, and are tried again whenever the list has grown.
   */
  private answer(
    replies: readonly Cell[],
    otherwise: Plan,
    hints: readonly Answers[],
    effort: Effort | undefined,
    cited?: Set<Cell>,
  ): Answers | undefined {
    const { board, checker } = this;
    const listed = new Map<Cell, Plan>();
    let siblings: Plan[] = [];
    for (let answers: Answers | undefined;; answers = this.pool.answers({ listed, otherwise })) {
      if (answers && replies.length === 0) return answers;
      const fours: Cell[] = [];
      for (const reply of replies) {
        board.place(reply, DEFENDER);
        const standing = planAfter(board, answers ?? { listed, otherwise }, reply);
        const isFour = standing !== otherwise;
        const isCovered = (isFour && !answers) || checker.attack(standing) !== undefined;
        const tries = [
          ...hints.flatMap((hint) => hint.listed.get(reply) ?? []),
          ...isFour ? [] : siblings,
          afterAnyBlock(answers ?? hints[0] ?? { listed, otherwise }),
        ];
        const plan = isCovered || !effort ? undefined : this.attack(tries, effort);
        board.lift();
        if (isCovered && isFour) fours.push(reply);
        if (plan) listed.set(reply, plan);
        if (plan && !isFour) siblings = withFirst(plan, siblings, SIBLINGS);
        if (!plan && !isCovered && !cited?.add(reply)) return undefined;
      }
      if (answers?.listed.size === listed.size) return answers;
      replies = fours;
    }
  }
}
