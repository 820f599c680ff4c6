/** Follows a proof along the moves of a game. */
import { type Color, isPass, type Move, PASS } from "../board.ts";
import { type Game, historyOf, rewind } from "../game.ts";
import { sameSettings } from "../settings.ts";
import { ATTACKER, cellAt, DEFENDER, pointAt, ProofBoard } from "./check/board.ts";
import { Checker, planAfter } from "./check/checker.ts";
import { checkClaim } from "./check/entry_checker.ts";
import { ALL_BY_FOURS, BY_FOURS, type Cell, NO_STONE, type Plan, type Step } from "./plan.ts";
import { after, imageOf, type Position, positionOf, type Symmetry } from "./position.ts";
import { Proof } from "./proof.ts";

/** A position that a proof wins. Its squares are those of the entry that it comes from. */
export interface Place {
  readonly position: Position;
  /** Takes them to the game's. */
  readonly symmetry: Symmetry;
  /** The attacker's next move, if it is to move, and the answers to the defender's. */
  readonly step: Step;
  readonly cited: readonly Cell[];
  /** The most plies that the win still takes. */
  readonly winIn: number;
}

export class Guide {
  private readonly board: ProofBoard;
  private readonly checker: Checker;

  constructor(readonly proof: Proof) {
    this.board = new ProofBoard(proof.settings, proof.winner);
    this.checker = new Checker(this.board);
  }

  /** Where a game is, if since some finished entry the winner has played as the proof says. The shortest way counts. */
  placeOf(game: Game): Place | undefined {
    const { settings, winner } = this.proof;
    if (game.outcome || !sameSettings(game.settings, settings)) return undefined;
    let position = positionOf(rewind(game, 0), winner);
    let places = [this.enter(position) ?? []].flat();
    const advance = (move: Move): void => {
      position = after(position, this.cellOf(move));
      places = [this.enter(position) ?? [], ...places.map((place) => this.after(place, move) ?? [])].flat();
    };
    // A pass for want of a legal move is not in the history.
    const giveTurnTo = (color: Color): void => {
      if (this.colorOf(position) !== color) advance({ ...PASS, color: this.colorOf(position) });
    };
    for (const move of historyOf(game)) {
      giveTurnTo(move.color);
      advance(move);
    }
    giveTurnTo(game.turn);
    return places.sort((first, second) => first.winIn - second.winIn)[0];
  }

  /** Where a legal move leads. The winner's must be the proof's own, and not its last. */
  after(place: Place, move: Move): Place | undefined {
    const { symmetry, step, cited, winIn } = place;
    const cell = isPass(move) ? NO_STONE : symmetry.indexOf(this.cellOf(move));
    const position = after(place.position, cell);
    if (place.position.turn === ATTACKER) {
      return cell === step.move && winIn > 1 ? { ...place, position, winIn: winIn - 1 } : undefined;
    }
    if (cited.includes(cell)) return this.enter(position, symmetry);
    this.board.load(position.stones);
    return this.spellOut(
      { position, symmetry, cited: [], winIn: winIn - 1 },
      planAfter(this.board, step.answers, cell),
    );
  }

  /**
   * The winner's move; or else the replies that have an answer of their own, with the longest resistance first, and
   * one `other` that stands for all the rest.
   */
  movesAt({ position, symmetry, step, cited }: Place): { moves: Move[]; other?: Move } {
    const { board, checker, proof } = this;
    const color = this.colorOf(position);
    const moveOf = (cell: Cell): Move => ({
      ...cell === NO_STONE ? PASS : pointAt(proof.settings, symmetry[cell]),
      color,
    });
    if (position.turn === ATTACKER) return { moves: [moveOf(step.move)] };
    board.load(position.stones);
    const lengths = new Map(cited.map((cell) => [cell, proof.winIn(proof.keyOf(after(position, cell))) ?? 0]));
    const own = new Set([
      ...cited.toSorted((first, second) => lengths.get(second)! - lengths.get(first)!),
      ...step.answers.listed.keys(),
    ]);
    const isLegal = (cell: Cell): boolean =>
      cell === NO_STONE ? checker.mayPass() : checker.bans.isLegal(cell, DEFENDER);
    const five = board.five(ATTACKER);
    const other = [...five ? [board.gapOf(five)] : [], ...board.cells, NO_STONE].find((cell) =>
      !own.has(cell) && isLegal(cell)
    );
    return { moves: [...own].filter(isLegal).map(moveOf), other: other === undefined ? other : moveOf(other) };
  }

  /** A proof of just this place, whose root is the game's own position. */
  excerpt({ position, step, cited, winIn }: Place, root: Position): Proof {
    const { proof, board } = this;
    const excerpt = new Proof(proof.settings, proof.winner, root);
    if (proof.winIn(proof.keyOf(root)) === winIn) return excerpt.with(proof.entriesUnder(proof.keyOf(root)));
    const draft = { position, plan: position.turn === ATTACKER ? step : { ...step, move: NO_STONE }, cited };
    const checker = new Checker(board);
    const entry = { ...draft, plies: checkClaim(checker, draft)?.plies ?? winIn, positions: checker.positions };
    return excerpt.with([...proof.citationsOf(entry).flatMap(({ key }) => proof.entriesUnder(key)), entry]);
  }

  /** `outer` takes the position's squares to the game's. */
  private enter(position: Position, outer = this.proof.symmetries[0]): Place | undefined {
    const winIn = this.proof.winIn(this.proof.keyOf(position));
    if (winIn === undefined) return undefined;
    const { entry, symmetry: inner } = this.proof.find(position)!;
    const place = {
      position: entry.position,
      symmetry: inner.map((cell) => imageOf(outer, cell)),
      cited: entry.cited,
      winIn,
    };
    if (position.turn === DEFENDER) {
      return { ...place, step: entry.plan === BY_FOURS ? { move: NO_STONE, answers: ALL_BY_FOURS } : entry.plan };
    }
    this.board.load(entry.position.stones);
    return this.spellOut(place, entry.plan);
  }

  /** Like the checker, it takes a five or a win by fours before the plan. The position is on the board. */
  private spellOut(place: Omit<Place, "step">, plan: Plan): Place | undefined {
    const { board, checker } = this;
    const five = board.five(ATTACKER);
    if (five) return { ...place, step: { move: board.gapOf(five), answers: ALL_BY_FOURS }, cited: [], winIn: 1 };
    const plies = checker.attack(BY_FOURS)?.plies ?? Infinity;
    if (plies <= place.winIn) return { ...place, step: checker.fours.find()!, cited: [], winIn: plies };
    return plan === BY_FOURS ? undefined : { ...place, step: plan };
  }

  private colorOf({ turn }: Position): Color {
    return this.board.colors[turn];
  }

  private cellOf(move: Move): Cell {
    return isPass(move) ? NO_STONE : cellAt(this.proof.settings, move);
  }
}
