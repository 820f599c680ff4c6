import { PUZZLES } from "../play/gomoku/puzzle_list.ts";
import type { HighScores, Results, Scores } from "../store/scores.ts";
import { formatNumber, plural } from "../text.ts";
import { botName } from "./anitroc/phrases.ts";
import { type Block, type Page, table } from "./document.ts";
import { SCORES_TITLE } from "./menu.ts";

function wonLostDrawn({ won, lost, drawn }: Results): string[] {
  return [won, lost, drawn].map((count) => formatNumber(count));
}

function levelsBlock({ levels }: Scores): Block {
  if (levels.length === 0) return "Gomoku: no finished games against the bot yet.";
  const rows = levels.map((results) => [
    `  Level ${results.level}`,
    ...wonLostDrawn(results),
    results.wonWithHelp > 0 ? `${results.wonWithHelp} won with help` : "",
  ]);
  return table([["Gomoku", "won", "lost", "drawn"], ...rows], "lrrrl");
}

function highScoreBlocks({ rules, rounds: length, games }: HighScores): Block[] {
  const rows = games.map(({ score, rounds, usedHints }, rank) => [
    `  ${rank + 1}.`,
    formatNumber(score),
    plural(rounds, "round"),
    usedHints ? "with hints" : "",
  ]);
  const variant = [
    ...length ? [plural(length, "round")] : [],
    ...rules ? [plural(rules.rolls, "roll"), plural(rules.strikes, "strike")] : [],
  ];
  return [`ANITROC! high scores${variant.length > 0 ? ` (${variant.join(", ")})` : ""}`, table(rows, "rrrl")];
}

function duelBlocks({ duels }: Scores): Block[] {
  const rows = duels.map((results) => [`  ${botName(results.opponent)}`, ...wonLostDrawn(results)]);
  return rows.length === 0 ? [] : ["", table([["Duels", "won", "lost", "tied"], ...rows], "lrrr")];
}

export function scoresPage(scores: Scores): Page {
  const { puzzlesSolved, puzzleRating, highScores } = scores;
  return {
    title: SCORES_TITLE,
    blocks: [
      levelsBlock(scores),
      "",
      `Puzzles solved: ${puzzlesSolved} of ${PUZZLES.length}`,
      ...puzzleRating === undefined ? [] : [`Puzzle rating: ${puzzleRating}`],
      "",
      ...highScores.length === 0 ? ["ANITROC!: no high scores yet."] : highScores.flatMap(highScoreBlocks),
      ...duelBlocks(scores),
    ],
  };
}

export function describeStorePlace(path: string): string {
  return `Games are kept in ${path}`;
}
