/**
 * The rules of ANITROC!. Nothing here touches the terminal or needs a permission.
 *
 * @module
 */
export { createGame, type Game, type GameOptions, type Player, reroll } from "./game.ts";
export { type Position, positionOf, type Standing } from "./position.ts";
export { MAX_ROLLS_PER_ROUND, MAX_STRIKES_PER_GAME, type Rules } from "./rules.ts";
export { type Dice, getScore } from "./scoring.ts";
