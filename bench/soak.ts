/**
 * Plays quick games of every kind, and throws seeded noise at the front ends and the protocol.
 *
 *     deno run --v8-flags=--expose-gc bench/soak.ts GAMES [SEED]
 *
 * It stops at the first illegal move, crash or hang, and fails if memory has grown.
 */
import { createBots } from "../ai/bots.ts";
import { run } from "../lib/apps/cli/run.ts";
import { formatPoint } from "../lib/gomoku/coordinates.ts";
import { createGame, replay } from "../lib/gomoku/game.ts";
import { RULE_SET_NAMES, RULE_SETS } from "../lib/gomoku/rules/rule_sets.ts";
import { MAX_WIN, MIN_WIN, type Settings } from "../lib/gomoku/settings.ts";
import { Random } from "../lib/random.ts";
import { fakeHost, FakeTerminal, memoryFolder } from "./fake_host.ts";

const GAMES_PER_BOARD = 10;
const GAMES_PER_NOISE = 25;
const MOST_MOVES = 80;
const HANG_MS = 30_000;
const MOST_GROWTH_MB = 60;

const KEYS = [..."hjklurtmsxyyndp#evwgbpc12345+-<>[]?:A9 \r\r\r\r\t\x7f\x1a\x0c", ..."ABCDHF"].map((key) =>
  /[A-H]/.test(key) ? `\x1b[${key}` : key
);
const SCREENS = [
  "",
  "gomoku --time 5ms",
  "gomoku 3 4 4 --time 5ms",
  "gomoku --rules caro --opening swap2 --clock 1s+20ms --names Ann,Bo",
  "gomoku --rules renju --opening soosyrv --moves h8h9h7 --white human",
  "gomoku --rules renju --opening taraguchi --black bot --white human --clock 5m",
  "gomoku 300 700 --time 5ms",
  "anitroc --coach",
  "anitroc duel --rounds 2",
  "anitroc --watch",
  "gomoku puzzle",
  "gomoku puzzle --theme defend",
  "gomoku tutorial",
  "gomoku review --moves h8h9i8i7j8a5a15 --nodes 200",
];
const LINE_GAMES = [
  "gomoku 7 7 --time 5ms",
  "gomoku 7 7 --opening swap2 --clock 1m+1s --time 5ms",
  "gomoku 9 9 --rules renju --opening yamaguchi --black bot --white human --time 5ms",
  "gomoku 9 9 --rules renju --opening taraguchi --white human --moves e5e6e4",
  "anitroc --coach",
  "anitroc duel --rounds 3 --opponent human",
  "gomoku engine",
];
const WORDS = [
  "undo",
  "redo",
  "hint",
  "swap",
  "resign",
  ..."sides stay more pass draw accept decline clock".split(" "),
  "declare 2",
  "offer c4 d7",
  "coach",
  "",
  "1 2",
  "5",
  "save x",
  "\x1b[2J",
  "START 9",
  "RECTSTART 5,12",
  "RESTART",
  "BEGIN",
  "BOARD",
  "DONE",
  "DONE",
  "SWAP2BOARD",
  "INFO rule 4",
  "INFO rule 1",
  "INFO house_rules 1",
  "INFO win_length 3",
  "INFO timeout_turn 0",
];

const [games = 200, seed = 1] = Deno.args.map(Number);
const random = new Random(seed);
const bot = createBots().gomoku({ workers: false });
// The front ends choose their own limits, which would make the soak slow without making it search anything new.
const advise: typeof bot.advise = (game, request) => bot.advise(game, { ...request, limits: { nodes: 300 } });
const bots = { ...createBots(), gomoku: () => ({ ...bot, advise }) };

function randomSettings(): Settings {
  const rules = random.pick(RULE_SET_NAMES);
  const win = RULE_SETS[rules].onlyWin ??
    random.pick([5, 3 + random.below(4), MIN_WIN + random.below(MAX_WIN - MIN_WIN + 1)]);
  const most = random.pick([4, 8, 8, 20, 20, 20, 60, 985]);
  const sides = [win + random.below(most), 3 + random.below(most)];
  const [rows, columns] = random.below(2) ? sides : sides.reverse();
  return { rows, columns, win, rules };
}

