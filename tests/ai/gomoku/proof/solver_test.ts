import assert from "node:assert/strict";
import { NO_CELL } from "../../../../ai/gomoku/board/grid.ts";
import { LONGEST_PROOF } from "../../../../ai/gomoku/proof/proof_search.ts";
import { proveLoss, proveMove, proveWin } from "../../../../ai/gomoku/proof/solver.ts";
import { ALL_RUNS } from "../../../../ai/gomoku/threats/fours_search.ts";
import { gameOfCase } from "../../../../bench/positions.ts";
import { opponent } from "../../../../lib/gomoku/board.ts";
import { play } from "../../../../lib/gomoku/game.ts";
import { Random } from "../../../../lib/random.ts";
import {
  advise,
  ask,
  assertReplaysToWin,
  BLACK,
  FORCED_BAN_PICTURE,
  FOUR_THREE_PICTURE,
  load,
  loadPicture,
  pictureOf,
} from "../../../support/engine.ts";
import { cases, crowdedGame, emptyPoints, setUp, successors, VARIED_SETTINGS } from "../../../support/games.ts";

/** Plain minimax on the referee: whether a color wins within so many plies, whatever the other does. */
function wins(game, color, plies, known = new Map()) {
  if (game.outcome || plies <= 0) return game.outcome === color;
  const key = `${plies} ${game.turn} ${game.board}`;
  const next = (child) => wins(child, color, plies - (child.turn === game.turn && !child.outcome ? 2 : 1), known);
  if (!known.has(key)) {
    const children = successors(game);
    known.set(
      key,
      game.turn === color
        ? children.some((child) => child.outcome === color) || children.some(next)
        : children.every(next),
    );
  }
  return known.get(key);
}

Deno.test("E-3 on small boards every proof agrees with brute force, and no short win is missed", async () => {
  const random = new Random(3);
  const boards = [[3, 3, 4], [4, 5, 5], [5, 6, 6]].flatMap(([win, rows, columns]) =>
    ["house", "freestyle", "standard", ...win === 5 ? ["renju"] : []].map((rules) => ({ win, rows, columns, rules }))
  );
  let proofs = 0;
  for (const settings of boards.flatMap((settings) => new Array(5).fill(settings))) {
    for (const game of [...crowdedGame(settings, random)].filter((game) => emptyPoints(game).length <= 10)) {
      const [win, loss] = [await ask(game, "solve"), await ask(game, "defend")];
      if (win.winIn) assert(wins(game, game.turn, win.winIn), pictureOf(game));
      else assert(win.noWinByThreats && !wins(game, game.turn, 3), pictureOf(game));
      if (loss.winIn) assert(wins(game, opponent(game.turn), -loss.winIn), pictureOf(game));
      proofs += Number(Boolean(win.winIn || loss.winIn));
    }
  }
  assert(proofs > 100);
});

Deno.test("E-4 every claimed win replays through the referee and survives every first defense", async () => {
  const random = new Random(4);
  let longWins = 0;
  for (const settings of VARIED_SETTINGS.flatMap((settings) => new Array(settings.win === 5 ? 5 : 1).fill(settings))) {
    let isTested = false;
    for (const game of crowdedGame(settings, random, 40)) {
      const proof = await ask(game, "solve", 3000);
      if (!proof.winIn) continue;
      assertReplaysToWin(game, proof);
      if (proof.winIn < 7 || isTested) continue;
      isTested = true;
      longWins++;
      for (const defended of successors(play(game, proof.best).game)) {
        assert(!defended.outcome && (await ask(defended, "solve")).winIn > 0, pictureOf(defended));
      }
    }
  }
  assert(longWins > 15);
});

Deno.test("E-5 the solver proves every win by fours of the tactics cases, and most wins by threes", async () => {
  const proved = { vcf: 0, vct: 0 };
  const tactics = cases("tactics.jsonl").filter(({ kind }) => kind !== "unproved");
  for (const tactic of tactics) {
    const proof = await ask(gameOfCase(tactic), "solve", 20_000);
    assert(!proof.noWinByThreats, tactic.id);
    if (!proof.winIn) continue;
    assertReplaysToWin(gameOfCase(tactic), proof);
    proved[tactic.kind]++;
  }
  assert.equal(proved.vcf, tactics.filter(({ kind }) => kind === "vcf").length);
  assert(proved.vct > 70, `${proved.vct}`);
});

