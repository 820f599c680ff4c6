import type { Analysis } from "../../../gomoku/advisor.ts";
import { type Color, isPass, opponent, type Point, samePoint, stonesAmong } from "../../../gomoku/board.ts";
import { type Game, hasJustPassed, historyOf, play, replay, rewind } from "../../../gomoku/game.ts";
import { Guide, type Place } from "../../../gomoku/proof/guide.ts";
import type { Proof } from "../../../gomoku/proof/proof.ts";
import { RULE_SETS } from "../../../gomoku/rules/rule_sets.ts";
import { survey } from "../../../gomoku/survey.ts";
import type { Database } from "../../../host/host.ts";
import type { Claim } from "../../../records/rapfi/claim.ts";
import type { Step } from "../../../store/batches.ts";
import { AMONG } from "../../../store/schema.ts";
import { nodesOfLine, type Remark } from "../model/book.ts";
import { addFact, FACTS, formatClaim, startFact } from "./facts.ts";
import { BookPosition, keysAfter, NO_CELL } from "./position.ts";
import {
  childrenOf,
  link,
  type OwnResult,
  parentsOf,
  passUp,
  putResult,
  removeValue,
  unsearched,
  worthFor,
} from "./values.ts";

/** Writes what a search or a proof has found. Each function works within a transaction. */

/** A result passes up through so many of the moves that led to its position. */
const MOST_LINKED = 400;
const LONGEST_LINE = 30;

const blackOf = (color: Color, chance: number): number => Number((color === "black" ? chance : 1 - chance).toFixed(4));

/** Makes the moves of a game a way to its position, and gives that with the keys to pass up from. */
function linkPath(database: Database, game: Game): { position: BookPosition; keys: number[] } {
  const history = historyOf(game);
  const [earlier, later] = [history.slice(0, -MOST_LINKED), history.slice(-MOST_LINKED)];
  const position = new BookPosition(
    game.settings,
    [...game.setup, ...stonesAmong(earlier)],
    later[0]?.color ?? game.turn,
  );
  const keys: number[] = [];
  if (position.stones.length <= MOST_LINKED) addFact(database, startFact(rewind(game, earlier.length)));
  for (const [index, move] of later.entries()) {
    const [{ key, turn }, cell] = [position, position.cellOf(move)];
    position.play(move, later[index + 1]?.color ?? game.turn);
    // No value passes through a pass, so the graph has no circle.
    if (isPass(move)) addFact(database, { key, kind: FACTS.move, cell, text: "" });
    else if (link(database, key, cell, position.key)) {
      for (const result of [unsearched(key, turn), unsearched(position.key, position.turn)]) {
        putResult(database, result);
      }
      keys.unshift(key);
    }
  }
  return { position, keys };
}

/** The block of a four, where that is the only move that does not lose at once. */
function onlyMove(game: Game): Point | undefined {
  const { needsOpenEnd } = RULE_SETS[game.settings.rules][opponent(game.turn)];
  const [five, other] = needsOpenEnd ? [] : survey({ ...game, turn: opponent(game.turn) }).winning;
  return five && !other && survey(game).winning.length === 0 ? five : undefined;
}

export function recordAnalysis(database: Database, game: Game, analysis: Analysis, isPartial: boolean): void {
  const lines = analysis.lines.filter(({ line }) => line.length > 0);
  // After a pass another one draws, which the stones do not show.
  if (game.outcome || hasJustPassed(game) || lines.length === 0) return;
  const { position, keys } = linkPath(database, game);
  const { key, turn } = position;
  const [nodes, depth] = [nodesOfLine(analysis), Math.max(0, analysis.depth - 1)];
  const listed = lines.map(({ line: [point, ...rest], chance, winIn }) => {
    const [cell, { turn: next, outcome }] = [position.cellOf(point), replay(game, [point]).game];
    position.play({ ...point, color: turn }, outcome ? opponent(turn) : next);
    const [child, line] = [position.key, position.cellsOf(rest.slice(0, LONGEST_LINE))];
    const own_plies = outcome === turn ? 0 : winIn === null ? null : Math.max(1, Math.abs(winIn) - 1);
    const own_black = blackOf(turn, outcome ? outcome === turn ? 1 : 0.5 : chance);
    putResult(database, { ...unsearched(child, position.turn), nodes, depth, line, own_black, own_plies });
    position.takeBack();
    link(database, key, cell, child);
    return child;
  });
  const block = !isPartial && onlyMove(game);
  const isDeepest = putResult(
    database,
    isPartial ? unsearched(key, turn) : {
      ...unsearched(key, turn),
      nodes: analysis.nodes,
      depth: analysis.depth,
      is_searched: 1,
      is_forced: Number(Boolean(block) && lines.some(({ line }) => samePoint(line[0], block as Point))),
      line: position.cellsOf(analysis.line.slice(0, LONGEST_LINE)),
      own_black: blackOf(turn, analysis.chance),
      own_plies: analysis.winIn && Math.abs(analysis.winIn),
    },
  );
  if (isDeepest && !isPartial) dropOutdated(database, position, listed, nodes, lines.at(-1)!.chance);
  linkTranspositions(database, game, position);
  passUp(database, [...listed, key, ...keys]);
}

