/**
 * Three processes play, study and import on one store, while they are killed at random and the disk fills and empties.
 * At the end every change that was shown as saved must be there, once.
 *
 *     deno run -A tests/support/store_writers.ts KILLS [SEED] [FOLDER]
 *
 * FOLDER is on a small disk of its own, which is really filled. Without it, `prlimit` forbids the writers to write.
 */
import assert from "node:assert/strict";
import { formatPoint } from "../../lib/gomoku/coordinates.ts";
import { treeOf } from "../../lib/gomoku/history/tree.ts";
import { denoHost } from "../../lib/host/deno/host.ts";
import { folderAt } from "../../lib/host/deno/folder.ts";
import { linesOf } from "../../lib/host/deno/streams.ts";
import { isFinished } from "../../lib/features/game_store.ts";
import { outcomeOf, playerToAct, startGomoku } from "../../lib/features/game/model/game.ts";
import { gomokuSession } from "../../lib/features/game/model/session.ts";
import { cursorOf } from "../../lib/features/study/model/edits.ts";
import { studySession } from "../../lib/features/study/model/session.ts";
import { Failure } from "../../lib/failure.ts";
import { Random } from "../../lib/random.ts";
import { courseOf, PLAY_ROWS, storedGameOf } from "../../lib/store/plays.ts";
import { Store } from "../../lib/store/store.ts";
import { editedTree } from "../../lib/features/study/store/rows.ts";
import { StudyStore } from "../../lib/features/study/store/studies.ts";
import { createGame, replay } from "../../lib/gomoku/game.ts";

