/** Turns a stored game to lie as the asker's board does. */
import { isPass, type Point } from "../../gomoku/board.ts";
import { type Game, historyOf, stonesOf } from "../../gomoku/game.ts";
import { setUpGame } from "../../gomoku/setup.ts";
import type { GameTree } from "../../gomoku/tree.ts";
import { inverseOf, PositionHasher, type PositionKey, type Symmetry, turned } from "./position_key.ts";

/** The symmetries that lay the game in the standard way where it reaches the position; none if it never does. */
function symmetriesAt(game: Game, { high, low }: PositionKey): readonly Symmetry[] {
  const hasher = new PositionHasher(game.settings, game.setup);
  for (const move of [...historyOf(game), undefined]) {
    const key = hasher.keyOf(move?.color ?? game.turn);
    if (key.high === high && key.low === low) return key.symmetries;
    if (move && !isPass(move)) hasher.add(move);
  }
  return [];
}

/** A copy of plain data in which every point is moved, be it a stone, a label or an offer. It does not recurse. */
function withPointsMoved<Data extends object>(data: Data, move: (point: Point) => Point): Data {
  const top = { data };
  const pending: object[] = [top];
  for (let copy; (copy = pending.pop() as Record<string, unknown> | undefined);) {
    if ("row" in copy && "column" in copy) Object.assign(copy, move(copy as unknown as Point));
    for (const [name, value] of Object.entries(copy)) {
      if (value && typeof value === "object") {
        pending.push(copy[name] = Array.isArray(value) ? [...value] : { ...value });
      }
    }
  }
  return top.data;
}

/** `game` is the end of the tree's main line. */
export function layLike(position: Game, tree: GameTree, game: Game): GameTree {
  const { settings, setup, turn } = tree.start;
  const wanted = new PositionHasher(settings, stonesOf(position)).keyOf(position.turn);
  const found = symmetriesAt(game, wanted);
  if (found.length === 0 || found.some((symmetry) => wanted.symmetries.includes(symmetry))) return tree;
  const move = (point: Point): Point =>
    turned(turned(point, found[0], settings), inverseOf(wanted.symmetries[0]), settings);
  // An even side has no middle line, so a turned opening would not begin where its rule says.
  const { opening: _, ...withoutOpening } = tree.header;
  const header = settings.rows % 2 === 1 && settings.columns % 2 === 1 ? tree.header : withoutOpening;
  const start = setUpGame(settings, withPointsMoved(setup, move), turn) as Game;
  return { ...withPointsMoved({ header, root: tree.root }, move), start };
}
