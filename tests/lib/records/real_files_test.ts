import assert from "node:assert/strict";
import { fakeHost, memoryFolder } from "../../../bench/fake_host.ts";
import { importSummary } from "../../../lib/features/collection/view/report.ts";
import { formatMoves } from "../../../lib/gomoku/coordinates.ts";
import { linkFields } from "../../../lib/gomoku/link_fields.ts";
import { readGames } from "../../../lib/records/read.ts";
import { writeRecord } from "../../../lib/records/write.ts";
import { assertFails, said } from "../../support/assertions.ts";
import { openCollection } from "../../support/collection.ts";
import { json } from "../../support/program.ts";
import { bytesOf, libraryOf, movesOf, read } from "../../support/sample_records.ts";

const fixture = (name) => Deno.readFileSync(new URL(`../../fixtures/real/${name}`, import.meta.url));
const real = (name, options) => read(fixture(name), { name, ...options });
const gamesIn = (content) => [...readGames(bytesOf(content))].map(({ record }) => formatMoves(record.game.moves));
const endingOf = ({ game, tree }) => [game.moves.length, tree.header.result, tree.header.reason];

async function imported(files) {
  const collection = await openCollection(memoryFolder(), fakeHost({ files }));
  return { collection, report: await collection.import({ paths: Object.keys(files) }) };
}

Deno.test("R-10 a league's folder gives its games, and nothing from its tables, logs or pages", async () => {
  const { report } = await imported({
    ...Object.fromEntries(["league/0_0_1_1.psq", "league/result.pgn"].map((name) => [name, fixture(name)])),
    "table.html": "<style>h1, h2, h3 { margin: 0 }</style>",
    "server.log": "Engine a1b2c3d4 started on the client",
    "chess.pgn": '[Result "*"]\n1. e4 e5 2. Nf3 Nc6 *',
    "othello.sgf": "(;GM[2]SZ[8];B[fe];W[df])",
  });
  assert.equal(report.imported, 1);
  const reasons = report.skipped.map(({ reason }) => reason.message).join("|");
  assert.match(reasons, /table of results.*\|.*web page.*\|.*is not SGF.*\|.*chess.*\|.*Othello/);
});

Deno.test("R-10 a game that a judge ended off the board has its winner", () => {
  assert.deepEqual(endingOf(real("1_0_1_2.psq")), [10, "white", undefined]);
  assert.deepEqual(endingOf(real("1_0_1_2.psq", { name: "renamed.psq" })), [10, "white", undefined]);
  assert.deepEqual(endingOf(real("3_0_1_1.psq")), [3, "black", "forfeit"]);
  const ended = (last, rest) => endingOf(read(`Piskvorky 15x15, 11:11, 0\n8,8,0\n${last}\nA\nB\n${rest}`));
  assert.deepEqual(ended("0,0,0", "-1\n2,Renju"), [1, "black", "forfeit"]);
  assert.deepEqual([ended("9,9,0", "15"), ended("9,9,0", "-2")], [[2, "white", "time"], [2, "white", "forfeit"]]);
  assert.deepEqual(ended("9,9,0", "-1"), [2, undefined, undefined]);
});

Deno.test("R-10 results are read as sites and people write them, and one that is not understood is said", () => {
  assert.deepEqual(endingOf(real("golem-resign.sgf")), [3, "black", "resignation"]);
  assert.equal(real("chinese-result.sgf").tree.header.result, "white");
  const stated = (text) => read(`(;SZ[15]RE[${text}];B[hh])`);
  const results = ["黑中盘胜", "黑超时负", "和棋", "1-0", "White wins", "W", "Void"].map(stated);
  assert.deepEqual(results.map(({ tree }) => tree.header.result?.[0]), ["b", "w", "d", "b", "w", "w", undefined]);
  assert.match(said(stated("Ann").notes), /The result "Ann" was not understood/);
});

Deno.test("R-10 a game on each line is several games, a wrapped game is one, and a doubt is said", () => {
  assert.deepEqual(gamesIn(String.fromCharCode(...fixture("opening-a-line.txt"))).length, 3);
  assert.match(said(real("opening-a-line.txt").notes), /Each line was taken as a game/);
  assert.deepEqual(gamesIn("h8 i9 j10\nh8 h9 g7 f6"), ["h8 i9 j10", "h8 h9 g7 f6"]);
  assert.deepEqual(gamesIn("Game 1: h8 i9 j10\nGame 2: h8 h9 g7"), ["h8 i9 j10", "h8 h9 g7"]);
  assert.deepEqual(gamesIn("h8 i9 j10 *\ng7 f6 e4 *").length, 2);
  for (const wrapped of ["h8 i9 j10\ng7 f6 e4 d4", "1. h8 i9 2. j10 g7\n3. a1 a3 4. a5", "h8 i9\na1 a3\no1 o3"]) {
    assert.equal(gamesIn(wrapped).length, 1, wrapped);
  }
  assert.match(said(read("h8 i9 j10\ng7 f6 e4 d4").notes), /taken as one game/);
});

