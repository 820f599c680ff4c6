import assert from "node:assert/strict";
import { fakeHost, memoryFolder } from "../../../bench/fake_host.ts";
import { treeAt } from "../../../lib/gomoku/cursor.ts";
import { treeOf } from "../../../lib/gomoku/tree.ts";
import { placeOf } from "../../../lib/play/gomoku/study.ts";
import { studySession } from "../../../lib/play/gomoku/study_session.ts";
import { Random } from "../../../lib/random.ts";
import { readRecord } from "../../../lib/records/read.ts";
import { StudyStore } from "../../../lib/store/study_store.ts";
import { after } from "../../support/games.ts";
import { outline, typed } from "../../support/study.ts";

const TREE = treeOf(after("h8 i9 j10", { rules: "renju" }));

function home() {
  const [files, warnings] = [new Map(), []];
  const services = { host: fakeHost({ folder: memoryFolder(files) }), store: { warn: (text) => warnings.push(text) } };
  const studies = new StudyStore(services);
  const visit = (lines = [], kept = studies.open(TREE, "Name")) => {
    const session = studySession(services, kept, { mostMs: 1 });
    for (const line of lines) session.dispatch(typed(session.state, line));
    return session;
  };
  return { files, warnings, studies, visit };
}

const contents = ({ state }) => JSON.stringify([...state.chapters].map(([id, cursor]) => [id, treeAt(cursor).root]));

Deno.test("Y-4 random edits are all found again, though the study is never closed", () => {
  const random = new Random(1);
  const words =
    'a1|b2|c3 d4|e5|pass|back|back 2|on|next|promote|delete|undo|comment ü"|judge ?|mark a1 circle|label b2 1|' +
    "turn|chapter|paste black: k9; turn: white";
  const lines = words.split("|");
  const { visit, studies, warnings } = home();
  for (let round = 0; round < 4; round++) {
    const session = visit(Array.from({ length: 250 }, () => lines[random.below(lines.length)]));
    assert.equal(contents(visit()), contents(session));
    assert.equal(contents(visit([], studies.reopen(studies.list()[0]))), contents(session));
  }
  assert.deepEqual([studies.list().length, warnings], [1, []]);
});

Deno.test("Y-4 a study opens where it was left, and one that was only looked at leaves nothing", () => {
  const { visit, files, studies } = home();
  visit(["end"]).close();
  assert.equal(files.size, 0);
  const session = visit(["a1", "start", "on 2"]);
  session.close();
  assert.deepEqual(placeOf(visit().state), placeOf(session.state));
  assert.equal(outline(visit([], studies.open(TREE, "Name", true)).state), "h8 i9 j10");
});

Deno.test("Y-4 two copies that study one tree both keep their edits", () => {
  const { visit } = home();
  for (const [session, move] of [[visit(), "a1"], [visit(), "b2"]]) session.dispatch(typed(session.state, move));
  assert.match(outline(visit().state), /^\(h8 i9 j10\) (\(a1\) \(b2\)|\(b2\) \(a1\))$/);
});

Deno.test("Y-4 a stored tree is whole, with what Fives has no use for", () => {
  const text = "(;GM[4]SZ[15]PB[Ann]XY[z]AB[aa]AW[bb];B[hh]C[one]TR[cc](;W[ii]LB[dd:x])(;W[hh]C[illegal]))";
  const { tree } = readRecord(new TextEncoder().encode(text));
  const { visit, studies } = home();
  visit(["k10"], studies.open(tree, "Name"));
  assert.deepEqual(
    JSON.parse(JSON.stringify(studies.reopen(studies.list()[0]).tree)),
    JSON.parse(JSON.stringify(tree)),
  );
});

Deno.test("Y-4 a damaged file is named and left alone, and costs only its own edits", () => {
  const { visit, files, warnings } = home();
  visit(["a1"]);
  const name = [...files.keys()].at(-1);
  visit(["start", "b2"]);
  files.set(name, "{");
  assert.equal(outline(visit().state), "(h8 i9 j10) (b2)");
  assert.deepEqual([files.get(name), warnings.length, warnings[0].includes(name)], ["{", 1, true]);
});

Deno.test("Y-4 an address opens its study in a later run, edited or not, and is listed only once it is edited", () => {
  const { studies, visit, files } = home();
  const { id } = studies.openAddressed(TREE, "Name");
  assert.deepEqual([outline(visit([], studies.find(id)).state), studies.list()], ["h8 i9 j10", []]);
  visit(["a1"], studies.find(id));
  for (let count = 0; count < 120; count++) studies.openAddressed(treeOf(after("")), "Empty");
  assert.equal([...files.keys()].filter((name) => name.startsWith("study-addresses/")).length, 100);
  assert.equal(outline(visit([], studies.find(id)).state), "(h8 i9 j10) (a1)");
  assert.deepEqual(["0".repeat(24), "../games/x", ""].map((id) => studies.find(id)), [undefined, undefined, undefined]);
});

Deno.test("Y-4 a study of one of renju.net's games is listed as one that may not be shown online", () => {
  const { studies, visit } = home();
  visit(["a1"], studies.open({ ...TREE, header: { isOfflineOnly: true } }, "Cup"));
  assert.equal(studies.list()[0].isOfflineOnly, true);
  assert.equal(studies.find(studies.list()[0].id).tree.header.isOfflineOnly, true);
});
