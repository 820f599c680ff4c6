/** The screen of a game of Gomoku. */
import { type Color, COLORS, isPass, type Point } from "../../../gomoku/board.ts";
import { timeLeft } from "../../../gomoku/clock.ts";
import { formatPoint, formatPoints } from "../../../gomoku/coordinates.ts";
import { hasJustPassed, historyOf } from "../../../gomoku/game.ts";
import { askYesOrNo, type Message } from "../../../session/message.ts";
import { capitalized, formatChance, formatNumber } from "../../../text.ts";
import type { BoardPicture } from "../../../ui/board.ts";
import { describeTurn, type Heading, headingOf, movesToWin } from "../../../ui/phrases.ts";
import {
  decisionOf,
  type GomokuPlay,
  hintShown,
  isBotsTurn,
  outcomeOf,
  playerOf,
  playerToAct,
  slipShown,
  soleHuman,
} from "../model/game.ts";
import { coachMarks, describeCoaching, describeThreats, explainHint, TAKE_BACK_QUESTION } from "./coach.ts";
import { describeLevel, describeSuggestion } from "./levels.ts";
import { describeDue, describeLastSteps, describeStepHint, openingMarks, openingTitle } from "./opening.ts";
import {
  clockFace,
  describeClocks,
  describeDrawOffer,
  describeEnd,
  describeNotice,
  playerName,
  stonesNoticed,
} from "./phrases.ts";

export interface GameViewOptions {
  readonly showsNumbers?: boolean;
  readonly showsEvaluation?: boolean;
  /** How long the bot has been thinking, if it is. */
  readonly thinkingMs?: number;
  /** The time to read the clocks at. */
  readonly now?: number;
}

export interface Evaluation {
  readonly text: string;
  /** Absent until there has been a search. */
  readonly found?: { readonly blackChance: number; readonly line: string };
}

export interface GameView {
  readonly board: BoardPicture;
  readonly heading: Heading;
  /** The opening rule and the renju opening, or empty. */
  readonly opening: string;
  readonly players: readonly {
    readonly color: Color;
    readonly name: string;
    readonly badge?: { readonly text: string; readonly hasWon: boolean };
    readonly clock?: { readonly face: string; readonly isLow: boolean };
  }[];
  readonly thinking?: string;
  readonly evaluation?: Evaluation;
  readonly movesTitle: string;
  readonly status: Message;
  /** The status for a screen that has no room for the rest. */
  readonly statusAlone: Message;
}

const MOVES_OF_LINE = 6;
const LOW_TIME_MS = 10_000;
const TENTH_MS = 100;

export function gameView(
  state: GomokuPlay,
  { showsNumbers, showsEvaluation, thinkingMs, now = state.clock?.running?.since ?? 0 }: GameViewOptions = {},
): GameView {
  const { cursor: { game }, notice, clock } = state;
  const [outcome, hint] = [outcomeOf(state), hintShown(state)];
  const thinking = thinkingMs === undefined ? undefined : describeThinking(state, thinkingMs);
  const badge = { text: outcome ? "wins" : decisionOf(state) ? "to act" : "to move", hasWon: outcome !== null };
  const alone = statusOf(state, thinking);
  return {
    board: {
      game,
      isPlayable: !outcome && !isBotsTurn(state),
      alarm: stonesNoticed(notice),
      hint: hint?.type === "place" ? hint.point : null,
      hintedOffers: hint?.type === "offer" ? hint.points : [],
      numbered: showsNumbers ? historyOf(game) : [],
      ...openingMarks(state),
      ...coachMarks(state),
    },
    heading: headingOf("GOMOKU", game.settings),
    opening: openingTitle(state),
    players: COLORS.map((color) => {
      const player = playerOf(state, color);
      return {
        color,
        name: playerName(state, color),
        badge: outcome === color || playerToAct(state) === player ? badge : undefined,
        ...clock &&
          { clock: { face: clockFace(state, color, now)!, isLow: timeLeft(clock, player, now) < LOW_TIME_MS } },
      };
    }),
    thinking,
    evaluation: showsEvaluation ? evaluationOf(state) : undefined,
    movesTitle: "Moves",
    status: statusOf(state),
    statusAlone: { ...alone, text: sentences(describeClocks(state, now), alone.text) },
  };
}

