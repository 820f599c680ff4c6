/** Each claim that a lesson makes, put to the referee under every rule set that makes it. */
import assert from "node:assert/strict";
import { opponent } from "../../../../../lib/gomoku/board.ts";
import { formatPoint, formatPoints } from "../../../../../lib/gomoku/coordinates.ts";
import { play, replay } from "../../../../../lib/gomoku/game.ts";
import { emptyPoints, findEscape } from "../../../../../lib/gomoku/proof_checker.ts";
import { RULE_SET_NAMES } from "../../../../../lib/gomoku/rules/rule_sets.ts";
import { survey } from "../../../../../lib/gomoku/survey.ts";
import { threatsOf } from "../../../../../lib/gomoku/threats.ts";
import { isRight, replyIn, rightMoveIn } from "../../../../../lib/features/tutorial/model/goals.ts";
import { lessonsFor } from "../../../../../lib/features/tutorial/model/lessons.ts";
import { textOf } from "../../../../../lib/features/tutorial/view/lessons.ts";
import { advise } from "../../../../support/engine.ts";
import { points, setUp } from "../../../../support/games.ts";

const after = (game, moves) => replay(game, points(moves)).game;
const passed = (game) => ({ ...game, turn: opponent(game.turn) });
const shapesOf = (game, color) => threatsOf(game, color).map(({ shape }) => shape).join(" ");
const codeOf = (game, move) => play(game, points(move)[0]).refusal?.code;
const fivesAfter = (game, move) => survey(passed(after(game, move))).winning.length;
const limits = { nodes: 2000, hashBytes: 1 << 16 };
const attack = async (game) => (await advise(game, { goal: "solve", by: "fours", limits })).best;

/** The same stones for the other color, who is then to move. */
function swapped({ setup, settings, turn }) {
  const [black, white] = ["white", "black"].map((color) =>
    formatPoints(setup.filter((stone) => stone.color === color))
  );
  return setUp(black, white, settings, opponent(turn));
}

