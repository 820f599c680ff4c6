import assert from "node:assert/strict";
import { memoryFolder } from "../../../../bench/fake_host.ts";
import { GAME_COMMANDS, GameController } from "../../../../lib/features/game/commands.ts";
import { gomoku, played, underRule } from "../../../support/play.ts";
import { fives, onScreen } from "../../../support/program.ts";
import { onServer } from "../../../support/web.ts";

const offersIn = (state) => new GameController({}, { state }).offers();
const offer = (state, id) => offersIn(state).find((each) => each.id === id);

Deno.test("T-2 a new game and a review are asked about only while the game goes on", () => {
  for (const id of ["new", "review"]) {
    assert.match(offer(played(gomoku("human human"), "h8"), id).confirm, /\?/);
    assert.equal(offer(played(gomoku("human human"), "h8 resign"), id).confirm, undefined);
  }
});

Deno.test("A-5 a key has one meaning at a time, and an answer comes before the rest", () => {
  const states = [
    gomoku(),
    played(gomoku(), "resign"),
    played(gomoku("human human"), "draw"),
    underRule("swap2", "h8, i9, j8"),
  ];
  const meanings = states.map((state) => {
    const keys = offersIn(state).flatMap(({ keys }) => keys);
    assert.equal(new Set(keys).size, keys.length);
    return offersIn(state).find(({ keys }) => keys.includes("n")).id;
  });
  assert.deepEqual(meanings, ["new", "new", "decline", "stay"]);
});

Deno.test("A-5 one more row is a key, a button, a word and a line of help", async () => {
  const row = {
    id: "wave",
    label: "Wave",
    keys: "%",
    help: "greet the bot",
    run: ({ port }) => port.say({ text: "Hello!" }),
  };
  GAME_COMMANDS.unshift(row);
  try {
    assert.match((await fives("gomoku", { input: ["help", "wave"] })).output, /wave +greet the bot[^]*Hello!/);
    await onScreen("gomoku", async (display) => {
      await display.see(/% wave/);
      await display.press("%", /Hello!/);
      await display.press("?", /% +greet the bot/);
    });
    await onServer(async ({ open }) => {
      const tab = await (await (await open("/gomoku")).command("start")).see(/Wave %/);
      await (await tab.command("wave")).see(/Hello!/);
      await (await tab.command("help")).see(/% greet the bot/);
    });
  } finally {
    GAME_COMMANDS.shift();
  }
});

Deno.test("A-5 the help says that a game is saved only where it is", async () => {
  const folder = { ...memoryFolder(), refusal: "No permission" };
  assert.match((await fives("gomoku", { input: ["help"] })).output, /all is saved/);
  await onScreen("gomoku", (display) => display.press("?", /nothing is being saved: deno task play saves/), { folder });
});
