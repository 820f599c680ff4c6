/** What the explorer says of the games that reached a position. */
import type { Color } from "../../../gomoku/board.ts";
import { capitalized, formatNumber, formatPercent, plural } from "../../../text.ts";
import { type Block, type ChoiceList, choiceTable, table } from "../../../ui/document.ts";
import { type FoundGames, gameTitle, type NextMove } from "../../collection/model/collection.ts";
import { gameCells } from "../../collection/view/report.ts";
import { cursorOf } from "../model/edits.ts";
import type { Study } from "../model/study.ts";
import { nameMoves } from "./phrases.ts";

export const EXPLORED_TITLE = "Games that reached this position";

/** What has been found, or what to say in its place. */
export function exploredOf(study: Study): FoundGames | string {
  const { explored } = study.findings;
  if (explored === undefined) return "Looking in the collection...";
  if (typeof explored === "string") return explored || "The collection of games cannot be opened.";
  const { rules } = cursorOf(study).game.settings;
  return explored.total > 0 ? explored : `No ${rules} game in the collection has this position.`;
}

export function describeTotal({ total }: FoundGames): string {
  return `${plural(total, "game")} here`;
}

/** A draw is half a win, and unfinished games do not count. */
function describeScore(next: NextMove, mover: Color): string {
  const finished = next.black + next.white + next.draws;
  return finished === 0 ? "-" : formatPercent((next[mover] + next.draws / 2) / finished);
}

/** A row of headings, and then one for each move. */
export function nextMoveRows(study: Study, { next }: FoundGames): string[][] {
  const { turn } = cursorOf(study).game;
  return [
    ["Move", "Games", `${capitalized(turn)} scores`],
    ...next.map((entry) => [nameMoves(study, [entry.move]), formatNumber(entry.games), describeScore(entry, turn)]),
  ];
}

export function exploredGames({ games, total }: FoundGames): ChoiceList {
  const choices = games.map((game) => {
    const [, , , result] = gameCells(game);
    const note = [result, plural(game.moves, "move"), game.date, game.event].filter(Boolean).join(", ");
    return { value: `${game.id}`, label: gameTitle(game), note };
  });
  const note = total > games.length ? `These are the latest ${plural(games.length, "game")}.` : undefined;
  return { title: EXPLORED_TITLE, note, choices };
}

export function describeExplored(study: Study, found: FoundGames): Block[] {
  const moves = found.next.length > 0 ? [table(nextMoveRows(study, found), "lrr")] : [];
  return [`${describeTotal(found)}.`, ...moves, choiceTable(exploredGames(found).choices)];
}