Deno.test("E-4 a move is proved to win only if it does, and to lose only if it does", () => {
  const pliesOf = (picture) => {
    const { context, at } = loadPicture("freestyle", "black", picture);
    return [true, false].map((wins) => proveMove(context, at.a, wins, true)?.plies);
  };
  assert.deepEqual(pliesOf(FOUR_THREE_PICTURE), [5, undefined]);
  assert.deepEqual(pliesOf("O O O . . . a"), [undefined, 4]);
  assert.deepEqual(pliesOf("O X X X a"), [undefined, undefined]);
});

Deno.test("E-4 with nothing threatened, a loss is proved only by refuting every move on the whole board", () => {
  const twoThreats = `
    . . X . . . . . . . . . . X
    . . X . . . . . . . . . . X
    X X . . . . . . . . . X X .`;
  const oneEach = `
    . . X . . . . . . . . . . O
    . . X . . . . . . . . . . O
    X X . . . . . . . . . O O .`;
  const lossIn = (picture, isWholeBoard) =>
    proveLoss(loadPicture("freestyle", "white", picture, { corner: "c3", rows: 7, columns: 18 }).context, isWholeBoard);
  assert(lossIn(twoThreats, true).plies >= 6);
  assert.equal(lossIn(twoThreats, false), undefined);
  assert.equal(lossIn(oneEach, true), undefined, "most moves lose, but not all");
});

Deno.test("E-5 a win that lies beyond the longest proof is unknown, not absent", () => {
  const { context, board } = loadPicture("freestyle", "black", FOUR_THREE_PICTURE);
  while (board.ply < LONGEST_PROOF - 4 || board.turn !== BLACK) board.place(NO_CELL);
  assert.equal(proveWin(context, BLACK, { isThorough: true }), "not-found");
});

const renju = (black, white, turn) => setUp(black, white, { rules: "renju" }, turn);
const byFours = (game) => advise(game, { goal: "solve", by: "fours", limits: { nodes: 100_000 } });

Deno.test("E-5 a long run of fours that forces Black onto a ban is found at once", async () => {
  const game = renju("k8 h7 i7 i6 l6 o6 g5 h5 k4 h3 j3 k3", "h8 g7 h6 j6 m6 k5 l5 i4 j4 i3 l2", "white");
  for (const proof of [await ask(game, "solve", 5000), await byFours(game)]) assertReplaysToWin(game, proof);
});

Deno.test("E-5 a win stays a win when the limit grows", async () => {
  const game = renju("g9 j9 f8 h8 i8 k8 f7 g7 h7 h6", "i10 k10 e9 h9 g8 e7 i7 g6 g5 i5", "black");
  for (const nodes of [15_000, 100_000]) assertReplaysToWin(game, await ask(game, "solve", nodes));
});

Deno.test("E-5 a quiet move that threatens a win by fours is an attack", async () => {
  const game = renju("h10 j9 f8 g8 h8 h7 g6", "g11 j10 f9 g9 e8 f7 h6", "black");
  const proof = await ask(game, "solve", 100_000);
  assertReplaysToWin(game, proof);
  assert(proof.winIn <= 7, `${proof.winIn}`);
});

Deno.test("E-8 under house rules either color is forced onto a ban", async () => {
  const swapped = FORCED_BAN_PICTURE.replace(/[XO]/g, (stone) => stone === "X" ? "O" : "X");
  for (const [turn, picture] of [["white", FORCED_BAN_PICTURE], ["black", swapped]]) {
    assert.equal((await byFours(loadPicture("house", turn, picture, { corner: "f1" }).game)).winIn, 5);
  }
});

Deno.test("E-5 by fours, the win is the shortest, and a win by threes is none", async () => {
  for (const tactic of cases("tactics.jsonl").filter(({ kind }) => kind === "vcf")) {
    const game = gameOfCase(tactic);
    const proof = await byFours(game);
    assertReplaysToWin(game, proof);
    assert.equal(proof.line.length, proof.winIn);
    assert.equal(load(game).prover.moves.fours.find(ALL_RUNS, proof.winIn - 2, Infinity), 0, tactic.id);
  }
  assert((await byFours(setUp("f8 g8 h9 h10", "", { rules: "freestyle" }))).noWinByThreats);
});
