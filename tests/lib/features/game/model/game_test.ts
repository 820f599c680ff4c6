import assert from "node:assert/strict";
import {
  DEFAULT_OPTIONS,
  optionsOf,
  outcomeOf,
  playerToAct,
  soleHuman,
  startAgain,
  withOptions,
} from "../../../../../lib/features/game/model/game.ts";
import { updateGomoku } from "../../../../../lib/features/game/model/update.ts";
import { parsePoint } from "../../../../../lib/gomoku/coordinates.ts";
import { after, setUp } from "../../../../support/games.ts";
import { analysisOf, gomoku, gomokuChoices, movesOf, played } from "../../../../support/play.ts";

const codeOf = (state, type, actor) => updateGomoku(state, { type, actor, point: parsePoint("s19") }).code;

Deno.test("L-1 a move by anyone but the player to act is refused as a value", () => {
  assert.deepEqual([0, 1, 2, "onlooker"].map((actor) => codeOf(gomoku("human human"), "move", actor)), [
    undefined,
    "not-your-turn",
    "not-your-turn",
    "not-your-turn",
  ]);
  assert.equal(codeOf(played(gomoku(), "a1"), "move", 0), "bots-turn");
});

Deno.test("L-1 the game says what each actor may do", () => {
  const state = played(gomoku(), "a1");
  assert.deepEqual([0, 1, "onlooker"].map((actor) => gomokuChoices(state, actor)), [[
    "undo",
    "sides",
    "resign",
    "review",
    "coach",
  ], [
    "move",
  ], []]);
  assert.deepEqual(gomokuChoices(gomoku("bot bot"), "onlooker"), ["sides", "review", "coach"]);
  assert.deepEqual(gomokuChoices(played(state, "resign"), 0), ["undo", "review", "coach", "why"]);
});

Deno.test("L-1 a swap changes the players' colors, and not who they are", () => {
  const state = played(gomoku(), "a1 sides");
  assert.deepEqual([state.seats, soleHuman(state), playerToAct(state)], [["human", "bot"], "white", 0]);
  assert.equal(played(state, "resign").ending.result, "black");
});

Deno.test("L-1 between two of a kind, a swap hands over the side to move", () => {
  assert.deepEqual(["human human", "bot bot"].map((sides) => soleHuman(played(gomoku(sides), "a1 sides"))), [
    "black",
    "white",
  ]);
});

Deno.test("L-1 undo and redo take the bot's answer with the human's move", () => {
  const undone = played(gomoku(), "a1 b2 c3 d4 undo undo");
  assert.deepEqual([movesOf(undone), movesOf(played(undone, "redo"))], ["", "a1 b2"]);
  assert.equal(codeOf(undone, "undo", 0), "no-undo");
  assert.equal(movesOf(played(gomoku("human human"), "a1 b2 c3 undo undo redo")), "a1 b2");
});

Deno.test("L-1 playing the undone move keeps the rest to redo, and another move drops it for good", () => {
  const undone = played(gomoku("human human"), "a1 b2 undo undo");
  assert.equal(movesOf(played(undone, "a1 redo")), "a1 b2");
  assert.equal(codeOf(played(undone, "c3 undo a1"), "redo", 0), "no-redo");
});

Deno.test("L-1 undo takes back a resignation before any move", () => {
  const state = played(gomoku(), "a1 b2 resign undo");
  assert.deepEqual([outcomeOf(state), movesOf(state)], [null, "a1 b2"]);
});

Deno.test("L-1 the bot's answer leaves a word on the human's overline to be read", () => {
  const state = played(gomoku("human bot", setUp("a1 b1 c1 e1 f1", "")), "d1 j10");
  assert.equal(state.notice.overline.length, 6);
  assert.equal(played(state, "k12").notice, null);
});

Deno.test("S-2 an undo, a late swap and a review of a game that goes on are help; the rest is not", () => {
  const isHelp = (words) => played(gomoku(), words).isAssisted;
  assert.deepEqual(["a1 undo", "a1 sides", "a1 review"].map(isHelp), [true, true, true]);
  assert.deepEqual(["a1 b2", "sides", "a1 resign review", "hint"].map(isHelp), [false, false, false, false]);
});

Deno.test("S-2 a given position, a hint that has come, and another level or seat are help", () => {
  assert(gomoku("human bot", after("a1")).isAssisted);
  assert(updateGomoku(played(gomoku(), "hint"), { type: "hinted", analysis: analysisOf("a1") }).isAssisted);
  const swapped = played(gomoku(), "sides");
  const isHelp = (changes) => withOptions(swapped, { ...optionsOf(swapped), ...changes }).isAssisted;
  assert.deepEqual([{ ms: 5 }, { level: 1 }, { sides: DEFAULT_OPTIONS.sides }].map(isHelp), [false, true, true]);
});

Deno.test("T-2 a new game has the same board and the sides as they were last", () => {
  const state = startAgain(played(gomoku("human bot", after("", { rows: 7, columns: 8 })), "a1 sides"), 9);
  assert.deepEqual(
    [movesOf(state), state.cursor.game.settings.columns, soleHuman(state), state.seed, state.isAssisted],
    ["", 8, "white", 9, false],
  );
});
