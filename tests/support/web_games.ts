/** Games of Gomoku for the tests of the browser's screens. */
import { parsePoint } from "../../lib/gomoku/coordinates.ts";

/** Stores a game as the terminal would, and gives its address. */
export function storedAt({ store }, state) {
  return `/game/${store.begin({ kind: "gomoku", state }).id}`;
}

export async function clickAll(tab, names) {
  for (const name of names.split(" ")) await tab.command("point", { point: parsePoint(name) });
}

/** The commands of the buttons that can be pressed. */
export function offered({ html }) {
  return [...html.matchAll(/<button[^>]*data-command="([^"]+)"[^>]*>/g)]
    .filter(([tag]) => !/ disabled/.test(tag)).map(([, command]) => command);
}
