import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import fc from "npm:fast-check@4.3.0";
import { Failure } from "../../lib/failure.ts";
import { formatPoints } from "../../lib/gomoku/coordinates.ts";
import { treeOf } from "../../lib/gomoku/tree.ts";
import { Random } from "../../lib/random.ts";
import { readRecord } from "../../lib/records/read.ts";
import { FORMATS, writeRecord } from "../../lib/records/write.ts";
import { after, crowdedGame, names, setUp, VARIED_SETTINGS } from "../support/games.ts";

const read = (text, options) => readRecord(Buffer.from(text), options);
const movesOf = (text, options) => formatPoints(read(text, options).game.moves);
const SAMPLES = [
  "(;GM[4]SZ[15]PB[a\\]b];B[hh]C[x];W[ig](;B[jf];)(;B[aa]))",
  "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\n10,6\nA.zip\nB.zip\n-1\n1,Renju\n",
  '[Black "A"]\n[GameType "61,15"]\n\n1. h8 i9 2. j10 white 3. -- 1-0\n',
  '{"version":1,"rows":15,"columns":15,"win":5,"rules":"house","moves":["h8","i9","j10"]}',
  "Club night, game 2\nH8;I9;J10",
];

Deno.test("R-1 every format is told from its content, in any encoding and line ending", () => {
  for (const sample of SAMPLES) {
    const windows = `\n${sample.replaceAll("\n", "\r\n\r\n")}`;
    const wide = Buffer.from(`\ufeff${windows}`, "utf16le");
    for (
      const bytes of [
        sample,
        `\ufeff${windows}`,
        sample.replaceAll("\n", "\r"),
        wide,
        Buffer.from(wide).swap16(),
        wide.subarray(2),
      ]
    ) {
      assert.equal(movesOf(bytes), "h8 i9 j10", sample);
    }
  }
  assert.throws(() => read(Buffer.from("(;CA[gb2312]PB[caf\xe9];B[hh];W[ig]C[x])", "latin1")), /another charset/);
  assert.equal(read(Buffer.from("(;CA[gb2312]PB[\xcc\xec];B[hh])", "latin1")).tree.header.names.black, "天");
  for (
    const list of ["h8i9j10", "1.h8 2.i9 3.j10", "1 h8\n2 i9\n3 j10", "h8_i9_j10", "H8, I9, J10", "Moves: h8-i9-j10"]
  ) {
    assert.equal(movesOf(list), "h8 i9 j10", list);
  }
});

Deno.test("R-2 set-up stones, sizes, later games, variations and guesses are read or reported", () => {
  const { game } = read("(;SZ[9:5]RU[1]AB[aa:ba]AW[ie][ce];AE[ce]PL[W])");
  assert.deepEqual([game.settings, names(game.setup), game.turn], [
    { rows: 5, columns: 9, win: 5, rules: "standard" },
    "a5 b5 i1",
    "white",
  ]);
  assert.equal(movesOf("(;B[aa])(;B[tt])", { game: 2 }), "t1");
  assert.equal(movesOf(SAMPLES[2] + SAMPLES[2].replace("h8", "a1"), { game: 2 }), "a1 i9 j10");
  assert.match(read(SAMPLES[0] + SAMPLES[0]).notes.join(), /2 games.*1 variation.*freestyle/);
  assert.deepEqual(["o15", "p1", "a20"].map((list) => read(list).game.settings.rows), [15, 19, 20]);
  assert.equal(read("a1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1 h8").game.settings.rules, "standard");
  assert.equal(movesOf(SAMPLES[0], { overrides: { rows: 19, columns: 19 } }), "h8 i9 j10");
});

Deno.test("R-3 a bad record is refused with its line or move", () => {
  const wrongs = [
    ["h8 i9\nj10 zz k11", /Line 2.*zz/],
    ["h8 i9 oops j10\nk11", /Line 1.*oops/],
    ["h8 i9 h8", /Move 3.*taken/],
    ["(;SZ[9]\n;B[zz])", /Line 2: Move 1.*off/],
    ["(;B[aa];B[bb])", /Move 2.*out of turn/],
    ["(;B[aa];AB[bb])", /after move 1/],
    ["(;B[aa]", /no closing/],
    ["(;B[aa", /no closing/],
    ["(;RU[renju];B[fh];W[aa];B[gh];W[ca];B[hg];W[ea];B[hf];W[ga];B[hh])", /Move 9.*three-three/],
    ["Piskvorky 15x15, 0:0, 0\n1,1,0\n2,x,0\n3,3,0\n", /Line 3/],
    [SAMPLES[1].replace("Renju", "Caro"), /Caro/],
    [SAMPLES[3].replace('"version":1', '"version":2'), /newer/],
    [SAMPLES[3].replace('"i9"', "9"), /Move 2/],
    ["(;".repeat(10_001), /10000 deep/],
    [Buffer.alloc(17 << 20), /16 MB/],
  ];
  for (const [text, message] of wrongs) {
    assert.throws(() => read(text), (error) => error instanceof Failure && message.test(error.message), `${message}`);
  }
});

Deno.test("R-4 every writer round-trips, and warns of what it cannot hold", () => {
  const property = fc.property(
    fc.constantFrom(...VARIED_SETTINGS),
    fc.constantFrom(...FORMATS),
    fc.nat(),
    (settings, format, seed) => {
      const game = [...crowdedGame(settings, new Random(seed), 2 + seed % 40)].at(-1);
      const { text, warnings } = writeRecord(treeOf(game), format);
      assert.deepEqual(read(text, { overrides: warnings.length > 0 ? settings : {} }).game, game);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 300 });
  const game = setUp("a1 b2 c3", "d4", {}, "white");
  for (const format of ["sgf", "json"]) assert.deepEqual(read(writeRecord(treeOf(game), format).text).game, game);
  assert.throws(() => writeRecord(treeOf(game), "psq"), /Use sgf or json/);
  assert.throws(() => writeRecord(treeOf(after("", { rows: 53 })), "sgf"), /52/);
});

Deno.test("R-5 a mutated record is read or refused, and never crashes its reader", () => {
  const random = new Random(5);
  for (let run = 0; run < 6000; run++) {
    const bytes = [...Buffer.from(random.pick(SAMPLES))];
    for (let edits = 1 + random.below(4); edits > 0; edits--) {
      bytes.splice(
        random.below(bytes.length),
        random.below(3),
        ...Array.from({ length: random.below(3) }, () => random.pick([random.below(256), random.pick(bytes) ?? 0])),
      );
    }
    try {
      assert(read(bytes).game.settings.rows >= 3);
    } catch (error) {
      assert(error instanceof Failure && !/\p{Cc}/u.test(error.message), `${Buffer.from(bytes)}: ${error.stack}`);
    }
  }
});

Deno.test("R-6 names stay text", () => {
  assert.equal(read("(;PB[A\x1b[31m\x07\u009b\u202eB];B[hh])").tree.header.names.black, "A[31mB");
  const black = "a]b\\c;W[aa]";
  assert.equal(read(writeRecord(treeOf(after("h8"), { names: { black } }), "sgf").text).tree.header.names.black, black);
});
