/** The stored form of a game in play. docs/formats.md describes it. */
import { createGame, decisionsOf, type Game as DiceGame, isDuel, reroll } from "../anitroc/game.ts";
import { MOST } from "../anitroc/rules.ts";
import { DICE_COUNT } from "../anitroc/scoring.ts";
import { DICE_SEATS, type DicePlay, reseeded, startDice } from "../features/dice/model/game.ts";
import type { SavedGame } from "../features/game_store.ts";
import { MAX_SEED } from "../random.ts";
import { type Fields, parseVersioned, SAVE_VERSION } from "../records/save/fields.ts";
import { malformed } from "../records/record.ts";
import { gomokuFields, parseGomoku } from "./saved_gomoku.ts";

/** A reroll is one digit in this base, with a bit for each position. */
const REROLL_BASE = 2 ** DICE_COUNT;

export function formatSavedGame({ kind, state }: SavedGame): string {
  return `${JSON.stringify(kind === "gomoku" ? gomokuFields(state) : diceFields(state))}\n`;
}

export function parseSavedGame(text: string): SavedGame {
  const fields = parseVersioned(text);
  const kind = fields.choice("game", ["gomoku", "anitroc"]);
  return kind === "gomoku" ? { kind, state: parseGomoku(fields) } : { kind, state: parseDice(fields) };
}

function diceFields({ game, seats, usedHints, isCoached, reseeds }: DicePlay): object {
  const digit = (positions: readonly number[]): string =>
    positions.reduce((bits, position) => bits | (1 << position), 0).toString(REROLL_BASE);
  const { rules, rounds, seed, random } = game;
  const rerolls = decisionsOf(game).map(({ rerolled }) => digit(rerolled)).join("");
  return {
    version: SAVE_VERSION,
    game: "anitroc",
    ...rules,
    rounds,
    ...rounds !== null && !isDuel(game) && { solo: true },
    seats,
    seed,
    rerolls,
    ...reseeds && { reseeds },
    random,
    hints: usedHints,
    coach: isCoached,
  };
}

function afterReroll(game: DiceGame, digit: string, index: number): DiceGame {
  const bits = parseInt(digit, REROLL_BASE);
  if (Number.isNaN(bits) || game.isOver || (bits > 0 && game.rollsLeft === 0)) {
    throw malformed(`Reroll ${index + 1} is impossible.`);
  }
  return reroll(game, [...game.dice.keys()].filter((position) => bits & (1 << position)));
}

function reseedsOf(fields: Fields, most: number): number[] {
  const seeds = fields.list("reseeds");
  const isSeed = (seed: unknown): seed is number => typeof seed === "number" && seed === seed >>> 0;
  if (seeds.length <= most && seeds.every(isSeed)) return seeds;
  throw malformed('"reseeds" should hold a seed for each of the latest decisions.');
}

function parseDice(fields: Fields): DicePlay {
  const solo = fields.flag("solo");
  const start = createGame({
    rolls: fields.integer("rolls", 1, MOST.rolls),
    strikes: fields.integer("strikes", 1, MOST.strikes),
    rounds: fields.has("rounds") ? fields.integer("rounds", 1, solo ? MOST.soloRounds : MOST.rounds) : null,
    solo,
    seed: fields.integer("seed", 0, MAX_SEED),
  });
  const rerolls = [...fields.text("rerolls")];
  const reseeds = fields.has("reseeds") ? reseedsOf(fields, rerolls.length) : null;
  const game = rerolls.reduce((game, digit, index) => {
    const seed = reseeds?.at(index - rerolls.length);
    return afterReroll(seed === undefined ? game : reseeded(game, seed), digit, index);
  }, start);
  if (JSON.stringify(fields.list("random")) !== JSON.stringify(game.random)) {
    throw malformed("The dice do not match the seed and the rerolls.");
  }
  const seats = fields.list("seats").flatMap((given) => DICE_SEATS.filter((seat) => seat === given));
  if (seats.length !== game.players.length) {
    throw malformed(`"seats" should name ${game.players.length} of ${DICE_SEATS.join(", ")}.`);
  }
  return { ...startDice(game, seats, fields.flag("coach")), usedHints: fields.flag("hints"), reseeds };
}