Deno.test("R-10 moves are read as people paste them, but never past a slip", () => {
  const pasted = [
    "`h8i9j10g7`",
    "```text\nh8 i9 j10 g7\n```",
    "[h8, i9, j10, g7]",
    '["h8","i9","j10","g7"]',
    "(h8 i9 j10 g7)",
    "**h8i9j10g7**",
    "h8 i9! j10?? g7.",
    "We played h8 i9 j10 g7, what now?",
    "Hi,\nthe moves were 1. h8 i9 2. j10 g7 and then I lost.\nThanks",
    "see [this](https://example.org/board?moves=h8i9j10g7&x=1)",
    "看这个：h8i9j10g7怎么下",
    "h8 i9 j10 g7\nBlack to play",
  ];
  for (const text of pasted) assert.equal(movesOf(text), "h8 i9 j10 g7", text);
  assert.equal(movesOf(fixture("comment.pgn")), "h8 i9 j10 g7");
  assert.match(said(read(pasted[7]).notes), /among other words/);
  for (const slip of ["We played h8 i9 j10 g", "h8 i9 j10 7g", "I played h8 i9 j10, and he answered g7 at once"]) {
    assertFails(() => read(slip), /Line 1/);
  }
});

Deno.test("R-10 a position's own text and its link are read as files", () => {
  const { game } = read("black: a1 a2; white: b1; turn: white; moves: h8", { overrides: { rules: "standard" } });
  assert.deepEqual([formatMoves(game.setup), game.moves], ["a1 a2 b1", [{ row: 7, column: 7, color: "white" }]]);
  assert.deepEqual(read(`Look (https://example.org/fives/#study?${linkFields(game)}).`).game, game);
});

Deno.test("R-10 a title that names the rules is believed, and a player's name is not", () => {
  const { game, notes } = real("rule-in-title.sgf");
  assert.equal(game.settings.rules, "renju");
  assert.match(said(notes), /taken as renju, since its title says "RIF"/);
  assert.equal(read("(;SZ[15]GN[Caro-Bob]PB[Caro];B[hh])").game.settings.rules, "freestyle");
});

Deno.test("R-10 each game of a file has its own charset, and code pages go by their usual names", () => {
  const { tree, game } = real("charset-per-game.sgf", { game: 2 });
  assert.deepEqual([game.moves.length, tree.root.properties], [3, [["PC", "五子棋"]]]);
  const names = { cp936: "\xcc\xec", "CP-932": "\x93\x56", CP949: "\xf4\xb8", "windows-950": "\xa4\xd1" };
  for (const [charset, name] of Object.entries(names)) {
    assert.equal(read(bytesOf(`(;CA[${charset}]PB[${name}];B[hh])`)).tree.header.names.black, "天", charset);
    assert.equal(read(bytesOf(`(;PB[${name}];B[hh])`), { encoding: charset }).tree.header.names.black, "天", charset);
  }
  assert.equal(read(bytesOf("(;CA[Latin-1]PB[\xd6];B[hh])")).tree.header.names.black, "Ö");
});

Deno.test("R-10 a renju.net player is found by their native name, and the opening's facts are kept", async () => {
  const { collection } = await imported({ "a.rif": fixture("native-name.rif") });
  const [game] = collection.search({ player: "甲一" }).games;
  assert.equal(game.black, "Yi Jia");
  assert.match(writeRecord(collection.load(game.id), "sgf").text, /XNB\[甲一\]XOR\[RIF\]XOS\[R\]XOF\[i8\]/);
});

Deno.test("R-10 an escaped colon in a composed value is written back as it came", () => {
  for (const property of ["AP[My\\:App:1.0]", "ZZ[C\\\\:a\\\\b\\]]"]) {
    assert(writeRecord(read(`(;SZ[15]${property};B[hh])`).tree, "sgf").text.includes(property), property);
  }
  assert.equal(read("(;SZ[15]C[a\\:b])").tree.root.comment, "a:b");
});

Deno.test("R-10 a library that ends with branches still open is said to be cut short, in an import too", async () => {
  const cut = libraryOf("\0\0\x78\0\x79\x80\x7a\x40");
  assert.match(said(read(cut).notes), /may be cut short/);
  assert.match(importSummary((await imported({ "a.lib": cut })).report).details[0], /^a.lib: .*may be cut short/);
});

Deno.test("R-10 a format that Fives does not read is named", () => {
  assertFails(() => real("two-positions.db"), /database of positions, of Rapfi or Yixin-Board/);
  assertFails(() => read("1,2,[h8i9j10],x", { name: "old.bdt" }), /older renju program/);
});

Deno.test("R-10 a psq names people as Piskvork does, and reads them back", () => {
  const { text } = writeRecord(read("(;SZ[15]PB[Ann]PW[pbrain-x.exe];B[hh])").tree, "psq");
  assert.match(text, /\nhomo-Ann\npbrain-x.exe\n-1\n$/);
  assert.deepEqual(read(text.replace("pbrain-x.exe", "homo-2")).tree.header.names, { black: "Ann" });
});

Deno.test("V-1 the moves that a match supplied are not marked", async () => {
  const moves = ";B[hh];W[hg];B[ih];W[ii];B[jh];W[ak];B[aa];W[oo]GIVEN";
  const marksIn = async (text) =>
    (await json("gomoku review a.sgf --nodes 3000", { files: { "a.sgf": `(;SZ[15]${text})` } })).moves
      .flatMap(({ marks }) => marks);
  assert.notDeepEqual(await marksIn(moves.replace("GIVEN", "")), []);
  assert.deepEqual(await marksIn(moves.replace("GIVEN", "C[opening move]")), []);
  assert.deepEqual(await marksIn(`XG[8]${moves.replace("GIVEN", "")}`), []);
});