const BOARD = { rows: 9, columns: 9, rules: "freestyle" };
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Prints each change once it has been shown with no warning. */
async function write(seed, name) {
  const random = new Random(seed);
  const host = denoHost();
  const store = await Store.open(host);
  const services = { host, store, advisor: () => new Promise(() => {}) };
  const point = (side) => ({ row: random.below(side), column: random.below(side) });
  const trees = [0, 1].map((column) => treeOf(replay(createGame(BOARD), [{ row: 8, column }]).game));
  const studies = trees.map((tree) => new StudyStore(store).open(tree, "Shared"))
    .map((kept) => ({ id: kept.id, session: studySession(services, kept, { mostMs: 1 }) }));
  let game;
  const changes = {
    edit(token) {
      const { id, session } = random.pick(studies);
      session.dispatch({ type: "go", count: 0 });
      session.dispatch({ type: "play", moves: [point(4)] });
      session.dispatch({ type: "comment", text: `${cursorOf(session.state).node.comment ?? ""}\n\n${token}` });
      return { study: id, token };
    },
    move() {
      if (!game || outcomeOf(game.state) || random.below(10) === 0) {
        game?.close();
        const latest = random.below(2) === 0 && store.latest();
        const resumed = latest && !isFinished(latest.saved) && store.resume(latest);
        const options = { sides: { black: "human", white: "bot" }, level: 1, ms: 1, seed };
        game = gomokuSession(
          services,
          resumed ? resumed.saved.state : startGomoku(createGame(BOARD), options),
          resumed || {},
        );
      }
      const resigns = random.below(12) === 0;
      game.dispatch(
        resigns ? { type: "resign", actor: 0 } : { type: "move", actor: playerToAct(game.state), point: point(9) },
      );
      const saved = { kind: "gomoku", state: game.state };
      return { game: game.id, course: courseOf(saved), hasEnded: isFinished(saved) };
    },
    async import(token) {
      const players = Array.from({ length: 1 + random.below(20) }, () => `P${random.below(3000)}x`);
      const text = players.map((player) => `(;GM[4]SZ[15]RU[renju]PB[${player}];B[hh]C[${token}];W[ig])`).join("");
      await (await store.collection()).import({ paths: ["a.sgf"], bytes: new TextEncoder().encode(text) });
      return { players, token };
    },
  };
  const shown = [];
  for (let count = 0;; count++) {
    try {
      shown.push(await changes[random.pick(["edit", "edit", "move", "move", "move", "import"])](`${name}.${count}`));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
    host.out(
      (store.ledger.trouble ? [{ trouble: true }] : shown.splice(0)).map((each) => `${JSON.stringify(each)}\n`).join(
        "",
      ),
    );
    await pause(random.below(8));
  }
}

function paragraphsIn({ root }) {
  return root.children.flatMap(({ comment = "" }) => comment.split("\n\n"));
}

async function check(home, shown) {
  const store = new Store(denoHost(), folderAt(home));
  const { database } = store.ledger;
  assert.equal(database.rows("PRAGMA integrity_check")[0].integrity_check, "ok");
  const timesIn = (paragraphs, token) => paragraphs.filter((paragraph) => paragraph === token).length;
  for (const [id, edits] of Map.groupBy(shown.filter(({ study }) => study), ({ study }) => study)) {
    const paragraphs = paragraphsIn(editedTree(database, id));
    for (const { token } of edits) assert.equal(timesIn(paragraphs, token), 1, token);
  }
  const plays = database.rows(PLAY_ROWS).map((row) => ({ ...row, course: courseOf(storedGameOf(row).saved) }));
  const origins = new Map(plays.map(({ uid, origin }) => [uid, origin]));
  const families = Map.groupBy(plays, ({ origin }) => origin);
  for (const { game, course, hasEnded } of shown.filter(({ course }) => course)) {
    const lines = families.get(origins.get(game));
    const isKept = lines.some((line) => line.course.startsWith(course)) ||
      lines.some(({ uid, first }) => first && hasMoves(editedTree(database, uid).root, course));
    assert(isKept, `${game}: ${course}`);
    if (hasEnded) assert.equal(database.rows("SELECT 1 FROM results WHERE origin = ?", origins.get(game)).length, 1);
  }
  const collection = await store.collection();
  const games = Map.groupBy(collection.search({ settings: { rules: "renju" } }).games, ({ black }) => black);
  for (const { players, token } of shown.filter(({ players }) => players)) {
    for (const player of players) {
      assert.equal(games.get(player)?.length, 1, player);
      assert.equal(timesIn(paragraphsIn(collection.load(games.get(player)[0].id)), token), 1, `${player} ${token}`);
    }
  }
  assert.equal(collection.search({ position: createGame({ rules: "renju" }) }).total, games.size);
  store.ledger.close();
}

/** Whether a finished game has these moves, be it in a variation. */
function hasMoves(node, course) {
  const moves = course.split(" ").filter((word) => /^[a-z]\d$/.test(word));
  return moves.every((name) => node = node.children.find(({ move }) => formatPoint(move) === name));
}

/** Gives how many changes of each kind were checked, and how often a writer showed a warning. */
export async function runWriters(kills, seed, disk) {
  const home = Deno.makeTempDirSync({ dir: disk });
  const random = new Random(seed);
  const [shown, running] = [[], new Set()];
  let [started, isOver, isFull] = [0, false, false];
  const limit = (pid) =>
    new Deno.Command("prlimit", { args: [`--pid=${pid}`, `--fsize=${isFull ? 0 : "unlimited"}:`], stderr: "null" })
      .output();
  async function setFull(value) {
    isFull = value;
    if (!disk) await Promise.all(Array.from(running, limit));
    else if (isFull) {
      await new Deno.Command("sh", { args: ["-c", 'cat /dev/zero > "$0"', `${disk}/filler`], stderr: "null" }).output();
    } else Deno.removeSync(`${disk}/filler`);
  }
  async function filling() {
    while (!isOver) {
      await pause(100 + random.below(900));
      await setFull(true);
      await pause(random.below(300));
      await setFull(false);
    }
  }
  async function killing() {
    while (started < kills) {
      const args = [
        "-c",
        'trap "" XFSZ; exec "$@"',
        "sh",
        Deno.execPath(),
        "run",
        "-A",
        "--no-check",
        import.meta.url,
        "write",
      ];
      const child = new Deno.Command("sh", {
        args: [...args, `${random.below(1 << 30)}`, `w${started++}`],
        env: { FIVES_HOME: home },
        stdout: "piped",
      }).spawn();
      running.add(child.pid);
      // Some die as they start, and the rest after some changes.
      const lifetime = random.below(10) === 0 ? 0 : 1 + random.below(120);
      const kill = () => pause(random.below(lifetime ? 10 : 200)).then(() => child.kill("SIGKILL"));
      let [count, killed] = [0, lifetime ? undefined : kill()];
      for await (const line of linesOf(child.stdout)) {
        if (line.endsWith("}")) shown.push(JSON.parse(line));
        if (++count === lifetime) killed = kill();
      }
      running.delete(child.pid);
      assert.equal((await Promise.all([child.status, killed]))[0].signal, "SIGKILL");
    }
  }
  try {
    await Promise.all([filling(), Promise.all([killing(), killing(), killing()]).finally(() => isOver = true)]);
    await check(home, shown);
  } finally {
    Deno.removeSync(home, { recursive: true });
  }
  const count = (name) => shown.filter((each) => each[name]).length;
  return { edits: count("study"), moves: count("course"), imports: count("players"), warnings: count("trouble") };
}

if (import.meta.main) {
  const [first, second = "1", third] = Deno.args;
  if (first === "write") await write(Number(second), third);
  else console.log(await runWriters(Number(first), Number(second), third));
}
