/** Books for the tests, and findings to fill them with. */
import { NO_ANALYSIS } from "../../lib/gomoku/advisor.ts";
import { play } from "../../lib/gomoku/game.ts";
import { emptyPoints } from "./games.ts";
import { memoryStore } from "./play.ts";

export async function newBook(store = memoryStore()) {
  return Object.assign(await store.book(), { database: store.ledger.database });
}

/** An analysis whose lines are `[point, chance, winIn]`, the best first. */
export function finding(lines, nodes = 1000) {
  const variations = lines.map(([point, chance, winIn = null]) => ({ line: [point], chance, winIn }));
  return { ...NO_ANALYSIS, ...variations[0], best: lines[0][0], lines: variations, nodes, depth: 5 };
}

/** Made-up searches of positions that lie close together, so that many are met by several orders of moves. */
export function randomFindings(start, random, count) {
  const near = emptyPoints(start).filter(({ row, column }) => row < 3 && column < 3 && row + column < 3);
  return Array.from({ length: count }, () => {
    let game = start;
    for (let plies = random.below(4); plies > 0; plies--) game = play(game, random.pick(near)).game ?? game;
    const moves = near.filter((point) => play(game, point).ok && random.below(2) === 0);
    const lines = moves.map((point) => [point, (1 + random.below(98)) / 100]).sort((one, other) => other[1] - one[1]);
    return lines.length > 0 ? [[game, finding(lines, 1 + random.below(100_000))]] : [];
  }).flat();
}

export const bookRows = ({ database }) =>
  ["values", "moves", "facts"].map((table) => database.rows(`SELECT * FROM book_${table} ORDER BY 1, 2, 3`));
