/** Gives every reader hostile and randomly damaged files: `fuzz_records.ts [SEED] [RUNS]`. The caller sets the caps. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { HOSTILE_SHAPES, hostileFile, randomLibrary } from "../../bench/large_records.ts";
import { Failure } from "../../lib/failure.ts";
import { isPass } from "../../lib/gomoku/board.ts";
import { mainGame } from "../../lib/gomoku/tree.ts";
import { Random } from "../../lib/random.ts";
import { FILE_FORMATS } from "../../lib/records/formats.ts";
import { visitsBelow } from "../../lib/records/loose_nodes.ts";
import { readGames, readRecord } from "../../lib/records/read.ts";
import { writeFileContent } from "../../lib/records/write.ts";
import { printable } from "../../lib/text.ts";
import { said } from "./assertions.ts";
import { bytesOf, libraryOf, SAMPLES, STUDY } from "./sample_records.ts";

const [seed = 5, runs = 4000] = Deno.args.map(Number);
const random = new Random(seed);
const counts = [0, 0];
const ODD_SGF = "(;RU[renju]AB[aa:bb](;AW[cc];B[hh];C[a](;W[];B[];W[dd])(;C[b];W[ig];AE[ig])(;B[zz]))(;W[aa]))";
const SEEDS = [
  ...Object.values(SAMPLES),
  STUDY,
  ODD_SGF,
  ...[STUDY, ODD_SGF].map((text) => writeFileContent(readRecord(Buffer.from(text)).tree, "json").content),
  "A\nB\n10,10,0\n11,11,5\n0\n",
  '<database><players><player id="1" name="A"/></players><games><game id="1" black="1" bresult="1">' +
  "<move>h8 i9</move><info>a &amp; b</info></game></games></database>",
  bytesOf("\x04\x70\0\xe0\xf0"),
  libraryOf("\0\0\x78\x18Top\bA\0\x68\xe0Ol\xe4\0\0\x80\x01\x40\x69\xc9\0\x01\bHi\0a\0\x01\x43\0\x01bb\0\0"),
  randomLibrary(20),
].map((content) => Buffer.from(content));

function unlessRefused(action) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Failure) || /\p{Cc}/u.test(error.message)) throw error;
  }
}

function assertKept(back, tree) {
  const [now, before] = [back, tree].map(({ root }) => [root, ...visitsBelow(root).map(({ node }) => node)]);
  const stonesIn = (nodes) => nodes.filter(({ move }) => move && !isPass(move)).length;
  const commentsIn = (nodes) => nodes.map(({ comment = "" }) => printable(comment).replaceAll(" ", "")).filter(Boolean);
  assert.deepEqual([mainGame(back).moves, commentsIn(now)], [mainGame(tree).moves, commentsIn(before)]);
  assert(stonesIn(now) >= stonesIn(before), "A move was lost.");
}

/** What was read can be written in each format or refused, and SGF and a save keep its moves and comments. */
function checkWriting(tree) {
  for (const format of FILE_FORMATS) {
    const content = unlessRefused(() => writeFileContent(tree, format).content);
    if (!content || format === "psq" || format === "moves") continue;
    const back = readRecord(Buffer.from(content)).tree;
    if (format !== "lib") assertKept(back, tree);
  }
}

for (const shape of Object.keys(HOSTILE_SHAPES)) {
  // Rectangles are the one thing that stands for more than its size, and have a limit of their own.
  const size = HOSTILE_SHAPES[shape][1].includes(":") ? 300 : 30_000;
  unlessRefused(() => readRecord(hostileFile(shape, size)));
}

for (let run = 0; run < runs; run++) {
  const sample = random.pick(SEEDS);
  const bytes = [...sample];
  const anyBytes = (from = random.below(sample.length)) =>
    random.pick([[], [random.below(256)], [sample[from]], sample.subarray(from, from + random.below(12))]);
  for (let edits = 1 + random.below(3); edits > 0; edits--) {
    bytes.splice(random.below(bytes.length + 1), random.below(3), ...anyBytes());
  }
  const options = {
    name: random.pick(["", "a.pos", "a.lib", "a.rec", "a.sav"]),
    encoding: random.pick([undefined, "gbk"]),
  };
  try {
    const [first] = unlessRefused(() => [...readGames(Buffer.from(bytes), options)]) ?? [];
    counts[first?.ok ? 0 : 1]++;
    assert.doesNotMatch(first?.failure?.message ?? said(first?.record.notes ?? []), /\p{Cc}/u);
    if (first?.ok) checkWriting(first.record.tree);
  } catch (error) {
    console.error(JSON.stringify([Buffer.from(bytes).toString("latin1"), options]), error.message.slice(0, 900));
    Deno.exitCode = 1;
  }
}
console.log(JSON.stringify(counts));
