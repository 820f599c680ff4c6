import assert from "node:assert/strict";
import xterm from "npm:@xterm/headless@5.5.0";
import { createBots } from "../../ai/bots.ts";
import { createGomokuBot } from "../../ai/gomoku/bot.ts";
import { fakeHost, FakeTerminal } from "../../bench/fake_host.ts";
import { run } from "../../lib/apps/cli/run.ts";
import { Frame } from "../../lib/ui/terminal/frame.ts";

export const MAIN = new URL("../../main.ts", import.meta.url).pathname;
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const bot = createGomokuBot();
const bots = { ...createBots(), gomoku: () => bot };
const wordsOf = (command) => [...command.matchAll(/'([^']*)'|\S+/g)].map((match) => match[1] ?? match[0]);

/** Runs a command line inside this process. `bots` replaces some of the real ones. */
export async function fives(command, { bots: otherBots, ...options } = {}) {
  const host = fakeHost(options);
  const ending = await run(wordsOf(command), { host, bots: { ...bots, ...otherBots } });
  return { ending, output: host.output, errors: host.errors };
}

export const json = async (command, options) => JSON.parse((await fives(`${command} --json`, options)).output);

/** A terminal emulator to read the screen from. */
export class Display {
  raw = "";

  constructor(type, cols = 80, rows = 24) {
    this.type = type;
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  }

  write(text) {
    this.raw += text;
    this.terminal.write(text);
  }

  get lines() {
    const { active } = this.terminal.buffer;
    return Array.from({ length: this.terminal.rows }, (_, y) => active.getLine(active.baseY + y).translateToString());
  }

  async see(pattern) {
    for (let waited = 0; waited < 4000; waited++) {
      const match = pattern.exec(this.lines.join("\n"));
      if (match) return match;
      await pause(5);
    }
    throw new Error(`${pattern} never came:\n${this.lines.join("\n")}`);
  }

  /** Types keys, and waits for something to show. */
  press(keys, pattern) {
    this.type(keys);
    return this.see(pattern);
  }

  click(x, y) {
    this.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  clickOn(text) {
    const y = this.lines.findLastIndex((line) => line.includes(text));
    this.click(this.lines[y].indexOf(text), y);
  }

  /** Finds a square by the labels on the screen, as a player would. Column names may be written downwards. */
  clickSquare(name) {
    const [, letters, number] = /([a-z]+)(\d+)/.exec(name);
    const { lines } = this;
    const top = lines.findIndex((line) => /^ *\d+ /.test(line));
    const x = [...lines[0]].findIndex((_, x) => lines.slice(0, top).map((line) => line[x]).join("").trim() === letters);
    this.click(x, lines.findIndex((line) => line.trimStart().startsWith(`${number} `)));
  }
}

/** Runs a command full screen inside this process, and quits once the visit is over. */
export async function onScreen(
  command,
  visit,
  { hasColor = true, window = { columns: 80, rows: 24 }, ...options } = {},
) {
  const terminal = new FakeTerminal(window, hasColor);
  const display = new Display(terminal.type, window.columns, window.rows);
  terminal.onWrite = (text) => display.write(text);
  const ended = fives(command, { ...options, terminal });
  try {
    await display.see(/q quit/);
    await visit(display, terminal);
  } finally {
    terminal.type("\x03");
  }
  const { ending, errors } = await ended;
  if (ending !== "done") throw new Error(errors);
}

/** Each command is refused as bad usage, in one line that matches. */
export async function assertBadUsage(commands, pattern = /\d\w* to \d/) {
  for (const command of commands) {
    const { ending, errors, output } = await fives(command);
    assert.deepEqual([ending, output], ["usage", ""], command);
    assert.match(errors, /^fives: .*\n$/, command);
    assert.match(errors, pattern, command);
  }
}

/** A frame to draw on directly. It has no color unless `look` says so. */
export function blankFrame(columns = 80, rows = 24, look = {}) {
  return new Frame({ columns, rows }, { hasColor: false, isAscii: false, ...look });
}

export function rowsOf({ characters, columns, rows }) {
  return Array.from({ length: rows }, (_, y) => characters.slice(y * columns, (y + 1) * columns).join("").trimEnd());
}
