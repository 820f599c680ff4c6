/** Large files, both lifelike and hostile, for timing the readers. */
import { Random } from "../lib/random.ts";
import { FLAGS, HAS_LABEL, HEADER_LENGTH, SIGNATURE } from "../lib/records/renlib/format.ts";

const HEADER = [...SIGNATURE, 3, 4, ...new Array(HEADER_LENGTH - SIGNATURE.length - 2).fill(0xff)];
const DEEPEST = 24;

/**
 * A library of random lines in the middle 9x9, up to 24 moves long, with a comment on one node in fifty, and if asked
 * a label on each.
 */
export function randomLibrary(nodes: number, { seed = 1, isLabelled = false } = {}): Uint8Array {
  const random = new Random(seed);
  const comment = new TextEncoder().encode("Black is better here.\0");
  const bytes = new Uint8Array(1000 + (isLabelled ? 8 : 4) * nodes);
  let length = 0;
  const put = (...values: number[]): void => values.forEach((value) => bytes[length++] = value);
  put(...HEADER, 0, 0);
  const taken = new Set<number>();
  const branches = (size: number): void => {
    const count = Math.min(size, taken.size === DEEPEST - 1 ? size : size < 8 ? 1 : 2 + random.below(3));
    const used = new Set<number>();
    for (let rank = 0; rank < count; rank++) {
      const share = Math.floor((size + rank) / count);
      let point;
      do point = 16 * (3 + random.below(9)) + 4 + random.below(9); while (taken.has(point) || used.has(point));
      const hasComment = random.below(50) === 0;
      const flags = (rank < count - 1 ? FLAGS.hasSibling : 0) | (share === 1 ? FLAGS.isLeaf : 0);
      put(point, flags | (hasComment ? FLAGS.comment : 0) | (isLabelled ? FLAGS.extension : 0));
      if (isLabelled) put(0, HAS_LABEL);
      if (hasComment) put(...comment);
      if (isLabelled) put(97 + rank % 26, 0);
      used.add(point);
      taken.add(point);
      branches(share - 1);
      taken.delete(point);
    }
  };
  branches(nodes);
  return bytes.slice(0, length);
}

const LIBRARY = String.fromCharCode(...HEADER);
const PSQ = "Piskvorky 15x15, 0:0, 0\n";
const SAVE = '{"version":1,"rows":15,"columns":15,"win":5,"rules":"freestyle",';

/** Each is a start, a piece to repeat and an end, with a byte for each character. */
export const HOSTILE_SHAPES: Readonly<Record<string, readonly [start: string, piece: string, end?: string]>> = {
  "sgf: empty nodes": ["(", ";", ")"],
  "sgf: open brackets": ["", "(;"],
  "sgf: tiny games": ["", "(;)"],
  "sgf: branches": ["(;SZ[15]", "(;B[hh])", ")"],
  "sgf: illegal branches": ["(;SZ[15];B[hh](;W[aa])", "(;W[hh])", ")"],
  "sgf: one move again and again": ["(;SZ[15]", ";B[hh]", ")"],
  "sgf: passes": ["(;SZ[15]", ";B[];W[]", ")"],
  "sgf: comment nodes": ["(;SZ[15]", ";C[a]", ")"],
  "sgf: comments in one node": ["(;SZ[15]", "C[a]", ")"],
  "sgf: rectangles": ["(;SZ[52]TR", "[aa:ZZ]", ")"],
  "sgf: set-up nodes": ["(;SZ[52]", ";AB[aa:ZZ];AE[aa:ZZ]", ")"],
  "sgf: escapes": ["(;C[", "\\]", "])"],
  "sgf: unknown values": ["(;ZZ", "[]", ")"],
  "sgf: a long name": ["(;", "A", "[])"],
  "sgf: spaces": ["(;", " ", "B[hh])"],
  "sgf: a long player": ["(;CA[gbk]PB[", "\xcc\xec ", "])"],
  "psq: tabs": [`${PSQ}2,2`, "\t", "word"],
  "psq: commas": [`${PSQ}2,2,0\nname`, ",", "x"],
  "psq: moves": [PSQ, "1,1\n"],
  "psq: headers": ["", PSQ],
  "psq: names": [`${PSQ}1,1\n`, "a\n"],
  "rec: moves": ["A\nB\n", "1,1\n"],
  "sav: moves": ["15\n15\n3\n", "1 1\n"],
  "list: moves": ["", "h8 "],
  "list: joined moves": ["", "h8"],
  "list: passes": ["h8 ", "pass "],
  "list: titles": ["", "a\n"],
  "list: words": ["", "ab "],
  "list: numbers": ["h8 ", "1. "],
  "list: digits": ["", "1"],
  "list: line ends": ["", "\r", "h8"],
  "list: spaces": ["{", " ", "h8"],
  "list: smileys": ["", "(  "],
  "list: tags": ["", '[A "b"]\n'],
  "list: games": ["", '[A "b"]\nh8\n'],
  "list: quotes": ['[A "', '" '],
  "save: nesting": ['{"a":', "["],
  "save: moves": [`${SAVE}"moves":[`, '"h8",', '"h8"]}'],
  "save: nodes": [`${SAVE}"moves":[],"nodes":[`, "{},", "{}]}"],
  "lib: one line": [LIBRARY, "\x78\0"],
  "lib: siblings": [LIBRARY, "\x78\xc0"],
  "lib: forks": [LIBRARY, "\x78\x80"],
  "lib: passes": [LIBRARY, "\0\0"],
  "lib: comments": [LIBRARY, "\x78\xc8a\0"],
  "lib: old comments": [LIBRARY, "\x78\xe0a\xe1"],
  "lib: labels": [LIBRARY, "\x78\xc3\0\x01a\0"],
  "lib: an endless comment": [`${LIBRARY}\x78\x20`, "a"],
  "zeros": ["", "\0"],
};

export function hostileFile(shape: string, size: number): Uint8Array {
  const [start, piece, end] = [0, 1, 2]
    .map((part) => Uint8Array.from(HOSTILE_SHAPES[shape][part] ?? "", (character) => character.charCodeAt(0)));
  const length = Math.floor((size - start.length - end.length) / piece.length) * piece.length;
  const bytes = new Uint8Array(start.length + length + end.length);
  const middle = bytes.subarray(start.length, start.length + length);
  middle.set(piece);
  for (let filled = piece.length; filled < length; filled *= 2) middle.copyWithin(filled, 0, filled);
  bytes.set(start);
  bytes.set(end, start.length + length);
  return bytes;
}
