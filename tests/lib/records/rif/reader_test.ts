import assert from "node:assert/strict";
import { Failure } from "../../../../lib/failure.ts";
import { formatMoves } from "../../../../lib/gomoku/coordinates.ts";
import { Random } from "../../../../lib/random.ts";
import { readGames, readRecord } from "../../../../lib/records/read.ts";
import { said } from "../../../support/assertions.ts";
import { rif, RIF_TABLES, rifGame } from "../../../support/collection.ts";

const bytesOf = (text) => typeof text === "string" ? new TextEncoder().encode(text) : text;
const GAMES = [
  rifGame("h8 i9 i7", { result: 0, info: "<info>Black (;B[hh]) resigned.</info>" }),
  rifGame("c3 d5", { result: 0.5, rule: 2 }),
];

/** Each game as its moves or its failure, and last whatever ended the reading. */
function outline(text, options = {}) {
  const found = [];
  try {
    for (const read of readGames(bytesOf(text), options)) {
      found.push(read.ok ? formatMoves(read.record.game.moves) : read.failure.message);
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    found.push(error.message);
  }
  return found;
}

Deno.test("K-1 a game has its players, event, date, rules, result and comment", () => {
  const [first, second] = [1, 2].map((game) => readRecord(bytesOf(rif(...GAMES)), { game }));
  assert.deepEqual(first.tree.header, {
    isOfflineOnly: true,
    names: { black: "Ann Öst", white: "Bo Li" },
    event: "Cup & Plate",
    date: "2020-03",
    comment: "Black (;B[hh]) resigned.",
    result: "white",
    givenMoves: 3,
  });
  assert.deepEqual(first.game.settings, { rows: 15, columns: 15, win: 5, rules: "renju" });
  assert.deepEqual(first.game.moves[1], { row: 8, column: 8, color: "white" });
  assert.deepEqual([second.game.settings.rules, second.tree.header.result], ["standard", "draw"]);
});

Deno.test("K-1 the same file saved in other ways reads the same", () => {
  const text = rif(...GAMES);
  const latin = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
  const variants = [
    [`\ufeff\n${text.replaceAll("\n", "\r\n")}\x1a\0\0`],
    [new Uint8Array(Uint16Array.from(`\ufeff${text}`, (character) => character.charCodeAt(0)).buffer)],
    [latin(text.replace("?>", ' encoding="ISO-8859-1"?>'))],
    [latin(text), { encoding: "latin1" }],
    [text.replace("<database>", "<!DOCTYPE database><!-- <html> --><database>")],
    [`<database><games>${GAMES.join("")}</games>${RIF_TABLES}</database>`],
    [text.replace("h8 i9 i7", "\n H8,I9\ti7 ")],
    // The Ö lies across the end of the first piece that is decoded.
    [text.replace("<rules>", `${" ".repeat((1 << 16) - 1 - text.indexOf("Ö"))}<rules>`)],
  ];
  const { tree } = readRecord(bytesOf(text));
  for (const [variant, options] of variants) assert.deepEqual(readRecord(bytesOf(variant), options).tree, tree);
  assert.match(said(readRecord(latin(text)).notes), /--encoding/);
});

Deno.test("K-1 a bad game costs only itself, and a cut only what comes after it", () => {
  const [first, bad, taken, last] = outline(rif(GAMES[0], rifGame("h8 ??"), rifGame("h8 h8"), GAMES[1]));
  assert.deepEqual([first, last], ["h8 i9 i7", "c3 d5"]);
  assert.match(bad, /^Line 8: "\?\?" is not a point/);
  assert.match(taken, /^Line 9: Move 2/);
  assert.match(outline(rif(...GAMES).slice(0, -35)).join("|"), /^h8 i9 i7\|Line \d+: The XML is damaged or cut short/);
  assert.deepEqual(outline(rif()), ["This renju.net database holds no games."]);
});

Deno.test("K-1 nothing in a file multiplies the work", () => {
  const entities = '<!DOCTYPE database [<!ENTITY a "xxxx"><!ENTITY b "&a;&a;">]><database>';
  const nameIn = (text) => readRecord(bytesOf(text)).tree.header.names.white;
  assert.equal(nameIn(rif(GAMES[0]).replace("<database>", entities).replace('"Li"', '"&b;"')), "Bo &b;");
  assert.equal(nameIn(rif(GAMES[0]).replace('"Li"', `"${"x".repeat(100_000)}"`)).length, 203);
  assert.match(outline(`<database>${"<a>".repeat(100_000)}`)[0], /nested over 32 deep/);
  assert.match(outline(rif(rifGame("h8 ".repeat(100_000))))[0], /more moves than the board/);
});

Deno.test("K-1 a mangled file gives games or a failure, and never more games than it has", () => {
  const random = new Random(7);
  const pieces = [
    "<",
    ">",
    "/",
    '"',
    "&",
    "&#0;",
    "<!--",
    "<![CDATA[",
    "<game>",
    "</games>",
    "__proto__",
    "pass",
    "\0",
  ];
  let read = 0;
  for (let round = 0; round < 600; round++) {
    let text = rif(...GAMES);
    for (let edits = 1 + random.below(3); edits > 0; edits--) {
      const at = 32 + random.below(text.length - 32);
      text = text.slice(0, at) + random.pick(pieces) + text.slice(at + random.below(12));
    }
    const found = outline(text);
    assert(found.length >= 1 && found.length <= text.split("<game").length, text);
    read += Number(found.includes("c3 d5"));
  }
  assert(read > 30);
});
