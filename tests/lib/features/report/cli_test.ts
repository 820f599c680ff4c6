import assert from "node:assert/strict";
import { createBots } from "../../../../ai/bots.ts";
import { memoryFolder } from "../../../../bench/fake_host.ts";
import { trendOf } from "../../../../lib/features/report/model.ts";
import { play } from "../../../../lib/gomoku/game.ts";
import { treeOf } from "../../../../lib/gomoku/tree.ts";
import { formatSgf } from "../../../../lib/records/sgf/writer.ts";
import { after } from "../../../support/games.ts";
import { fives, json } from "../../../support/program.ts";
import { TOURNAMENT } from "../../../support/tournament.ts";

async function noviceGame(seed) {
  const { advise } = createBots().gomoku({ workers: false });
  let game = after(["h8 i9 j10", "h8 h9 i9", "h8 i9 i7"][seed % 3], { rules: seed % 2 ? "renju" : "caro" });
  while (!game.outcome && game.moves.length < 13) {
    game = play(game, (await advise(game, { goal: "move", level: 1, seed })).best).game;
  }
  const names = seed % 4 < 2 ? { black: "Ann", white: "Bo" } : { black: "Bo", white: "Ann" };
  return formatSgf(
    treeOf(game, { names, date: `${2030 - seed}`, result: game.outcome ?? ["black", "white", "draw"][seed % 3] }),
  );
}

Deno.test("V-5 every figure of the report equals one counted from the reviews' JSON", async () => {
  const texts = await Promise.all(Array.from({ length: 20 }, (_, seed) => noviceGame(seed)));
  const options = { folder: memoryFolder(), files: { "a.sgf": texts.join(""), "cup.sgf": TOURNAMENT } };
  await fives("gomoku games import a.sgf cup.sgf", options);
  const reviews = (await json("gomoku games review --player ann --nodes 60", options)).games;
  const games = (await json("gomoku games --player ann", options)).games.map((game) => {
    const color = game.black.startsWith("Ann") ? "black" : "white";
    const own = reviews.find(({ id }) => id === game.id).moves.filter((move) => move.color === color);
    return { ...game, color, marks: own.flatMap(({ marks }) => marks) };
  }).sort((one, other) => one.date.localeCompare(other.date));
  const tally = (some) => ({
    games: some.length,
    won: some.filter(({ result, color }) => result === color).length,
    lost: some.filter(({ result, color }) => result === (color === "black" ? "white" : "black")).length,
    drawn: some.filter(({ result }) => result === "draw").length,
  });
  const count = (mark, some = games) => some.flatMap(({ marks }) => marks).filter((each) => each === mark).length;

  const { kinds, trends, colors, rules, openings, ...totals } = await json("gomoku games report --player ann", options);
  const marks = { missedWins: "missed-win", missedDefences: "missed-defence", mistakes: "mistake" };
  assert.deepEqual(totals, {
    ...tally(games),
    reviewed: games.length,
    ...Object.fromEntries(Object.entries(marks).map(([name, mark]) => [name, count(mark)])),
    losingMoves: count("losing-move"),
  });
  const half = games.length >> 1;
  for (const [name, mark] of Object.entries(marks)) {
    assert(totals[name] > 0, name);
    assert.equal(kinds.filter((kind) => kind.mark === mark).reduce((sum, kind) => sum + kind.count, 0), count(mark));
    assert.deepEqual(
      [trends[name].before, trends[name].after],
      [games.slice(0, half), games.slice(half)].map((some) => count(mark, some) / some.length),
    );
  }
  for (const rows of [colors, rules, openings]) {
    assert.equal(rows.reduce((sum, row) => sum + row.games, 0), games.length);
    for (const { name, color, rules, ...row } of rows) {
      const isIn = (game) =>
        (name ?? game.opening) === game.opening && (color ?? game.color) === game.color &&
        (rules ?? game.rules) === game.rules;
      assert.deepEqual(row, tally(games.filter(isIn)));
    }
  }
});

Deno.test("V-5 slips are named in the game's words, and few games show no trend", async () => {
  const options = { folder: memoryFolder(), files: { "cup.sgf": TOURNAMENT } };
  assert.match((await fives("gomoku games report", options)).output, /No finished game against the bot/);
  await fives("gomoku games import cup.sgf", options);
  await fives("gomoku games review --nodes 1000", options);
  const { output } = await fives("gomoku games report --player ann", options);
  for (const words of ["An open four not made", "An open three left unanswered", "Too few games to show a trend"]) {
    assert(output.includes(words), `${words}\n${output}`);
  }
});

Deno.test("V-5 a trend needs twenty games and a difference that chance seldom gives", () => {
  const run = (count, mean) => Array.from({ length: count }, (_, index) => mean + (index % 2 ? 1 : -1));
  const changeOf = (count, later) => trendOf([...run(count, 3), ...run(count, later)])?.change;
  assert.deepEqual(
    [changeOf(9, 1), changeOf(10, 1), changeOf(10, 2.5), changeOf(10, 5)],
    [undefined, "fewer", "unclear", "more"],
  );
});

Deno.test("V-5 the dice report gives what the choices cost, and the commonest slip", async () => {
  const folder = memoryFolder();
  for (const seed of [1, 2]) await fives(`anitroc --rounds 3 --seed ${seed}`, { folder, input: Array(9).fill("") });
  const { games, pointsLostEachRound, slips } = await json("anitroc report", { folder });
  assert.deepEqual([games, pointsLostEachRound.length, slips[0].name], [2, 2, "Stopping too soon"]);
  assert(pointsLostEachRound.every((points) => points > 0));
});
