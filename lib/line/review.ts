import type { Color } from "../gomoku/board.ts";
import { plot } from "../play/plot.ts";
import { describeLine, explainMove, type Review } from "../play/review.ts";
import { formatPoint } from "../gomoku/coordinates.ts";
import { describeOutcome, describeSettings } from "../gomoku/wording.ts";
import { capitalized, formatPercent, plural, wrapped } from "../text.ts";

const WIDTH = 76;
const MOVES_OF_LINE = 13;

export function reviewLines({ record: { header: { names, result } }, game, moves, blackChances }: Review): string[] {
  const player = (color: Color): string => capitalized(color) + (names?.[color] ? ` (${names[color]})` : "");
  const outcome = game.outcome ?? result;
  const marked = moves.filter(({ marks }) => marks.length > 0).flatMap((reviewed) => [
    `${reviewed.number}. ${capitalized(reviewed.move.color)} ${formatPoint(reviewed.move)}`,
    ...[...wrapped(explainMove(reviewed), WIDTH), `Line: ${describeLine(reviewed, MOVES_OF_LINE)}`].map((line) =>
      `    ${line}`
    ),
  ]);
  return [
    `${player("black")} against ${player("white")}: ${describeSettings(game.settings)}.`,
    `${plural(moves.length, "move")}. ${outcome ? describeOutcome(outcome) : "The game is not finished."}`,
    "",
    "Black's chance, move by move:",
    ...plot(blackChances, { low: 0, high: 1, baseline: 0.5 }, (chance) => formatPercent(chance)),
    "",
    ...marked.length > 0 ? marked : ["No serious mistake was found."],
  ];
}
