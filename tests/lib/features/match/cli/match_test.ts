import assert from "node:assert/strict";
import { OPENING_RULE_NAMES, OPENING_RULES } from "../../../../../lib/gomoku/opening/opening_rules.ts";
import { readRecord } from "../../../../../lib/records/read.ts";
import { assertBadUsage, fives, json, MAIN } from "../../../../support/program.ts";

const MATCH = "gomoku match 9 9 --first 3 --second 1 --games 2 --seed 1";

Deno.test("P-4 a match starts from the openings in a file, and adds each game to another", async () => {
  const files = { "openings.txt": "\ufeffe5 f6\r\n" };
  const { first, second, games } = await json(`${MATCH} --openings openings.txt --output out.sgf`, { files });
  assert.deepEqual([first, second, games], ["Level 3", "Level 1", 2]);
  assert.deepEqual(
    [...files["out.sgf"].matchAll(/PB\[(.*?)\].*\n;B\[ee\]C\[opening move\]\n;W\[fd\]/g)].map((match) => match[1])
      .sort(),
    [
      "Level 1",
      "Level 3",
    ],
  );
  assert.match(files["out.sgf"], /XG\[2\][^]*;B\[..\]C\[score [-+]M?\d+, (depth \d+, )?\d+ ms\]/);
});

Deno.test("C-1 a match refuses an odd number of games, and bounds in the wrong order", async () => {
  await assertBadUsage(["gomoku match --games 3"], /must be even/);
  await assertBadUsage(["gomoku match --sprt 10,0"], /the lower first/);
});

Deno.test("P-8 levels play every opening rule, and the saved game keeps its steps and its result", async () => {
  for (const rule of OPENING_RULE_NAMES.filter((name) => name !== "none")) {
    const files = {};
    const rules = OPENING_RULES[rule].isForRenju ? "renju" : "standard";
    const { opening, forfeits } = await json(`${MATCH} --nodes 99 --rules ${rules} --opening ${rule} --output o`, {
      files,
    });
    const { tree: { header }, game } = readRecord(new TextEncoder().encode(files.o), { game: 1 });
    assert.deepEqual([opening.rule, forfeits, header.opening.rule, header.opening.decision], [
      rule,
      [0, 0],
      rule,
      null,
    ]);
    assert.equal(header.result ?? game.outcome, game.outcome ?? "draw");
  }
});

Deno.test("P-8 an outside engine plays freestyle unless told, Swap2 on a clock, and is logged", async () => {
  const files = {};
  const build = `'nodes=200 "${Deno.execPath()}" run "${MAIN}" gomoku engine'`;
  const command = `${MATCH} --second ${build} --opening swap2 --clock 9m --log log`;
  const { output, errors } = await fives(command, { files });
  assert.match(errors, /^Playing freestyle rules/);
  assert.match(output, /freestyle.*Swap2 opening, clock 9m[^]*Forfeits +0 and 0\nOn time +0 and 0 lost[^]*Opener +\d/);
  assert.match(files.log, /^\d+\.\d{3} .* #1 > SWAP2BOARD\n.* > DONE\n.* < \d,\d \d,\d \d,\d$/m);
});

Deno.test("P-8 a round robin ends in a cross table, the best first", async () => {
  const command = "gomoku match 11 11 --player 1 --player 'depth=3 6' --player 3 --games 2 --seed 1";
  const { games, standings, pairings } = await json(command);
  assert.deepEqual([games, pairings.length, standings[0].name], [6, 3, "Level 6 (depth 3)"]);
  for (const [one, other] of [[0, 1], [0, 2], [1, 2]].map((pair) => pair.map((place) => standings[place]))) {
    assert.equal(one.against[other.player] + other.against[one.player], 2);
  }
  assert.match((await fives(command)).output, /Player +1 +2 +3 +Points.*\n1 +Level 6 \(depth 3\) +- +\d\.\d +\d\.\d/);
});

Deno.test("C-1 a match refuses what cannot be played, with the reason", async () => {
  await assertBadUsage(["gomoku match --second ./brain --opening pro"], /brain cannot play the Pro opening.*Swap2/);
  await assertBadUsage(["gomoku match --opening rif"], /is for renju/);
  await assertBadUsage(["gomoku match --clock 5", "gomoku match --first 'clock=x 8'"], /like 5m/);
  await assertBadUsage(["gomoku match --player 1", "gomoku match --player 1 --first 2"], /--player for each/);
  await assertBadUsage(["gomoku match --output a --journal a"], /a file each/);
});

Deno.test("P-4 a saved game marks the supplied opening, and has each later move's score, depth and time", async () => {
  const files = { "list.txt": "h8 i9 j10" };
  await fives("gomoku match 15 15 --first 5 --second 5 --games 2 --draw-after 6 --openings list.txt --output a.sgf", {
    files,
  });
  assert.match(files["a.sgf"], /XG\[3\][^]*C\[opening move\][^]*C\[score \S+, depth \d+, \d+ ms\]/);
});
