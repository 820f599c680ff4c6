/** A review in words: as a report, and as comments in the game's record. */
import { type Color, opponent } from "../../../gomoku/board.ts";
import { formatMove, formatMoves } from "../../../gomoku/coordinates.ts";
import { type Game, historyOf } from "../../../gomoku/game.ts";
import type { ReasonedMove } from "../../../gomoku/move_reasons.ts";
import { editMainLine, type GameTree, type Mark } from "../../../gomoku/tree.ts";
import { describeOutcome, describeSettings } from "../../../gomoku/wording.ts";
import { capitalized, formatChance, formatNumber, formatPercent, plural } from "../../../text.ts";
import { type Block, plot } from "../../../ui/document.ts";
import { describeForced } from "../../../ui/phrases.ts";
import { describeReasons } from "../../../ui/reasons.ts";
import { titleOf } from "../../game/model/record.ts";
import { chapterId, withVerdict } from "../../study/model/edits.ts";
import type { StudyOptions } from "../../study/model/session.ts";
import type { Review, ReviewedMove } from "../model/review.ts";
import type { ReviewBatch } from "../store/batch.ts";

const MOVES_OF_LINE = 13;

const MARK_NAMES: Record<Mark, string> = {
  "missed-win": "missed win",
  "missed-defence": "missed defence",
  "losing-move": "the losing move",
  "mistake": "mistake",
};

export const NO_MISTAKES = "No serious mistake was found.";

export function describeMarks(marks: readonly Mark[]): string {
  return capitalized(marks.map((mark) => MARK_NAMES[mark]).join(", "));
}

export function nameMove({ number, move }: ReviewedMove): string {
  return `${number}. ${capitalized(move.color)} ${formatMove(move)}`;
}

/** Says what was wrong with a marked move. It says "forced win" only of a proof. */
export function explainMove(
  { move, marks, winIn, opponentWinIn, line, chanceBefore, chanceAfter, grounds }: ReviewedMove,
): string {
  const [mover, other] = [move.color, opponent(move.color)].map(capitalized);
  const drop = `${mover}'s chance falls from ${formatChance(chanceBefore, 0)} to ${formatChance(chanceAfter, 0)}.`;
  const noneFound = `None was found after ${formatMove(move)}: ${mover}'s chance is now ${
    formatChance(chanceAfter, 0)
  }.`;
  // The length of a forced win is given anyway.
  const why = (color: Color, reasoned?: ReasonedMove): string => {
    const reasons = reasoned?.reasons.filter(({ kind }) => kind !== "forced-win") ?? [];
    return reasons.length > 0 ? `, which ${describeReasons(reasons, color, grounds!.win)}` : "";
  };
  const better = formatMove(line[0]) + why(move.color, grounds?.better);
  const answer = grounds?.answer
    ? `, from ${formatMove(grounds.answer.point)}${why(opponent(move.color), grounds.answer)}`
    : "";
  return [
    `${describeMarks(marks)}.`,
    winIn && `${mover} had a ${describeForced(winIn)}, from ${better}.`,
    opponentWinIn ? `${other} now has a ${describeForced(opponentWinIn)}${answer}.` : winIn ? noneFound : drop,
    !winIn && `Better: ${better}.`,
  ].filter(Boolean).join(" ");
}

/** The reviewed tree, with a comment on every move of the game. */
export function annotatedRecord(review: Review): GameTree {
  return editMainLine(
    review.tree,
    (node, number) => number === 0 ? node : { ...node, comment: withVerdict(node.comment, verdictOn(review, number)) },
  );
}

function verdictOn({ moves, blackChances }: Review, number: number): string {
  const chance = `Black's chance: ${formatChance(blackChances[number], 0)}.`;
  return moves[number - 1].marks?.length ? `${explainMove(moves[number - 1])} ${chance}` : chance;
}

/** How the analysis board is opened from a review: with its findings, and at the position shown, a try included. */
export function studyOfReview(review: Review, shown: Game): StudyOptions {
  const { tree: { start, header }, game, moves } = review;
  const [path, at] = [historyOf(game), historyOf(shown)];
  const verdicts = moves.map(({ number, marks }) => ({ paragraph: verdictOn(review, number), marks }));
  const better = moves.flatMap(({ number, marks, line }) =>
    marks.length > 0 ? [[...path.slice(0, number - 1), ...line]] : []
  );
  const chapter = chapterId(start.setup, start.turn);
  return {
    title: titleOf(header),
    chapter,
    at,
    review: { type: "review", chapter, path, verdicts, lines: [...better, at] },
  };
}

export function reviewReport(
  { tree: { header: { names, result, reason } }, game, moves, blackChances }: Review,
): Block[] {
  const player = (color: Color): string => capitalized(color) + (names?.[color] ? ` (${names[color]})` : "");
  const outcome = game.outcome ?? result;
  const marked = moves.filter(({ marks }) => marks.length > 0).flatMap((reviewed): Block[] => {
    const { line } = reviewed;
    const better = formatMoves(line.slice(0, MOVES_OF_LINE)) + (line.length > MOVES_OF_LINE ? " ..." : "");
    return [nameMove(reviewed), { kind: "detail", paragraph: explainMove(reviewed), line: `Line: ${better}` }];
  });
  return [
    `${player("black")} against ${player("white")}: ${describeSettings(game.settings)}.`,
    `${plural(moves.length, "move")}. ${
      outcome ? describeOutcome(outcome, game.outcome ? undefined : reason) : "The game is not finished."
    }`,
    "",
    "Black's chance, move by move:",
    plot(blackChances, { low: 0, high: 1, baseline: 0.5 }, (chance) => formatPercent(chance)),
    "",
    ...marked.length > 0 ? marked : [NO_MISTAKES],
  ];
}

export function reviewJson({ tree: { header: { names, result, reason } }, game, moves, blackChances }: Review): object {
  const rounded = (chance: number): number => Number(chance.toFixed(4));
  return {
    ...game.settings,
    names,
    outcome: game.outcome,
    result: game.outcome ?? result ?? null,
    reason: reason ?? null,
    losingMove: moves.find(({ marks }) => marks.includes("losing-move"))?.number ?? null,
    moves: moves.map(({ number, move, marks, line, winIn, opponentWinIn, chanceBefore, chanceAfter }) => ({
      number,
      color: move.color,
      move: formatMove(move),
      marks,
      best: formatMove(line[0]),
      line: line.map(formatMove),
      winIn,
      opponentWinIn,
      chanceBefore: rounded(chanceBefore),
      chanceAfter: rounded(chanceAfter),
      blackChance: rounded(blackChances[number]),
    })),
  };
}

export function describeBatch({ reviewed, kept, left }: ReviewBatch): string {
  return [
    `Reviewed ${plural(reviewed, "game")}.`,
    kept > 0 && `${formatNumber(kept)} had a review already.`,
    left > 0 && `${formatNumber(left)} left: ask again to go on.`,
  ].filter(Boolean).join(" ");
}
