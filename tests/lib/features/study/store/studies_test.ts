import assert from "node:assert/strict";
import { cursorOf, placeOf } from "../../../../../lib/features/study/model/edits.ts";
import { studySession } from "../../../../../lib/features/study/model/session.ts";
import { StudyStore } from "../../../../../lib/features/study/store/studies.ts";
import { treeAt } from "../../../../../lib/gomoku/cursor.ts";
import { treeOf } from "../../../../../lib/gomoku/tree.ts";
import { Random } from "../../../../../lib/random.ts";
import { readRecord } from "../../../../../lib/records/read.ts";
import { after, fixture, points } from "../../../../support/games.ts";
import { memoryStore, servicesWith } from "../../../../support/play.ts";
import { fives, onScreen } from "../../../../support/program.ts";
import { fillingFolder, until } from "../../../../support/stores.ts";
import { outline, typed } from "../../../../support/study.ts";

const TREE = treeOf(after("h8 i9 j10", { rules: "renju" }));

function home(folder = fillingFolder()) {
  const services = { ...servicesWith(), store: memoryStore(folder) };
  const studies = new StudyStore(services.store);
  const sessions = [];
  const say = (session, ...lines) => (lines.forEach((line) => session.dispatch(typed(session.state, line))), session);
  const visit = (lines = [], kept = studies.open(TREE, "Name"), options = {}) => {
    sessions.push(studySession(services, kept, { mostMs: 1, ...options }));
    return say(sessions.at(-1), ...lines);
  };
  return {
    folder,
    store: services.store,
    studies,
    visit,
    say,
    [Symbol.dispose]: () => sessions.forEach((session) => session.close()),
  };
}

const notesOf = ({ state }) => treeAt(cursorOf(state)).root.children[0];
const contents = ({ state }) => JSON.stringify([...state.chapters].map(([id, cursor]) => [id, treeAt(cursor).root]));

Deno.test("Y-4 random edits are all found again, though the study is never closed", () => {
  const random = new Random(1);
  const words =
    'a1|b2|c3 d4|e5|pass|back|back 2|on|next|promote|delete|undo|comment ü"|judge ?|mark a1 circle|label b2 1|' +
    "turn|chapter|paste black: k9; turn: white";
  const lines = words.split("|");
  using world = home();
  const { visit, say, studies } = world;
  for (let round = 0; round < 4; round++) {
    const pair = [visit(), visit()];
    for (let count = 0; count < 250; count++) {
      const session = random.pick(pair);
      if (random.below(10) === 0) {
        session.tentatively(() => session.dispatch(typed(session.state, random.pick(lines))))();
      }
      assert.equal(contents(say(session, random.pick(lines))), count % 25 ? contents(session) : contents(visit()));
    }
    for (const session of pair) {
      assert.equal(contents(say(session, "turn")), contents(visit([], studies.find(studies.list()[0].id))));
    }
  }
  assert.equal(studies.list().length, 1);
});

Deno.test("Y-4 a study opens where it was left, and one that was only looked at leaves nothing", () => {
  using world = home();
  const { visit, folder, studies } = world;
  visit(["end"]).close();
  assert.deepEqual(folder.open().rows("SELECT * FROM studies"), []);
  const session = visit(["a1", "start", "on 2"]);
  session.close();
  assert.deepEqual(placeOf(visit().state), placeOf(session.state));
  assert.equal(outline(visit([], studies.open(TREE, "Name", { isFresh: true })).state), "h8 i9 j10");
});

Deno.test("Y-9 one comments a move and the other judges it: both are kept, each sees the other's, and a later edit stands", async () => {
  using world = home();
  const [first, second] = [world.visit(["on"]), world.visit(["on"])];
  const { game } = cursorOf(first.state);
  world.say(first, "comment old");
  world.say(second, "judge !");
  await until(() => notesOf(first).judgment);
  assert.equal(cursorOf(first.state).game, game);
  world.say(second, "comment new");
  world.say(first, "judge ?");
  for (const session of [first, world.visit()]) {
    assert.deepEqual([notesOf(session).comment, notesOf(session).judgment], ["new", "bad"]);
  }
});

Deno.test("Y-9 two comments that are written at once are both kept, each at the move where its typing began", async () => {
  using world = home();
  const [first, second] = [world.visit(["end"]), world.visit(["end"])];
  const seen = second.state;
  world.say(first, "comment one");
  second.dispatch({ type: "comment", text: "two", seen });
  assert.equal(cursorOf(second.state).node.comment, "one\n\ntwo");
  world.say(first, "delete");
  await until(() => second.state.notice?.kind === "gone");
  second.dispatch({ type: "comment", text: "three", seen });
  assert.deepEqual([placeOf(second.state).path.length, cursorOf(second.state).node.comment], [3, "three"]);
});

Deno.test("Y-9 a branch or a chapter that one deletes and the other then extends is stored as it is shown", () => {
  using world = home();
  const [first, second] = [world.visit(["on 2"]), world.visit(["end"])];
  world.say(first, "delete");
  assert.equal(outline(world.say(second, "a1").state), "h8 i9 j10 a1");
  world.say(first, "paste black: k9; turn: white");
  world.say(second, "turn", "turn", "turn", "turn", "chapter");
  world.say(first, "delete");
  assert.equal(outline(world.say(second, "b2").state), "b2");
  assert.equal(contents(world.visit()), contents(second));
});

