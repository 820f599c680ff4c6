/** Goes through all that the book has below a position, to write it out or to forget it. */
import { Failure } from "../../../failure.ts";
import { type Color, isPass, type Move, PASS, samePoint } from "../../../gomoku/board.ts";
import { type Game, historyOf, rewind } from "../../../gomoku/game.ts";
import type { GameTree, Label, MoveNode, TreeNode } from "../../../gomoku/history/tree.ts";
import type { Database } from "../../../host/host.ts";
import type { FileContent, SaveFormat } from "../../../records/formats.ts";
import { claimOf, describeClaim } from "../../../records/rapfi/claim.ts";
import { checkFitsDatabase, PositionWriter } from "../../../records/rapfi/database.ts";
import { formatLibrary } from "../../../records/renlib/writer.ts";
import { formatSgf } from "../../../records/sgf/writer.ts";
import { type Watch } from "../../../session/timers.ts";
import { pacer } from "../../../turns.ts";
import { plural } from "../../../text.ts";
import { STUDY_IS_LIVE } from "../../study/store/rows.ts";
import { rankOf, shortWorth } from "../model/book.ts";
import { claimIn, type Fact, FACTS, factsAt, textsOf } from "./facts.ts";
import { BookPosition, NO_CELL, PASS_CELL } from "./position.ts";
import { childrenOf, valueAt, type ValueRow, worthFor } from "./values.ts";

/** All of them are in memory at once. */
const MOST_POSITIONS = 6_000_000;

/** It is good only until the next is asked for. */
export interface BookVisit {
  readonly position: BookPosition;
  /** How far below the start it is, and the last move. */
  readonly depth: number;
  readonly move?: Move;
  /** It has been met already by another way, and nothing is said of it again. */
  readonly isRepeat: boolean;
  readonly facts: readonly Fact[];
  readonly row?: ValueRow;
  readonly children: readonly (ValueRow & { readonly cell: number })[];
}

export function* walk(database: Database, start: Game, seen = new Set<number>()): Generator<BookVisit> {
  const position = BookPosition.of(start);
  const pending: { move?: Move; turn?: Color }[][] = [[{}]];
  while (pending.length > 0) {
    const next = pending.at(-1)!.pop();
    if (!next) {
      if (pending.pop() && pending.length > 1) position.takeBack();
      continue;
    }
    const { move } = next;
    if (move) position.play(move, next.turn);
    const { key, turn: color } = position;
    const isRepeat = seen.has(key);
    if (seen.add(key).size > MOST_POSITIONS) {
      throw new Failure(
        "outside",
        "Over six million positions follow this one, which is the limit. Take a branch at a time.",
      );
    }
    const [facts, row] = isRepeat ? [[]] : [factsAt(database, key), valueAt(database, key)];
    const children = row
      ? childrenOf(database, key).sort((first, second) =>
        rankOf(worthFor(color, second, 1)) - rankOf(worthFor(color, first, 1))
      )
      : [];
    yield { position, depth: pending.length - 1, move, isRepeat, facts, row, children };
    const turns = new Map(children.map(({ cell, turn }) => [cell, turn]));
    const cells = new Set([
      ...turns.keys(),
      ...facts.filter(({ kind }) => kind === FACTS.move).map(({ cell }) => cell),
    ]);
    const moves = [...cells].map((cell) => ({
      move: { ...cell === PASS_CELL ? PASS : position.pointsOf(cell)[0], color },
      turn: turns.get(cell),
    }));
    pending.push(moves.filter(({ move }) => isPass(move) || position.isFree(move)).reverse());
  }
}

/** The comment and the labels of a position, the notes of studies included. */
function notesOf(
  database: Database,
  { position, facts, isRepeat }: BookVisit,
  hasStudies: boolean,
): { comment: string; labels: Label[] } {
  const query =
    `SELECT cell, text FROM study_notes JOIN studies ON studies.uid = study WHERE key = ? AND NOT is_offline_only AND ${STUDY_IS_LIVE}`;
  const studied = hasStudies && !isRepeat ? database.rows<Pick<Fact, "cell" | "text">>(query, position.key) : [];
  const all = [
    ...facts,
    ...studied.map((note) => ({ ...note, kind: note.cell === NO_CELL ? FACTS.comment : FACTS.move })),
  ];
  const cells = new Set(
    all.filter(({ kind, cell, text }) => kind === FACTS.move && cell >= 0 && text).map(({ cell }) => cell),
  );
  return {
    comment: textsOf(all, FACTS.comment).join("\n\n"),
    labels: Array.from(
      cells,
      (cell) => ({ ...position.pointsOf(cell)[0], text: textsOf(all, FACTS.move, cell).join("/") }),
    ),
  };
}

type Grown = { -readonly [Name in keyof MoveNode]?: MoveNode[Name] } & { children: Grown[] };

export async function exportBook(
  database: Database,
  starts: readonly Game[],
  format: SaveFormat,
  { signal, onProgress }: Partial<Watch> = {},
): Promise<FileContent & { positions: number }> {
  const [seen, pause, writer] = [new Set<number>(), pacer(), new PositionWriter()];
  const hasStudies = database.rows("SELECT 1 FROM study_notes LIMIT 1").length > 0;
  const trees: GameTree[] = [];
  for (const start of starts) {
    if (format === "db") checkFitsDatabase(start.settings);
    const path: Grown[] = [];
    for (const visit of walk(database, start, seen)) {
      const { position, position: { turn }, depth, move, isRepeat, row, children } = visit;
      const { comment, labels } = notesOf(database, visit, hasStudies);
      const claim = claimIn(visit.facts);
      if (format !== "db") {
        // Where a move has no label, its value stands in.
        const values = children.filter(({ cell, black }) =>
          black !== null && !labels.some((label) => position.cellOf(label) === cell)
        )
          .map((child) => ({ ...position.pointsOf(child.cell)[0], text: shortWorth(worthFor(turn, child, 1)) }));
        path[depth] = {
          move,
          children: [],
          ...comment && { comment },
          ...labels.length + values.length > 0 && { labels: [...labels, ...values] },
        };
        const [parent, said] = [path[depth - 1], claim && describeClaim(claim)];
        if (said && parent && !isPass(move) && !parent.labels?.some((label) => samePoint(label, move!))) {
          parent.labels = [...parent.labels ?? [], { row: move!.row, column: move!.column, text: said }];
        }
        parent?.children.push(path[depth]);
      } else if (!isRepeat) {
        writer.add({
          ...position,
          turn,
          comment,
          labels,
          claim: claimOf(row && { ...row, ...worthFor(turn, row) }, claim),
        });
      }
      if (await pause()) onProgress?.(0, plural(seen.size, "position"));
      if (signal?.aborted) throw new Failure("usage", "The export was stopped, and nothing was written.");
    }
    if (format === "db" || (trees.length > 0 && path[0].children.length === 0 && !path[0].comment)) continue;
    const root = historyOf(start).reduceRight(
      (node: TreeNode, move): TreeNode => ({ children: [{ ...node, move }] }),
      path[0] as TreeNode,
    );
    trees.push({ header: {}, start: rewind(start, 0), root });
  }
  const positions = seen.size;
  if (format === "db") return { content: writer.finish(), warnings: [], positions };
  if (format === "sgf") return { content: trees.map(formatSgf).join(""), warnings: [], positions };
  const { content, warnings } = formatLibrary(trees[0]);
  const rest = `A RenLib library has one start, so ${
    plural(trees.length - 1, "other")
  } are left out. Use .sgf or .db for them.`;
  return { content, warnings: [...warnings, ...trees.length > 1 ? [rest] : []], positions };
}
