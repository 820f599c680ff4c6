import { type Color, isPass, opponent, PASS } from "../../gomoku/board.ts";
import type { Notes, Property } from "../../gomoku/history/tree.ts";
import { quoted } from "../../text.ts";
import { checkValueCount, type GameParser, malformed, type ParsedRecord } from "../record.ts";
import { changesStones, type RecordedStone, RecordedTree } from "../recorded_tree.ts";
import { HEADER_PROPERTIES, parseHeader, sizeOf, wordingToKeep } from "./header.ts";
import { GIVEN_MOVE, notesOf, pointOf, pointsOf, UNPLAYED_PROPERTY } from "./notes.ts";
import { findGames, scanGame, type SgfProperty } from "./syntax.ts";

const SET_UP = [["AE", undefined], ["AB", "black"], ["AW", "white"]] as const;
const SET_UP_PROPERTIES = new Set(["AE", "AB", "AW", "PL"]);
const EMPTY_NODE: Notes = {};

/** By `GM`. Any other number may be Gomoku: programs give it several, Go's among them. */
const OTHER_GAMES: Readonly<Record<number, string>> = {
  2: "Othello",
  3: "chess",
  6: "backgammon",
  7: "xiangqi",
  8: "shogi",
  11: "Hex",
};

/** Gathers one game from its nodes. */
class GameBuilder {
  private readonly tree = new RecordedTree();
  private readonly header = new Map<string, string[]>();
  private readonly setup = new Map<number, RecordedStone>();
  private readonly setUpNodes: { index: number; notes: Notes }[] = [];
  private turn?: Color;
  private isMainLine = true;
  private hasPlayed = false;
  private unplayedFrom?: number;
  /** Who has resigned in place of a move, as Little Golem writes it. */
  private resigner?: Color;
  /** Without a size, [tt] may be the corner of a 20x20 board. */
  private ttIsPass = false;

  constructor(private readonly spend: (values: number) => void) {}

  add(all: SgfProperty[], parent: number, line: number): number {
    const { tree } = this;
    // Branches may come where the root should be.
    if (parent < 0 && tree.lines[0] > 0) parent = 0;
    this.isMainLine &&= parent < 0 || parent === tree.length - 1;
    const isPlainMove = all.length === 1 && all[0].length === 2 && (all[0][0] === "B" || all[0][0] === "W");
    let properties = this.isMainLine && !isPlainMove ? this.withoutHeader(all, line) : all;
    if (this.isMainLine && !this.hasPlayed) properties = this.withoutSetUp(properties, parent < 0, line);
    const { moves, rest } = this.movesAmong(properties, line);
    this.hasPlayed ||= moves.some((move) => !isPass(move));
    let notes = rest.length > 0 ? notesOf(rest, moves.length > 0, this.spend) : undefined;

    if (parent < 0) {
      const { properties, ...ofMove } = notes ?? {};
      [tree.notes[0], notes] = moves.length > 0 ? [properties && { properties }, ofMove] : [notes, undefined];
      tree.lines[0] = line;
      if (moves.length === 0) return 0;
      parent = 0;
    }
    if (parent < (this.setUpNodes.at(-1)?.index ?? 0) && !this.isMainLine) this.startElsewhere(parent);
    for (let rank = 0; rank < moves.length - 1; rank++) parent = tree.add(parent, moves[rank], undefined, line);
    return tree.add(parent, moves.at(-1), all.length === 0 ? EMPTY_NODE : notes, line);
  }

  private withoutHeader(properties: SgfProperty[], line: number): SgfProperty[] {
    return properties.filter((property) => {
      const [name] = property;
      if (name === UNPLAYED_PROPERTY) this.unplayedFrom ??= this.tree.length;
      else if (!HEADER_PROPERTIES.has(name) || this.header.has(name)) return true;
      this.header.set(name, property.slice(1));
      const other = name === "GM" && OTHER_GAMES[Number(property[1])];
      if (other) throw malformed(`It is a game of ${other}.`, line);
      if (name === "SZ") {
        const { rows = 20, columns = 20 } = sizeOf(property[1].trim(), line);
        this.ttIsPass = Math.max(rows, columns) <= 19;
      }
      return false;
    });
  }

