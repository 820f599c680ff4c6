import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { endsInBan } from "../../../../../bench/puzzles/compose.ts";
import { Twins } from "../../../../../bench/puzzles/twins.ts";
import { faultOf } from "../../../../../bench/puzzles/verify.ts";
import { formatPoints } from "../../../../../lib/gomoku/coordinates.ts";
import { createGame, replay } from "../../../../../lib/gomoku/game.ts";
import { hasBans, RULE_SET_NAMES } from "../../../../../lib/gomoku/rules/rule_sets.ts";
import { survey } from "../../../../../lib/gomoku/survey.ts";
import { countSolved, PUZZLES } from "../../../../../lib/features/puzzles/model/list.ts";
import { idOf, THEMES } from "../../../../../lib/features/puzzles/model/row.ts";
import { bruteForce } from "../../../../support/brute_force.ts";
import { samplePuzzles } from "../../../../support/puzzles.ts";

const RELEASED = 120;

Deno.test("V-2 there are 600 puzzles or more, with every theme under every rule set that can have it", () => {
  assert(new Set(PUZZLES.map(({ id }) => id)).size === PUZZLES.length && PUZZLES.length >= 600);
  for (const rules of RULE_SET_NAMES) {
    for (const theme of THEMES) {
      const count = PUZZLES.filter((puzzle) => puzzle.rules === rules && puzzle.theme === theme).length;
      assert(theme !== "ban" || hasBans(rules, "black") ? count >= 10 : count === 0, `${rules} ${theme} ${count}`);
    }
  }
});

Deno.test("V-2 the released puzzles keep their numbers and ids", () => {
  const ids = PUZZLES.slice(0, RELEASED).map(({ id }) => id).join(" ");
  assert.equal(createHash("sha256").update(ids).digest("hex").slice(0, 16), "b41b6ff716f870ed");
});

Deno.test("V-2 every puzzle's line is legal, and is of its theme", () => {
  for (const { id, theme, rules, line, winIn, game: gameOf } of PUZZLES) {
    const game = gameOf();
    assert.equal(id, idOf(`${rules} ${game.settings.rows} ${formatPoints(game.moves)}`));
    const { game: end, refusal } = replay(game, line);
    assert.deepEqual([refusal, end.outcome], [undefined, theme === "defend" ? null : game.turn], id);
    if (theme === "defend") continue;
    assert(line.length <= winIn, id);
    assert.equal(endsInBan(game, line), theme === "ban", id);
    for (let plies = 1; theme === "fours" && plies < line.length; plies += 2) {
      assert(survey({ ...replay(game, line.slice(0, plies)).game, turn: game.turn }).winning.length > 0, id);
    }
  }
});

Deno.test("V-2 no puzzle is a near twin of another", () => {
  const twins = new Twins();
  for (const puzzle of PUZZLES) {
    assert(!twins.has(puzzle), puzzle.id);
    twins.add(puzzle);
  }
  const original = PUZZLES.find(({ game }) => game().moves.length > 20);
  const turned = ({ row, column }) => ({ row: column + 3, column: 25 - row });
  const twin = (moves) => ({
    line: original.line.map(turned),
    game: () => replay(createGame({ rows: 30, columns: 30, rules: "freestyle" }), moves.map(turned)).game,
  });
  const { moves } = original.game();
  for (const other of [moves, moves.slice(0, -3), moves.slice(2)]) assert(twins.has(twin(other)));
});

Deno.test("V-2 the proof checker passes a sample of every kind, and fails a wrong answer", async () => {
  const fours = PUZZLES.filter(({ theme }, index) => theme === "fours" && index % 10 === 0);
  for (const puzzle of [...samplePuzzles(5), ...fours]) assert.equal(await faultOf(puzzle), undefined, puzzle.id);
  const [puzzle] = fours;
  assert.match(await faultOf({ ...puzzle, line: [{ row: 0, column: 0 }] }), /^no win after a1/);
});

Deno.test("V-2 by the referee alone, each defence leaves no win by fours", () => {
  const verdicts = PUZZLES.filter(({ theme }) => theme === "defend")
    .map(({ game, line }) => bruteForce(replay(game(), line).game, "fours", 2000));
  assert(!verdicts.includes("win"));
  assert(verdicts.filter((verdict) => verdict === "none").length > 0.9 * verdicts.length);
});

Deno.test("V-3 a solved puzzle that is not listed does not count", () => {
  assert.equal(countSolved(new Set([PUZZLES[3].id, "gone"])), 1);
});