/** `says` tests the lesson's words, and `answers` are all of its right first moves. */
const CLAIMS = {
  "five"({ game, answers }) {
    assert.deepEqual([answers, after(game, "g5").outcome], ["g5", "black"]);
    for (const line of ["a1 a2 a3 a4 a5", "a1 b2 c3 d4 e5"]) {
      assert.equal(setUp(line, "", game.settings).outcome, "black");
    }
  },
  "four"({ game, answers, says }) {
    assert.equal(formatPoints(survey(passed(game)).winning), "g3");
    assert.equal(answers, says(/h2 works as well as g3/) ? "h2 g3" : "g3");
    assert.equal(after(setUp("a1 a2 a3 a4", "c7 d6 e5 f4", game.settings, "black"), "a5").outcome, "black");
  },
  "open-four"({ game, answers }) {
    assert.deepEqual([answers, fivesAfter(game, "c5"), fivesAfter(game, "g5")], ["c5 g5", 2, 2]);
  },
  async "open-three"({ game, answers }) {
    assert.equal(shapesOf(game, "white"), "open-three");
    assert.equal(answers, game.settings.rules.startsWith("caro") ? "b2 c3 g7 h8" : "c3 g7");
    assert.equal(await findEscape(after(passed(game), "g7"), "white", attack), null);
  },
  "broken-three"({ game, answers }) {
    assert.equal(shapesOf(after(passed(game), "d5"), "white"), "open-four");
    assert.equal(answers, game.settings.rules.startsWith("caro") ? "a5 b5 d5 g5 h5" : "b5 d5 g5");
  },
  "four-three"({ game, answers }) {
    assert.deepEqual([answers, shapesOf(after(game, "f5"), "black")], ["f5", "four open-three"]);
    assert.equal(codeOf(swapped(game), "f5"), undefined);
  },
  async "three-three"({ game, answers, says }) {
    assert.deepEqual([answers, shapesOf(after(game, "e6"), game.turn)], ["e6", "open-three open-three"]);
    assert.equal(codeOf(swapped(game), "e6"), says(/Only White/) ? "three-three" : undefined);
    const unbroken = setUp("c6 d6 e5 e4", "", game.settings, "black");
    assert.equal(codeOf(unbroken, "e6") !== undefined, says(/Only White|only if one of the lines has a gap/));
    const withFours = setUp("h2 h3 h4", "c6 d6 e6 e4 e3", game.settings, "black");
    assert.equal(await findEscape(withFours, "black", attack), null);
  },
  "four-four"({ game, answers, says }) {
    assert.deepEqual([answers, fivesAfter(game, "f6")], ["f6", 2]);
    assert.equal(codeOf(swapped(game), "f6"), says(/Only White/) ? "four-four" : undefined);
    const unbroken = setUp("c6 d6 e6 f5 f4 f3", "", game.settings, "black");
    assert.equal(codeOf(unbroken, "f6") !== undefined, says(/Only White|only if one of the lines has a gap/));
  },
  "fours"({ game, answers }) {
    assert.deepEqual([shapesOf(game, "white"), shapesOf(game, "black"), answers], ["open-three", "", "e3"]);
    assert.deepEqual(["e3", "e3 f3 e6", "e3 f3 e6 e7 d6"].map((moves) => fivesAfter(game, moves)), [1, 1, 2]);
  },
  "overline"({ game, says }) {
    const result = (game) => codeOf(game, "e5") ?? after(game, "e5").outcome;
    const claimed = says(/may not/)
      ? ["overline", "white"]
      : says(/wins here, just/)
      ? ["black", "white"]
      : [null, null];
    assert.deepEqual([game, swapped(game)].map(result), claimed);
    const forks = setUp("c5 d5 e4 e3", "", game.settings, "black");
    assert.equal(survey(forks).forbidden.length === 0, says(/ban no move/));
  },
  "banned-threes"({ game, answers, says }) {
    assert.deepEqual([answers, codeOf(game, "e5")], [says(/without gaps/) ? answers : "e5", "three-three"]);
    assert.equal(codeOf(swapped(game), "e5") !== undefined, says(/neither player/));
    assert.equal(codeOf(setUp("c6 d6 e4 e3", "", game.settings, "black"), "e6") !== undefined, says(/without gaps/));
    assert.equal(after(setUp("c5 d5 e4 e3 f6 g7 h8 i9", "", game.settings, "black"), "e5").outcome, "black");
  },
  "banned-fours"({ game, says }) {
    assert.equal(codeOf(game, "f6"), "four-four");
    assert.equal(codeOf(swapped(game), "f6") !== undefined, says(/neither player/));
    const broken = setUp("c6 d6 e6 f4 f3 f2", "b6 f1", game.settings, "black");
    assert.deepEqual([says(/without gaps/), says(/one line has a gap/)], [
      !!codeOf(broken, "f6"),
      !codeOf(broken, "f6"),
    ]);
  },
  "exploit-ban"({ game, answers }) {
    assert.deepEqual([answers, fivesAfter(game, "d6"), codeOf(after(game, "d6"), "e5")], ["d6", 1, "three-three"]);
  },
  "closed-five"({ game, answers }) {
    assert.deepEqual([answers, after(game, "g5").outcome], ["g5", null]);
  },
};

for (const rules of RULE_SET_NAMES) {
  Deno.test("U-4 each lesson says what the referee says, and each win is forced: " + rules, async () => {
    for (const lesson of lessonsFor(rules)) {
      const { name, game, goals } = lesson;
      const answers = emptyPoints(game).filter((point) => isRight(game, point, goals));
      const says = (pattern) => pattern.test(Object.values(textOf(lesson)).join(" "));
      await CLAIMS[name]({ game, answers: formatPoints(answers), says });
      if (goals.length === 1) continue;
      for (const answer of answers) {
        assert.equal(await findEscape(after(game, formatPoint(answer)), game.turn, attack), null, name);
      }
      const end = goals.reduce((game, _, done) => {
        const moved = replay(game, [rightMoveIn(game, goals.slice(done))]).game;
        return moved.outcome ? moved : replay(moved, [replyIn(moved)]).game;
      }, game);
      assert.equal(end.outcome, game.turn, name);
    }
  });
}
