/** A player's place in a game, from 0. It stays the same when colors change hands. */
export type Player = number;

/** Whoever sends an action. */
export type Actor = Player | "onlooker";

/** Who sits in each player's place: a human, or some kind of bot. */
type Seats = readonly string[];

/** No human plays. */
export function isWatched(seats: Seats): boolean {
  return !seats.includes("human");
}

/** Whether an actor has a say in how the game is run: a human who plays it, or the onlooker where none does. */
export function isInCharge(seats: Seats, actor: Actor): boolean {
  return actor === "onlooker" ? isWatched(seats) : seats[actor] === "human";
}

/** Who is at a keyboard that all the humans share: the one whose turn it is, else the one who waits for it. */
export function atKeyboard(seats: Seats, turn: Player): Actor {
  return seats[turn] === "human" ? turn : isWatched(seats) ? "onlooker" : seats.indexOf("human");
}