  private withoutSetUp(properties: SgfProperty[], isRoot: boolean, line: number): SgfProperty[] {
    const own = properties.filter(([name]) => SET_UP_PROPERTIES.has(name));
    if (own.length === 0) return properties;
    const valuesOf = (wanted: string): string[] => own.flatMap(([name, ...values]) => name === wanted ? values : []);
    for (const [name, color] of SET_UP) {
      for (const value of new Set(valuesOf(name).filter((value) => value.trim() !== ""))) {
        const points = pointsOf(value);
        if (!points) throw malformed(`${quoted(value)} is not a point like [hh].`, line);
        this.spend(points.length - 1);
        for (const point of points) {
          const key = 64 * point.row + point.column;
          if (color && this.setup.has(key)) throw malformed(`The set-up has two stones on ${quoted(value)}.`, line);
          if (color) this.setup.set(key, { row: point.row, column: point.column, color, line });
          else this.setup.delete(key);
        }
      }
    }
    const [player] = valuesOf("PL");
    if (player !== undefined) this.turn = /^\s*[w2]/i.test(player) ? "white" : "black";
    const notes = { properties: own };
    if (changesStones(notes)) this.setUpNodes.push({ index: isRoot ? 0 : this.tree.length, notes });
    return properties.filter(([name]) => !SET_UP_PROPERTIES.has(name));
  }

  /** The next node leaves the main line before its set-up is complete. */
  private startElsewhere(parent: number): void {
    const earlier = this.setUpNodes.values().take(this.setUpNodes.findIndex(({ index }) => index > parent));
    const nodes = earlier.map(({ notes }) => notes).toArray();
    for (const { properties = [] } of nodes) for (const { length } of properties) this.spend(4 * length);
    this.tree.otherStarts.set(this.tree.length, nodes);
  }

  private movesAmong(properties: SgfProperty[], line: number): { moves: ParsedRecord["moves"]; rest: Property[] } {
    const moves = [];
    const rest: Property[] = [];
    for (const property of properties) {
      const name = property[0];
      const color = name === "B" ? "black" : name === "W" ? "white" : undefined;
      if (!color) rest.push(property);
      for (let rank = 1; color && rank < property.length; rank++) {
        const value = property[rank].trim();
        const point = value === "" || (value === "tt" && this.ttIsPass) ? PASS : pointOf(value);
        const spelling = !point || isPass(point) ? 0 : 1 + 64 * point.row + point.column;
        if (point) moves.push(this.tree.moveFor(2 * spelling + Number(name === "B"), () => ({ ...point, color })));
        else if (this.isMainLine && /^resigns?$/i.test(value)) this.resigner ??= color;
        else if (!this.isMainLine || this.unplayedFrom !== undefined) rest.push([name, value]);
        else throw malformed(`${quoted(value)} is not a point like [hh].`, line);
      }
    }
    return { moves, rest };
  }

  record(): ParsedRecord {
    const { tree, header, turn } = this;
    const valuesOf = (name: string): string[] => header.get(name) ?? [];
    const kept = wordingToKeep(valuesOf);
    if (kept.length > 0) tree.notes[0] = { ...tree.notes[0], properties: kept.concat(tree.notes[0]?.properties ?? []) };
    const moves = tree.mainMoves(this.unplayedFrom);
    // c-gomoku-cli says so of each stone that it has supplied.
    const givenMoves = tree.notes.slice(1, moves.length + 1).findLastIndex((notes) => notes?.comment === GIVEN_MOVE) +
      1;
    const stated = parseHeader(valuesOf, tree.lines[0]);
    return {
      ...stated,
      givenMoves: stated.givenMoves ?? (givenMoves || undefined),
      ...this.resigner && { result: opponent(this.resigner), reason: "resignation" },
      title: tree.notes[0]?.properties?.find(([name]) => name === "GN")?.[1],
      isFromTop: true,
      setup: [...this.setup.values()],
      turn,
      moves,
      tree,
    };
  }
}

export function* sgfGames(text: string): Generator<GameParser> {
  // A rectangle stands for many points, so a small file could otherwise fill the memory.
  let points = 0;
  for (const span of findGames(text)) {
    yield () => {
      const builder = new GameBuilder((count) => checkValueCount(points += count));
      scanGame(text, span, (properties, parent, line) => builder.add(properties, parent, line));
      return { ...builder.record(), share: span.end / text.length };
    };
  }
}