/** For how long the view stays true if nothing happens: until a clock's face or the time of a thought changes. */
export function steadyMs({ clock }: GomokuPlay, { thinkingMs, now = 0 }: GameViewOptions): number | undefined {
  if (thinkingMs !== undefined) return TENTH_MS;
  if (!clock?.running) return undefined;
  const left = timeLeft(clock, clock.running.player, now);
  return left <= LOW_TIME_MS ? TENTH_MS : Math.ceil(left % 1000) || 1000;
}

/** The point that the status is about. */
export function focusOf(state: GomokuPlay): Point | undefined {
  const hint = hintShown(state);
  return slipShown(state)?.move ?? (hint?.type === "place" ? hint.point : state.cursor.game.moves.at(-1));
}

/** Who plays whom, Black first. */
export function gameTitle(state: GomokuPlay): string {
  return COLORS.map((color) => playerName(state, color)).join(" against ");
}

function sentences(...parts: (string | undefined | null | false)[]): string {
  return parts.filter(Boolean).join(" ");
}

function describeThinking({ thought, cursor }: GomokuPlay, ms: number): string {
  const depth = thought?.game === cursor.game ? `depth ${thought.analysis.depth}, ` : "";
  return `Thinking: ${depth}${formatNumber(ms / 1000, 1)} s`;
}

export function evaluationOf({ thought }: GomokuPlay): Evaluation {
  if (!thought) return { text: "No evaluation yet. A hint brings one." };
  const { game: { turn }, analysis: { chance, winIn, line } } = thought;
  const blackChance = turn === "black" ? chance : 1 - chance;
  return {
    text: winIn
      ? `${blackChance >= 0.5 ? "Black" : "White"} wins in ${movesToWin(winIn)}`
      : `Black ${formatChance(blackChance, 0)}, White ${formatChance(1 - blackChance, 0)}`,
    found: { blackChance, line: `${capitalized(turn)}: ${formatPoints(line.slice(0, MOVES_OF_LINE))}` },
  };
}

/** The latest of the opening's steps, and the last move if it came after them. */
function describeLatest(state: GomokuPlay): string {
  const { cursor: { game }, opening } = state;
  const history = historyOf(game);
  const last = history.length > (opening?.game.moves.length ?? 0) && history.at(-1)!;
  return sentences(
    describeLastSteps(state),
    last && `${capitalized(last.color)} ${isPass(last) ? "passed" : `played ${formatPoint(last)}`}.`,
  );
}

function statusOf(state: GomokuPlay, thinking?: string): Message {
  const { cursor: { game }, notice, coaching, suggestion } = state;
  const noticed = notice && describeNotice(notice, state);
  const [end, hint, due, offer] = [
    describeEnd(state),
    hintShown(state),
    describeDue(state),
    describeDrawOffer(state),
  ];
  const latest = describeLatest(state);
  const [coached, threats] = [describeCoaching(state), describeThreats(state)];
  if (coaching?.kind === "warning") return { text: sentences(coached, askYesOrNo(TAKE_BACK_QUESTION)), tone: "error" };
  if (end && coaching) return { text: noticed ?? coached ?? "Looking back over the game...", tone: "notable" };
  if (end) {
    return {
      text: sentences(latest, end, noticed ?? (suggestion && `${describeSuggestion(suggestion)}.`)),
      tone: "notable",
    };
  }
  if (notice?.kind === "refused") return { text: noticed!, tone: "error" };
  if (notice) return { text: sentences(noticed, due, threats), tone: "notable" };
  if (hint) {
    const text = [describeStepHint(state, hint), explainHint(state)].filter(Boolean).join(". ");
    return { text: sentences(due, text), tone: "notable" };
  }
  if (offer) return { text: sentences(latest, offer), tone: "notable" };
  const turn = due ?? thinking ?? describeTurn(game.turn);
  const isFirstMove = !due && game.moves.length < 2 && game.turn === soleHuman(state) && state.engine === undefined;
  const aside = hasJustPassed(game) ? "Another pass draws." : isFirstMove && describeLevel(state.level);
  return { text: sentences(latest, turn, threats, aside) };
}
