/**
 * Fills a store with games that were played here and with studies. It times the menu, the scores and each list, on the
 * full screen and in a browser, and how long another tab waits meanwhile, during an import and while the store is locked.
 *
 *     deno run -A bench/measure/large_store.ts [GAMES] [STUDIES]
 */
import { createBots } from "../../ai/bots.ts";
import { run } from "../../lib/apps/cli/run.ts";
import { createGame } from "../../lib/gomoku/game.ts";
import { folderAt } from "../../lib/host/deno/folder.ts";
import { spawn } from "../../lib/host/deno/processes.ts";
import { type DicePlay, startSolo, updateDice } from "../../lib/features/dice/model/game.ts";
import type { SavedGame } from "../../lib/features/game_store.ts";
import { playerToAct, startGomoku } from "../../lib/features/game/model/game.ts";
import { recordOf } from "../../lib/features/game/model/record.ts";
import { type GomokuAction, updateGomoku } from "../../lib/features/game/model/update.ts";
import { studySession } from "../../lib/features/study/model/session.ts";
import { Random } from "../../lib/random.ts";
import { Store } from "../../lib/store/store.ts";
import { StudyStore } from "../../lib/features/study/store/studies.ts";
import { fakeHost, FakeTerminal } from "../fake_host.ts";
import { RemoteTab } from "../remote_tab.ts";

const PAGES = ["/", "/scores", "/games", "/games?search=human", "/games?search=is:unfinished", "/study"];
/** Each with its place in the menu, and a word of what it shows. */
const MENU_ROWS = [
  ["Analysis board", 6, "Study "],
  ["My games", 9, "unfinished"],
  ["Scores", 10, "drawn"],
] as const;
const LOCK_MS = 6000;

const random = new Random(1);
const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const script = (name: string): string[] => [Deno.execPath(), "run", "-A", import.meta.resolve(name)];
const report = (name: string, ms: number): void => console.log(`${name}: ${ms.toFixed(0)} ms`);

/** One in ten is left unfinished, and one in five is a game of dice. */
function playedGame(seed: number): SavedGame {
  if (seed % 5 === 1) {
    let state = startSolo("human", seed);
    while (!state.game.isOver) state = updateDice(state, { type: "reroll", actor: 0, positions: [] }) as DicePlay;
    return { kind: "anitroc", state };
  }
  const options = { sides: { black: "human", white: "bot" }, level: 1 + seed % 8, ms: 1000, seed } as const;
  let state = startGomoku(createGame({ rows: 15, columns: 15 }), options);
  const take = (action: GomokuAction): void => {
    const next = updateGomoku(state, action);
    if (!("code" in next)) state = next;
  };
  for (let move = 0; move < 30; move++) {
    take({
      type: "move",
      actor: playerToAct(state)!,
      point: { row: 3 + random.below(9), column: 3 + random.below(9) },
    });
  }
  if (seed % 10 > 0) take({ type: "resign", actor: 0 });
  return { kind: "gomoku", state };
}

async function fill(home: string, games: number, studies: number): Promise<void> {
  const host = fakeHost({ folder: folderAt(home) });
  const store = await Store.open(host);
  const services = {
    bots: createBots(),
    host,
    store,
    advisor: () => new Promise<never>(() => {}),
    dice: createBots().dice,
  };
  store.ledger.database.execute("PRAGMA synchronous = OFF");
  for (let seed = 0; seed < games; seed++) {
    const saved = playedGame(seed);
    store.begin(saved);
    if (saved.kind !== "gomoku" || studies-- <= 0) continue;
    const study = studySession(services, new StudyStore(store).open(recordOf(saved.state), `Study ${seed}`), {});
    study.dispatch({ type: "comment", text: "A thought." });
    study.close();
  }
  await store.close();
}

async function timeFullScreen(home: string): Promise<void> {
  const terminal = new FakeTerminal({ columns: 80, rows: 40 });
  const painted = (keys: string, text: string): Promise<number> =>
    new Promise((resolve) => {
      const start = performance.now();
      terminal.onWrite = (output) => output.includes(text) && resolve(performance.now() - start);
      terminal.type(keys);
    });
  const menu = painted("", "Quit");
  const ended = run([], { host: fakeHost({ folder: folderAt(home), terminal }), bots: createBots() });
  report("full screen, the menu", await menu);
  await pause(500);
  for (const [row, index, word] of MENU_ROWS) {
    terminal.type(`\x1b[H${"j".repeat(index)}`);
    await pause(100);
    report(`full screen, ${row}`, await painted("\r", word));
    terminal.type("\x1b");
    await pause(300);
  }
  terminal.type("\x03");
  await ended;
}

async function timeBrowser(home: string): Promise<void> {
  Deno.env.set("FIVES_HOME", home);
  const server = spawn([...script("../../main.ts"), "web", "--port", "0", "--no-open"]);
  const address = new URL((await server.lines.next()).value);
  const key = address.searchParams.get("key")!;
  const [tab, other] = [0, 1].map(() => new RemoteTab(new URL("/dice", address), key));
  await Promise.all([tab, other].map((each) => each.until(() => true)));
  // The first fetch holds this process up, which is no wait for the server.
  await (await fetch(address.origin)).bytes();
  async function longestWait(name: string, work: () => Promise<unknown>): Promise<void> {
    let [longest, isOver] = [0, false];
    const working = work().finally(() => isOver = true);
    for (; !isOver; await pause(5)) longest = Math.max(longest, await other.go("/dice"));
    await working;
    report(`another tab's longest wait ${name}`, longest);
  }
  await longestWait("meanwhile", async () => {
    for (const page of PAGES) report(`browser, ${page}`, await tab.go(page)), await pause(50);
  });
  const file = `${home}/games.rif`;
  await spawn([...script("../generated_rif.ts"), file, "10000"]).lines.next();
  await longestWait("during an import", async () => {
    await tab.go("/games");
    const upload = new URL(`${tab.frame.uploadAddress}&name=games.rif`, address);
    await fetch(upload, { method: "POST", body: Deno.readFileSync(file), headers: { origin: address.origin } });
    await tab.until(({ regions }) => Object.values(regions).some((html) => html.includes("Imported")));
  });
  await longestWait("while the store is locked and a game is played", async () => {
    const locker = folderAt(home).open();
    locker.execute("BEGIN IMMEDIATE");
    await tab.go("/dice");
    tab.send("start");
    await tab.until(({ address }) => address.startsWith("/game/"));
    tab.send("coach");
    await tab.until(({ warning }) => warning);
    for (let waited = 0; waited < LOCK_MS; waited += 500) tab.send("coach"), await pause(500);
    locker.close();
  });
  await Promise.all([tab.close(), other.close()]);
  await server.stop();
}

const [games = 50_000, studies = 5000] = Deno.args.map(Number);
const home = Deno.makeTempDirSync();
try {
  await fill(home, games, studies);
  console.log(
    `${games} games and ${studies} studies: ${Math.round(Deno.statSync(`${home}/fives.sqlite`).size / 1e6)} MB`,
  );
  await timeFullScreen(home);
  await timeBrowser(home);
} finally {
  Deno.removeSync(home, { recursive: true });
}
