/** States and sessions for the tests of play, and of what is said about it. */
import assert from "node:assert/strict";
import { createAnitrocBot } from "../../ai/anitroc/bot.ts";
import { fakeHost, memoryFolder } from "../../bench/fake_host.ts";
import { createGame as createDiceGame } from "../../lib/anitroc/game.ts";
import { botsAdvice, startDice, updateDice } from "../../lib/features/dice/model/game.ts";
import { playerToAct, startGomoku } from "../../lib/features/game/model/game.ts";
import { keyboardAction, objectionTo, updateGomoku } from "../../lib/features/game/model/update.ts";
import { reviewGame } from "../../lib/features/review/model/review.ts";
import { NO_ANALYSIS } from "../../lib/gomoku/advisor.ts";
import { formatPoints, parsePoint } from "../../lib/gomoku/coordinates.ts";
import { replay } from "../../lib/gomoku/game.ts";
import { parseStep } from "../../lib/gomoku/opening/notation.ts";
import { treeOf } from "../../lib/gomoku/history/tree.ts";
import { Store } from "../../lib/store/store.ts";
import { after, points } from "./games.ts";
import { openingAfter } from "./openings.ts";

/** Black misses a win at move 7, and White the defence at move 8. */
export const BLUNDERS = "h8 h9 i8 i7 j8 a5 a15 o1 k8 g8 l8";

export const diceBot = createAnitrocBot();

/** A store in memory, which must have nothing to warn of. Stores that are given one folder share their database. */
export function memoryStore(folder = memoryFolder(), host = fakeHost()) {
  return Object.assign(new Store(host, folder), { warn: assert.fail });
}

/** The latest game in a folder, or in a store, as its text is stored. */
export function latestSave(place) {
  const database = place.ledger?.database ?? place.open();
  return database.rows("SELECT latest FROM plays ORDER BY changed DESC")[0]?.latest;
}

export const servicesWith = (advisor) => ({ host: fakeHost(), store: memoryStore(), advisor, dice: diceBot });

export function analysisOf(line, rest = {}) {
  return { ...NO_ANALYSIS, best: points(line)[0] ?? null, line: points(line), ...rest };
}

/** An advisor that answers only when the test calls `answer` on one of its `questions`. */
export function slowAdvisor() {
  const questions = [];
  const advisor = (game, request) => new Promise((answer) => questions.push({ game, ...request, answer }));
  return Object.assign(advisor, { questions });
}

/** Lets a session start its task, or take an answer. */
export const nextTurn = () => new Promise((resolve) => setTimeout(resolve));

/** A new game. `sides` is Black's seat and then White's. */
export function gomoku(sides = "human bot", game = after(""), options = {}) {
  const [black, white] = sides.split(" ");
  return startGomoku(game, { sides: { black, white }, level: 4, ms: 1000, seed: 1, ...options });
}

/** A game under an opening rule, after some of its steps. `sides` is the opener's seat and then the other's. */
export function underRule(rule, steps = "", sides = "human human", options = {}) {
  const opening = openingAfter(rule, steps);
  const [black, white] = sides.split(" ");
  return startGomoku(opening.game, { sides: { black, white }, level: 4, ms: 1000, seed: 1, ...options }, opening);
}

/** A point, a pass or a step, by whoever is to act; or else an action from the keyboard. A colon stands for a space. */
export function actionFor(state, word) {
  const [actor, point, step] = [playerToAct(state), parsePoint(word), parseStep(word.replaceAll(":", " "))];
  if (point) return { type: "move", actor, point };
  return step ? { type: "step", actor, step } : word === "pass" ? { type: word, actor } : keyboardAction(state, word);
}

/** The state after each word, at a time. */
export function played(start, words, now = 0) {
  return words.split(" ").reduce((state, word) => {
    const next = updateGomoku(state, actionFor(state, word), now);
    assert.equal(next.code, undefined, word);
    return next;
  }, start);
}

export const movesOf = ({ cursor }) => formatPoints(cursor.game.moves);

/** A dice game that is ready for its first decision. */
export async function dice(seats, options = {}, isCoached = false) {
  const game = createDiceGame({ seed: 1, rounds: seats.length > 1 ? 2 : null, solo: seats.length === 1, ...options });
  const state = startDice(game, seats, isCoached);
  if (seats.length === 1) return state;
  return updateDice(state, { type: "solved", firstPlayerChance: await diceBot.prepareDuel(game.rules, game.rounds) });
}

export const rerolled = (state, ...positions) =>
  updateDice(state, { type: "reroll", actor: state.game.turn, positions });

/** Plays to the end. A human stops at once in every round. */
export function playedOut(state) {
  while (!state.game.isOver) state = rerolled(state, ...botsAdvice(diceBot, state)?.reroll ?? []);
  return state;
}

/**
 * An advisor whose findings are given, one for each position of a game: Black's chance, the best line, and the plies to
 * a proved win for the side to move. A position off the game is as the finding before it said, unless `others` has one
 * for its moves. A function in place of a finding is given the request. `asked` lists the questions.
 */
export function scriptedAdvisor(moves, findings, others = {}) {
  const asked = [];
  function advisor(game, request) {
    const [played, count] = [formatPoints(game.moves), game.moves.length];
    asked.push({ played, ...request });
    const read = (finding) => typeof finding === "function" ? finding(request) : finding;
    const expected = ([black, line]) => [black, line.split(" ").slice(1).join(" ")];
    const isInGame = count === 0 || `${moves} `.startsWith(`${played} `);
    const [black, line, winIn = null] = read(isInGame ? findings[count] : others[played]) ??
      expected(read(findings[count - 1]));
    return Promise.resolve(analysisOf(line, { chance: game.turn === "black" ? black : 1 - black, winIn }));
  }
  return Object.assign(advisor, { asked });
}

export function reviewOf(moves, findings, header = {}, others = {}) {
  return reviewGame(treeOf(after(moves), header), scriptedAdvisor(moves, findings, others), { limits: { nodes: 100 } });
}

/** Four moves, of which the third is a mistake: k10 was better than a1. */
export const reviewWithMistake = (header) =>
  reviewOf("j10 j11 a1 k11", [[0.6, "j10"], [0.6, "j11"], [0.6, "k10 l10 i10"], [0.3, "k11"], [0.3, "b2"]], header);

/** A game on 1000x1000 in which no two stones touch. */
export function longGame(length) {
  const moves = Array.from({ length }, (_, index) => ({ row: 2 * Math.floor(index / 500), column: 2 * (index % 500) }));
  return replay(after("", { rows: 1000, columns: 1000, rules: "freestyle" }), moves).game;
}

const GOMOKU_CHOICES = "move step pass draw decline hint undo redo sides resign review coach play-on why retry";

/** What the model lets an actor do now. */
export const gomokuChoices = (state, actor) =>
  GOMOKU_CHOICES.split(" ").filter((type) => !objectionTo(state, { type, actor }));

export const diceChoices = (state, actor) =>
  ["mark", "reroll", "stop", "resume", "hint", "coach"]
    .filter((type) => !updateDice(state, { type, actor, position: 0, positions: [] }).code);
