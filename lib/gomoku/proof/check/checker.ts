/** Plays a plan against every legal reply. docs/proof.md says what it relies on, and why its zones are sound. */
import { Bans } from "./bans.ts";
import { ATTACKER, DEFENDER, type ProofBoard, VACANT } from "./board.ts";
import { Fours } from "./fours.ts";
import { KnownWins, type Win } from "./known_wins.ts";
import { type Answers, BY_FOURS, type Cell, NO_STONE, type Plan } from "../plan.ts";
import { afterExtraStone, againstFours, both, cellsInside, keepingClear, WHOLE_BOARD } from "./zone.ts";

/** What goes wrong for the attacker after a line of moves. */
export interface Escape {
  readonly line: readonly Cell[];
  readonly cause: "no-fours" | "illegal-move" | "defender-wins" | "draw" | "too-long";
}

/** The plan that some answers give for a reply, which is on the board. */
export function planAfter(board: ProofBoard, answers: Answers, reply: Cell): Plan {
  if (reply === NO_STONE) return answers.otherwise;
  const listed = answers.listed.get(reply);
  if (listed) return listed;
  const four = board.windowsThrough[reply].find((window) => board.missingIn(window, DEFENDER) === 1);
  return four ? { move: board.gapOf(four), answers } : answers.otherwise;
}

/** Its methods judge the position on the board, and leave the board as they found it. */
export class Checker {
  readonly bans: Bans;
  /** Why the last plan that failed did so. */
  escape: Escape | undefined;
  /** How many of the attacker's moves it has played. */
  positions = 0;
  readonly fours: Fours;
  /** A line that takes more plies than this escapes. */
  mostPlies = Infinity;
  private readonly line: Cell[] = [];
  private wantsZones = false;

  /** `onProgress` is called now and then, and may throw to end the work. The checker is of no use after that. */
  constructor(
    readonly board: ProofBoard,
    private readonly known = new KnownWins(board),
    private readonly onProgress?: () => void,
  ) {
    this.bans = new Bans(board);
    this.fours = new Fours(board, this.bans);
  }

  /** Whether a plan wins for the attacker, who is to move. Replies to its first move that are `cited` are left out. */
  attack(plan: Plan, cited?: ReadonlySet<Cell>): Win | undefined {
    const { board } = this;
    if (this.line.length >= this.mostPlies) return this.fail("too-long");
    const five = board.five(ATTACKER);
    if (five) return { plies: 1, zone: keepingClear(board.setOf(board.spoilersOf(five))) };
    const fours = this.fours.find();
    const byFours = fours && this.attackByFours(fours);
    if (byFours || (fours && plan === BY_FOURS)) return byFours;
    return plan === BY_FOURS ? this.fail("no-fours") : this.play(plan.move, () => this.defend(plan.answers, cited));
  }

  /** Whether some answers win for the attacker, with the defender to move. */
  defend(answers: Answers, cited?: ReadonlySet<Cell>): Win | undefined {
    // No zone rules out a five that the defender has now.
    if (cited?.size || this.board.five(DEFENDER)) return this.tryReplies(answers, cited);
    const { known, wantsZones } = this;
    const same = known.exactly(answers);
    // A win that is carried over from another position has little zone left, and a pass needs all that it can get.
    const recalled = !wantsZones ? same ?? known.butForOneStone(answers) : same?.zone.length ? same : undefined;
    if (recalled && this.line.length + recalled.plies <= this.mostPlies) return recalled;
    this.onProgress?.();
    const win = this.tryReplies(answers, cited);
    if (win) known.add(answers, win);
    return win;
  }

  /** Does some work as if the defender had just passed. */
  afterPass<Result>(work: () => Result): Result {
    this.line.push(NO_STONE);
    const result = this.forZones(work);
    this.line.pop();
    return result;
  }

  /** Does some work whose wins are to have all the zone that they can. */
  forZones<Result>(work: () => Result): Result {
    const { wantsZones } = this;
    this.wantsZones = true;
    const result = work();
    this.wantsZones = wantsZones;
    return result;
  }

  /** Whether the defender can really pass. */
  mayPass(): boolean {
    return this.board.allowsPass || !this.bans.canMove(DEFENDER);
  }

  /** As `attack`, but a run of fours is too quickly checked to be worth remembering. */
  private attackByFours(plan: Plan): Win | undefined {
    if (plan === BY_FOURS) return this.attack(plan);
    return this.play(plan.move, () => this.tryReplies(plan.answers, undefined, (next) => this.attackByFours(next)));
  }

  private play(move: Cell, defend: () => Win | undefined): Win | undefined {
    const { board, bans, line } = this;
    const isPass = move === NO_STONE;
    if (isPass ? bans.canMove(ATTACKER) : !bans.isLegal(move, ATTACKER)) return this.fail("illegal-move", move);
    if (isPass && this.mayPass()) return this.fail("draw", move);
    this.positions++;
    line.push(move);
    if (!isPass) board.place(move, ATTACKER);
    const win = defend();
    const fives = win ? board.lacking(ATTACKER, 1).reduce((set, { bits }) => set | bits, 0n) : 0n;
    if (!isPass) board.lift();
    line.pop();
    if (!win) return undefined;
    const zone = isPass ? WHOLE_BOARD : againstFours(board, board.bits[move] | fives | bans.groundsOf(move, ATTACKER));
    return { plies: win.plies + 1, zone: both(win.zone, zone) };
  }

  private tryReplies(
    answers: Answers,
    cited: ReadonlySet<Cell> | undefined,
    attack = (plan: Plan): Win | undefined => this.attack(plan),
  ): Win | undefined {
    const { board, bans, line } = this;
    if (board.five(DEFENDER)) return this.fail("defender-wins");
    const pass = this.afterPass(() => attack(answers.otherwise));
    if (!pass && !(cited && (cited.has(NO_STONE) || !this.mayPass()))) return undefined;
    const passZone = pass?.zone ?? WHOLE_BOARD;
    let zone = afterExtraStone(passZone);
    let plies = pass?.plies ?? 0;
    const unlisted = cellsInside(board, passZone).filter((cell) => !answers.listed.has(cell));
    for (const reply of [...answers.listed.keys(), ...unlisted]) {
      if (board.owners[reply] !== VACANT || cited?.has(reply)) continue;
      if (!bans.isLegal(reply, DEFENDER)) {
        zone = both(zone, keepingClear(bans.groundsOf(reply, DEFENDER)));
        continue;
      }
      line.push(reply);
      board.place(reply, DEFENDER);
      const win = attack(planAfter(board, answers, reply));
      board.lift();
      line.pop();
      if (!win) return undefined;
      zone = both(zone, win.zone);
      plies = Math.max(plies, win.plies);
    }
    return { plies: plies + 1, zone: cited?.size ? WHOLE_BOARD : zone };
  }

  private fail(cause: Escape["cause"], ...moves: Cell[]): undefined {
    this.escape = { line: [...this.line, ...moves], cause };
  }
}
