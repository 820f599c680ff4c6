/** Ways for long work to let other work go on. */

const MS_BETWEEN_TURNS = 20;

export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Lets the messages that have come be answered. A timer that is due goes before them, so that takes two turns. */
export function othersTurn(): Promise<void> {
  return nextTurn().then(nextTurn);
}

/** For a long loop to call at each step. Now and then it gives other work a turn, and says that it did. */
export function pacer(): () => Promise<boolean> | false {
  let due = performance.now() + MS_BETWEEN_TURNS;
  return () => performance.now() >= due && nextTurn().then(() => (due = performance.now() + MS_BETWEEN_TURNS, true));
}