async function playGame(settings: Settings): Promise<void> {
  const levels = { black: 1 + random.below(8), white: 1 + random.below(8) };
  for (let game = createGame(settings); !game.outcome && game.moves.length < MOST_MOVES;) {
    const { line, winIn } = await advise(game, { level: levels[game.turn], seed: random.below(1 << 30) });
    const { game: end, refusal } = replay(game, line);
    if (line.length === 0 || refusal || (winIn! > 0 && end.outcome !== game.turn)) {
      throw new Error(
        `A bad line in ${JSON.stringify(settings)}: ${game.moves.map(formatPoint).join(" ")}, then ${
          line.map(formatPoint).join(" ")
        }`,
      );
    }
    game = replay(game, line.slice(0, 1)).game;
  }
}

async function expectDone(command: string, host: ReturnType<typeof fakeHost>): Promise<void> {
  const timer = setTimeout(() => {
    throw new Error(`fives ${command} hung.`);
  }, HANG_MS);
  const ending = await run(command.split(" ").filter(Boolean), { host, bots });
  clearTimeout(timer);
  if (ending !== "done" || host.output.includes("\x1b")) throw new Error(`fives ${command} failed: ${host.errors}`);
}

async function mashScreen(): Promise<void> {
  const terminal = new FakeTerminal({ columns: 80, rows: 24 }, random.below(2) === 0);
  const ended = expectDone(random.pick(SCREENS), fakeHost({ terminal, folder: memoryFolder() }));
  for (let event = 0; event < 150; event++) {
    const { columns, rows } = terminal.window;
    const kind = random.below(20);
    if (kind === 0) terminal.resize({ columns: 1 + random.below(140), rows: 1 + random.below(50) });
    else if (kind === 1) {
      terminal.type(
        random.pick([
          "\x1b\x1b[Z",
          "\x1bq",
          "\x1b[200~h8 quit\r\x1b[201~",
          "\x1b[1;2R",
          String.fromCharCode(128 + random.below(9000)),
        ]),
      );
    } else if (kind < 8) {
      terminal.type(
        `\x1b[<${random.pick([0, 0, 0, 64, 65, 67])};${1 + random.below(columns)};${1 + random.below(rows)}M`,
      );
    } else terminal.type(random.pick(KEYS));
    if (event % 4 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  terminal.type("\x03");
  await ended;
}

function mashLines(): Promise<void> {
  const xy = (): string => `${random.below(10)},${random.below(10)}`;
  const line = (): string =>
    random.pick([
      random.pick(WORDS),
      random.pick(WORDS),
      formatPoint({ row: random.below(8), column: random.below(8) }),
      `TURN ${xy()}`,
      `TAKEBACK ${xy()}`,
      `${xy()},${1 + random.below(2)}`,
    ]);
  return expectDone(random.pick(LINE_GAMES), fakeHost({ input: Array.from({ length: 200 }, line) }));
}

async function megabytesInUse(): Promise<number> {
  // The same small board each time, since the engine keeps the last one.
  await advise(createGame());
  for (let pass = 0; pass < 3; pass++) {
    (globalThis as { gc?: () => void }).gc?.();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const { heapUsed, external } = Deno.memoryUsage();
  return Math.round((heapUsed + external) / 2 ** 20);
}

const memory: number[] = [];
let settings = randomSettings();
for (let count = 1; count <= games; count++) {
  await playGame(settings);
  if (count % GAMES_PER_BOARD === 0) settings = randomSettings();
  if (count % GAMES_PER_NOISE === 0) { for (const mash of [mashScreen, mashLines]) await mash(); }
  if (count % Math.ceil(games / 5) === 0) memory.push(await megabytesInUse());
}
console.log(
  `${games} games and ${2 * Math.floor(games / GAMES_PER_NOISE)} bouts of noise passed. MB in use: ${
    memory.join(", ")
  }.`,
);
if (memory.at(-1)! - memory[0] > MOST_GROWTH_MB) throw new Error("Memory has grown.");
