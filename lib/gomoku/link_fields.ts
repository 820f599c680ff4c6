import { COLORS } from "./board.ts";
import { formatMove } from "./coordinates.ts";
import { type Game, historyOf } from "./game.ts";
import { USUAL_WIN } from "./settings.ts";

/** Such as `board=15x15&rules=renju&moves=h8i9`. A chat program leaves these characters in one piece. */
export function linkFields(game: Game): string {
  const { rows, columns, win, rules } = game.settings;
  const moves = historyOf(game);
  const stones = COLORS.map((wanted) => [wanted, game.setup.filter(({ color }) => color === wanted).map(formatMove)]);
  return [
    ["board", `${rows}x${columns}`],
    ["win", win === USUAL_WIN ? "" : win],
    ["rules", rules],
    ...stones,
    ["turn", (moves[0]?.color ?? game.turn) === "white" ? "white" : game.setup.length > 0 ? "black" : ""],
    ["moves", moves.map(formatMove)],
  ].flatMap(([name, value]) => `${value}` ? `${name}=${[value].flat().join("")}` : []).join("&");
}
