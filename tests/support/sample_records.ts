import { Buffer } from "node:buffer";
import { formatPoints } from "../../lib/gomoku/coordinates.ts";
import { readRecord } from "../../lib/records/read.ts";

/** The game h8 i9 j10 in each format. */
export const SAMPLES = {
  sgf: "(;GM[4]SZ[15]PB[a\\]b];B[hh]C[x];W[ig](;B[jf];)(;B[aa]))",
  psq: "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\n10,6\nA.zip\nB.zip\n-1\n1,Renju\n",
  playOk: '[Black "A"]\n[GameType "61,15"]\n\n1. h8 i9 2. j10 white 3. -- 1-0\n',
  save: '{"version":1,"rows":15,"columns":15,"win":5,"rules":"house","moves":["h8","i9","j10"]}',
  moveList: "Club night, game 2\nH8;I9;J10",
};

/** One byte for each character, so that a test can spell out any encoding. */
export const bytesOf = (text) => Buffer.from(text, "latin1");
export const read = (content, options) => readRecord(Buffer.from(content), options);
export const movesOf = (content, options) => formatPoints(read(content, options).game.moves);
