/** What hints and the coach say and mark. */
import { type Color, opponent } from "../../../gomoku/board.ts";
import { formatPoint } from "../../../gomoku/coordinates.ts";
import { type Game, replay } from "../../../gomoku/game.ts";
import { isFour, type Line, threatsOf } from "../../../gomoku/threats.ts";
import { decisionOf, type GomokuPlay, hintShown, isBotsTurn, outcomeOf, slipShown } from "../model/game.ts";
import type { Slip } from "../model/coach.ts";
import { capitalized, listed } from "../../../text.ts";
import type { BoardPicture, ThreatMark } from "../../../ui/board.ts";
import { describeReasonedMove, describeReasons, describeShapes } from "../../../ui/reasons.ts";

const MOST_THREATS_TOLD = 3;

export const TAKE_BACK_QUESTION = "Take it back?";

/** Why the hint that is shown is good. */
export function explainHint(state: GomokuPlay): string | undefined {
  const { cursor: { game: { turn, settings } }, hintReasons } = state;
  const hint = hintShown(state);
  if (hint?.type !== "place" || !hintReasons) return undefined;
  const { reasons, isLost } = hintReasons;
  const why = describeReasons(reasons, turn, settings.win) || "is a quiet move, and the one that the bot likes best";
  return `It ${why}.${isLost ? ` ${capitalized(opponent(turn))} can force a win even so.` : ""}`;
}

/** A screen asks many times a second. */
const knownThreats = new WeakMap<Game, readonly Line[]>();

/** The threats that the coach points out to a human who is to move, the opponent's first. */
function threatsShown(state: GomokuPlay): readonly Line[] {
  const { cursor: { game }, isCoached } = state;
  if (!isCoached || outcomeOf(state) || isBotsTurn(state) || decisionOf(state)) return [];
  if (!knownThreats.has(game)) {
    knownThreats.set(game, [opponent(game.turn), game.turn].flatMap((color) => threatsOf(game, color)));
  }
  return knownThreats.get(game)!;
}

export function describeThreats(state: GomokuPlay): string | undefined {
  const { turn, settings: { win } } = state.cursor.game;
  const lines = threatsShown(state);
  const sentenceFor = (color: Color): string[] => {
    const own = lines.filter((line) => line.color === color);
    const named = own.slice(0, MOST_THREATS_TOLD).map(({ shape, points }) =>
      `${describeShapes(shape, win)} (${listed(points.map(formatPoint), "or")})`
    );
    if (own.length > named.length) named.push(`${own.length - named.length} more`);
    return own.length > 0 ? [`${capitalized(color)} has ${listed(named)}.`] : [];
  };
  return [opponent(turn), turn].flatMap(sentenceFor).join(" ") || undefined;
}

/** What the coach changes on the board: the threats, or a losing move with the opponent's answer or a better move. */
export function coachMarks(state: GomokuPlay): Partial<Pick<BoardPicture, "game" | "threats" | "hint" | "alarm">> {
  const slip = slipShown(state);
  if (slip) {
    const { before, move, answer, better } = slip;
    const isUrgent = answer.reasons[0]?.kind === "wins";
    const marks = { alarm: [move], threats: [{ ...answer.point, whose: "opponent", isUrgent } as const] };
    return outcomeOf(state) ? { ...marks, game: replay(before, [move]).game, hint: better?.point } : marks;
  }
  const threats = threatsShown(state).flatMap((line) =>
    line.points.map((point): ThreatMark => ({
      ...point,
      whose: line.color === state.cursor.game.turn ? "own" : "opponent",
      isUrgent: isFour(line),
    }))
  );
  return threats.length > 0
    ? { threats: threats.sort((first, second) => Number(second.isUrgent) - Number(first.isUrgent)) }
    : {};
}

function describeAnswer({ move, before, answer }: Slip): string {
  const other = opponent(move.color);
  return `${capitalized(other)}'s ${describeReasonedMove(answer.point, answer.reasons, other, before.settings.win)}.`;
}

function describeMoment(slip: Slip | null): string {
  if (!slip) return "No forced loss was found after your last move. A review judges every move.";
  const { number, move, before, better } = slip;
  const played = `move ${number}, ${formatPoint(move)}`;
  return better
    ? `It went wrong at ${played}: ${describeAnswer(slip)} Better: ${
      describeReasonedMove(better.point, better.reasons, move.color, before.settings.win)
    }.`
    : `The game was lost by ${played}: ${describeAnswer(slip)} No defence was found there; a review looks earlier.`;
}

/** A warning, without its question, or the moment that a game went wrong. */
export function describeCoaching({ coaching, ending }: GomokuPlay): string | undefined {
  if (coaching?.kind === "moment") {
    return (ending?.reason === "time" ? "You lost on time. " : "") + describeMoment(coaching.slip);
  }
  if (coaching?.kind !== "warning") return undefined;
  return `${formatPoint(coaching.slip.move)} loses by force: ${describeAnswer(coaching.slip)}`;
}