Deno.test("Y-9 undo takes back one's own change first, and outlives the visit", () => {
  using world = home();
  const [first, second] = [world.visit(["on", "comment mine"]), world.visit(["judge !"])];
  world.say(first, "turn", "undo");
  assert.deepEqual([notesOf(first).comment, notesOf(first).judgment], [undefined, "good"]);
  world.say(second, "delete").close();
  assert.equal(outline(world.visit().state), "");
  assert.equal(outline(world.visit(["undo"]).state), "h8 i9 j10");
  assert.deepEqual([world.visit(["undo", "undo"]).state.notice.refusal.code, world.studies.list()], ["no-undo", []]);
});

Deno.test("Y-9 going to moves that have been deleted does not bring them back", () => {
  using world = home();
  world.visit(["on 2", "delete"]);
  const { state } = world.visit([], undefined, { at: points("h8 i9 j10") });
  assert.deepEqual([outline(state), placeOf(state).path.length], ["h8", 1]);
});

Deno.test("Y-9 edits that cannot be saved are there on reopening, and are written once there is room", async () => {
  using world = home();
  world.visit(["a1"]);
  world.folder.isFull = true;
  world.visit(["b2", "c3", "undo"]);
  assert.match(world.store.ledger.trouble, /Not saved yet/);
  assert.equal(outline(world.visit().state), "(h8 i9 j10) (a1 b2)");
  world.folder.isFull = false;
  await until(() => !world.store.ledger.trouble);
  using later = home(world.folder);
  assert.equal(outline(later.visit().state), "(h8 i9 j10) (a1 b2)");
});

Deno.test("Y-9 a file whose first move was deleted can be opened as it is, in lines and on the screen", async () => {
  const options = { folder: fillingFolder(), files: { "a.sgf": fixture("copy-a.sgf") } };
  await fives("gomoku study a.sgf", { ...options, input: ["on", "delete"] });
  assert.match(
    (await fives("gomoku study a.sgf", { ...options, input: ["original"] })).output,
    /Type original[^]*Next: h8/,
  );
  await onScreen("gomoku study a.sgf", async (display) => {
    await display.see(/& opens the original/);
    await display.press("&", /1\.h8 2\.i9/);
  }, options);
});

Deno.test("Y-10 a game has one study, whether it is reached from play, a review, a mirrored search or its file", async () => {
  const options = {
    folder: fillingFolder(),
    files: { "a.sgf": fixture("copy-a.sgf"), "b.sgf": fixture("copy-b.sgf") },
  };
  const run = async (command, ...input) => (await fives(command, { ...options, input })).output;
  await run("gomoku 15 15 --white human", "h8", "i9", "study", "comment early thought", "quit", "k7", "resign");
  assert.match(await run("gomoku study 15 15 --moves 'h8 g9'", "open 1"), /After 2\.g9.*\n +early thought\nNext: e7/);
  await onScreen("gomoku --resume", async (display) => {
    await display.press("v", /REVIEW[^]*No serious/);
    await display.press("\x1b[H..a", /STUDY[^]*early thought[^]*Black's chance/);
  }, options);
  assert.match(await run("gomoku games --show 1"), /early thought/);

  await run("gomoku study a.sgf", "end", "comment before the import");
  await run("gomoku games import a.sgf b.sgf");
  assert.match(await run("gomoku study b.sgf", "end", "judge !"), /three\n +before the import/);
  assert.match(await run("gomoku games --show 2"), /TE\[1\].*before the import/s);
  assert.equal((await run("gomoku study --list")).trim().split("\n").length, 2);
});

Deno.test("Y-4 a stored tree is whole, with what Fives has no use for", () => {
  const text = "(;GM[4]SZ[15]PB[Ann]XY[z]AB[aa]AW[bb];B[hh]C[one]TR[cc](;W[ii]LB[dd:x])(;W[hh]C[illegal]))";
  const { tree } = readRecord(new TextEncoder().encode(text));
  using world = home();
  const { visit, studies } = world;
  visit(["k10"], studies.open(tree, "Name"));
  assert.deepEqual(
    JSON.parse(JSON.stringify(studies.find(studies.list()[0].id).read().tree)),
    JSON.parse(JSON.stringify(tree)),
  );
});

Deno.test("Y-4 an address opens its study in a later run, edited or not, and is listed only once it is edited", () => {
  using world = home();
  const { studies, visit, folder } = world;
  const { id } = studies.open(TREE, "Name").addressed();
  assert.deepEqual([outline(visit([], studies.find(id)).state), studies.list()], ["h8 i9 j10", []]);
  visit(["a1"], studies.find(id));
  for (let count = 0; count < 120; count++) studies.open(treeOf(after("")), "Empty").addressed();
  assert.equal(folder.open().rows("SELECT 1 FROM study_trees").length, 101);
  assert.equal(outline(visit([], studies.find(id)).state), "(h8 i9 j10) (a1)");
  assert.deepEqual(["0".repeat(24), "../games/x", ""].map((id) => studies.find(id)), [undefined, undefined, undefined]);
});

Deno.test("Y-4 a study of one of renju.net's games is not listed online", () => {
  using world = home();
  const { studies, visit } = world;
  visit(["a1"], studies.open({ ...TREE, header: { isOfflineOnly: true } }, "Cup"));
  assert.deepEqual([studies.list().length, studies.list({ isOnline: true })], [1, []]);
  assert.equal(studies.find(studies.list()[0].id).read().tree.header.isOfflineOnly, true);
});
