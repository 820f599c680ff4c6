import { type Color, isPass, type Point, samePoint, type Stone, stoneAt } from "../../../gomoku/board.ts";
import { type Game, replay, stonesOf } from "../../../gomoku/game.ts";
import { setUpGame } from "../../../gomoku/setup.ts";
import { positionKey, symmetriesFor, turned } from "../../../gomoku/symmetry.ts";
import type { GameTree, MoveNode, TreeNode } from "../../../gomoku/tree.ts";
import { describeSettings } from "../../../gomoku/wording.ts";
import { idOf, pack, type Puzzle } from "./row.ts";
import type { Proof, Verdict } from "./verdict.ts";

/** A study as a repertoire: each of its lines is a puzzle, in which Fives plays the other side. */

const MOST_LINES = 2000;

/** The lines in which a color has moves to know. `turnOf` gives a number by which each is turned and mirrored. */
export function repertoireOf(
  trees: readonly GameTree[],
  color: Color,
  origin: string,
  turnOf: (id: string) => number,
): Puzzle[] {
  const isDrilled = ({ move, judgment }: MoveNode): boolean =>
    !isPass(move) && (move.color !== color || !judgment?.includes("bad"));
  const childrenOf = ({ children }: TreeNode): MoveNode[] => children.filter(isDrilled);
  const lines = new Map<string, Puzzle>();
  for (const { start, root } of trees) {
    for (const pending: TreeNode[][] = [[root]]; pending.length > 0 && lines.size < MOST_LINES;) {
      const path = pending.pop()!;
      const children = childrenOf(path.at(-1)!);
      const isLast = (path.at(-1) as MoveNode).move?.color === color &&
        children.every((child) => childrenOf(child).length === 0);
      if (!isLast) pending.push(...children.toReversed().map((child) => [...path, child]));
      else {
        const puzzle = lineOf(start, path, color, origin, turnOf);
        lines.set(puzzle.id, puzzle);
      }
    }
  }
  return [...lines.values()];
}

function lineOf(
  start: Game,
  path: readonly TreeNode[],
  color: Color,
  origin: string,
  turnOf: (id: string) => number,
): Puzzle {
  const { settings } = start;
  const moves = path.slice(1).map((node) => (node as MoveNode).move as Stone);
  const id = `line-${idOf(`${describeSettings(settings)} ${pack(start.setup)} ${pack(moves)}`)}`;
  const symmetries = symmetriesFor(settings);
  const lay = <Item extends Point>(point: Item): Item => ({
    ...point,
    ...turned(point, symmetries[turnOf(id) % symmetries.length], settings),
  });
  const first = moves.findIndex((move) => move.color === color);
  const isKnown = (game: Game): boolean => {
    const count = game.moves.length - 1;
    const before = replay(start, moves.slice(0, count)).game;
    return path[count].children.some(({ move, judgment }) =>
      !judgment?.includes("bad") && positionKey(replay(before, [move]).game) === positionKey(game)
    );
  };
  return {
    ...{
      id,
      theme: "threats",
      rating: 0,
      winIn: moves.length - first,
      rules: settings.rules,
      source: "repertoire",
      origin,
      isKnown,
    },
    line: moves.slice(first).map(lay),
    game: () =>
      replay(setUpGame(settings, start.setup.map(lay), start.turn) as Game, moves.slice(0, first).map(lay)).game,
  };
}

/** Whether the last move is the line's, or one that the position's symmetry makes equal to it. */
export function judgeLine({ isKnown }: Puzzle, game: Game, { line }: Proof): Verdict {
  const [{ settings, board }, move] = [game, game.moves.at(-1)!];
  const stones = stonesOf(game).filter((stone) => !samePoint(stone, move));
  const way = symmetriesFor(settings).find((symmetry) =>
    samePoint(turned(line[0], symmetry, settings), move) &&
    stones.every((stone) => {
      const image = turned(stone, symmetry, settings);
      return stoneAt(board, image) === stone.color && !samePoint(image, move);
    })
  );
  if (way === undefined) return { kind: isKnown!(game) ? "other-line" : "strays" };
  const [reply, ...rest] = line.slice(1).map((point) => turned(point, way, settings));
  return reply ? { kind: "follows", reply, proof: { line: rest, winIn: null } } : { kind: "completes" };
}
