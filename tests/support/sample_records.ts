import { Buffer } from "node:buffer";
import { formatPoints } from "../../lib/gomoku/coordinates.ts";
import { readRecord } from "../../lib/records/read.ts";

/** The game h8 i9 j10 in each format. */
export const SAMPLES = {
  sgf: "(;GM[4]SZ[15]PB[a\\]b];B[hh]C[x];W[ig](;B[jf];)(;B[aa]))",
  psq: "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\n10,6\nA.zip\nB.zip\n-1\n1,Renju\n",
  playOk: '[Black "A"]\n[GameType "61,15"]\n\n1. h8 i9 2. j10 white 3. -- 1-0\n',
  save: '{"version":1,"rows":15,"columns":15,"win":5,"rules":"house","moves":["h8","i9","j10"]}',
  yixin: "15\n15\n3\n7 7\n6 8\n5 9\n",
  moveList: "Club night, game 2\nH8;I9;J10",
};

/** One byte for each character, so that a test can spell out any encoding. */
export const bytesOf = (text) => Buffer.from(text, "latin1");
export const read = (content, options) => readRecord(Buffer.from(content), options);
export const movesOf = (content, options) => formatPoints(read(content, options).game.moves);
export const libraryOf = (nodes) => bytesOf(`\xffRenLib\xff\x03\x04${"\xff".repeat(10)}${nodes}`);

/** A record with one of everything, as Fives would write it but for the line ends. */
export const STUDY = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]PB[Ann]PW[Bo]EV[Cup]DT[2024-05-06]RE[W+R]GC[Final]" +
  "RO[3]ZZ[a][b]C[Start];B[hh]LB[ig:A]C[The center\\]\n天元](;W[ig]TE[1]TR[hh];B[jf]N[Name])(;W[aa]BM[2]))";
