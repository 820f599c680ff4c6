import { PUZZLES } from "../puzzles/model/list.ts";
import type { HighScores, Results, Scores } from "./store.ts";
import { formatNumber, plural } from "../../text.ts";
import { botName } from "../dice/view/phrases.ts";
import { type Block, type Page, table } from "../../ui/document.ts";
import { SCORES_TITLE } from "../menu/view/menu.ts";

function wonLostDrawn({ won, lost, drawn }: Results): string[] {
  return [won, lost, drawn].map((count) => formatNumber(count));
}

/** A table of results. Without `heads` its rows explain themselves. */
export interface ScoreList {
  readonly title: string;
  readonly heads?: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** An `l` or an `r` for each column. */
  readonly alignments: string;
}

/** Groups of things that belong together. A string is a line of text. */
export type ScoreGroups = readonly (readonly (ScoreList | string)[])[];

function levelsList({ levels }: Scores): ScoreList | string {
  if (levels.length === 0) return "Gomoku: no finished games against the bot yet.";
  const rows = levels.map((results) => [
    `Level ${results.level}`,
    ...wonLostDrawn(results),
    results.wonWithHelp > 0 ? `${results.wonWithHelp} won with help` : "",
  ]);
  return { title: "Gomoku", heads: ["won", "lost", "drawn"], rows, alignments: "lrrrl" };
}

function highScoreList({ rules, rounds: length, games }: HighScores): ScoreList {
  const rows = games.map(({ score, rounds, usedHints }, rank) => [
    `${rank + 1}.`,
    formatNumber(score),
    plural(rounds, "round"),
    usedHints ? "with hints" : "",
  ]);
  const variant = [
    ...length ? [plural(length, "round")] : [],
    ...rules ? [plural(rules.rolls, "roll"), plural(rules.strikes, "strike")] : [],
  ];
  return {
    title: `ANITROC! high scores${variant.length > 0 ? ` (${variant.join(", ")})` : ""}`,
    rows,
    alignments: "rrrl",
  };
}

function duelList({ duels }: Scores): ScoreList {
  const rows = duels.map((results) => [botName(results.opponent), ...wonLostDrawn(results)]);
  return { title: "Duels", heads: ["won", "lost", "tied"], rows, alignments: "lrrr" };
}

export function scoreGroups(scores: Scores): ScoreGroups {
  const { puzzlesSolved, puzzleRating, highScores, duels } = scores;
  return [
    [levelsList(scores)],
    [
      `Puzzles solved: ${puzzlesSolved} of ${PUZZLES.length}`,
      ...puzzleRating === undefined ? [] : [`Puzzle rating: ${puzzleRating}`],
    ],
    highScores.length === 0 ? ["ANITROC!: no high scores yet."] : highScores.map(highScoreList),
    ...duels.length === 0 ? [] : [[duelList(scores)]],
  ];
}

function blocksOf(list: ScoreList | string): Block[] {
  if (typeof list === "string") return [list];
  const { title, heads, alignments } = list;
  const rows = list.rows.map(([first, ...others]) => [`  ${first}`, ...others]);
  return heads ? [table([[title, ...heads], ...rows], alignments)] : [title, table(rows, alignments)];
}

export function scoresPage(scores: Scores): Page {
  return {
    title: SCORES_TITLE,
    blocks: scoreGroups(scores).flatMap((group) => ["", ...group.flatMap(blocksOf)]).slice(1),
  };
}

export function describeStorePlace(path: string): string {
  return `Games are kept in ${path}`;
}