/** A move that only a shallower search has put above the ones that are listed now was wrongly put there. */
function dropOutdated(
  database: Database,
  { key, turn }: BookPosition,
  listed: readonly number[],
  nodes: number,
  floor: number,
): void {
  for (const child of childrenOf(database, key)) {
    const isEstimate = !child.is_searched && child.plies === null && child.nodes < nodes && !listed.includes(child.key);
    if (!isEstimate || (worthFor(turn, child).chance ?? 0) <= floor || parentsOf(database, child.key).length > 1) {
      continue;
    }
    if (childrenOf(database, child.key).length === 0) removeValue(database, child.key);
    else {database.run("UPDATE book_values SET own_black = NULL, nodes = 0, line = '' WHERE key = ?", child.key),
        passUp(database, [child.key]);}
  }
}

function linkTranspositions(database: Database, game: Game, position: BookPosition): void {
  const cells = new Map(Array.from(keysAfter(position), ([cell, key]) => [key, cell]));
  for (
    const { key } of database.rows<{ key: number }>(
      `SELECT key FROM book_values WHERE key ${AMONG}`,
      `[${[...cells.keys()]}]`,
    )
  ) {
    if (play(game, position.pointsOf(cells.get(key)!)[0]).ok) link(database, position.key, cells.get(key)!, key);
  }
}

/** The positions of a proof from a game's on, the nearest first. */
export function* provingSteps(proof: Proof, start: Game, most: number): Generator<Step> {
  const guide = new Guide(proof);
  const first = guide.placeOf(start);
  const queue: [Game, Place][] = first ? [[start, first]] : [];
  const seen = new Set<number>();
  const resultOf = (position: BookPosition, plies: number): OwnResult => (
    { ...unsearched(position.key, position.turn), own_black: Number(proof.winner === "black"), own_plies: plies }
  );
  if (first) yield (database) => passUp(database, linkPath(database, start).keys);
  for (const [game, place] of queue) {
    const position = BookPosition.of(game);
    if (seen.size >= most) return;
    if (seen.has(position.key)) continue;
    seen.add(position.key);
    const own = resultOf(position, place.winIn);
    const { moves, other } = guide.movesAt(place);
    const children = stonesAmong([...moves, ...other ? [other] : []]).flatMap((move) => {
      const [after, next, cell] = [replay(game, [move]).game, guide.after(place, move), position.cellOf(move)];
      if (after.outcome ? after.outcome !== proof.winner : !next || after.turn === game.turn) return [];
      if (next && !after.outcome) queue.push([after, next]);
      position.play(move);
      const result = resultOf(position, after.outcome ? 0 : next!.winIn);
      position.takeBack();
      return [{ cell, result }];
    });
    yield (database) => {
      for (const { cell, result } of children) putResult(database, result), link(database, own.key, cell, result.key);
      putResult(database, own);
      passUp(database, [...children.map(({ result }) => result.key), own.key]);
    };
  }
}

export function recordRemark(database: Database, game: Game, remark: Remark): void {
  const { position, keys } = linkPath(database, game);
  const { key } = position;
  const { text, point, engine } = "claim" in remark
    ? { text: formatClaim(remark.claim) } as Exclude<Remark, { claim: Claim }>
    : remark;
  const kind = "claim" in remark ? FACTS.claim : engine ? FACTS.engine : point ? FACTS.move : FACTS.comment;
  const [cell, prefix] = [point ? position.cellOf(point) : NO_CELL, engine ? `${engine}\n` : ""];
  database.run(
    "DELETE FROM book_facts WHERE key = ? AND kind = ? AND cell = ? AND instr(text, ?) = 1",
    key,
    kind,
    cell,
    prefix,
  );
  if (text !== "" || point) addFact(database, { key, kind, cell, text: prefix + text });
  passUp(database, keys);
}
