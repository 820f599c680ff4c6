/** The screen of a game of Gomoku. */
import { type Color, COLORS, type Point } from "../../gomoku/board.ts";
import { formatPoint, formatPoints } from "../../gomoku/coordinates.ts";
import { describeRules } from "../../gomoku/wording.ts";
import {
  type GomokuPlay,
  hintShown,
  isBotsTurn,
  isComplaint,
  isReviewHelp,
  type Notice,
  outcomeOf,
} from "../../play/gomoku/game.ts";
import { fitsSgf } from "../../records/sgf_writer.ts";
import { capitalized, formatChance, formatNumber } from "../../text.ts";
import { type Help, HELP_AND_QUIT, type KeyHint, LEAVE_GAME_HELP, type Message, type Question } from "../message.ts";
import { BOARD_HELP, type BoardPicture, SHOW_NUMBERS } from "./board.ts";
import { describeEnd, describeNotice, playerName } from "./game.ts";
import { describeHint, describeTurn, type Heading, headingOf, movesToWin } from "./phrases.ts";

export interface GameViewOptions {
  readonly showsNumbers?: boolean;
  readonly showsEvaluation?: boolean;
  /** How long the bot has been thinking, if it is. */
  readonly thinkingMs?: number;
}

export interface Evaluation {
  readonly text: string;
  /** Absent until there has been a search. */
  readonly found?: { readonly blackChance: number; readonly line: string };
}

export interface GameView {
  readonly board: BoardPicture;
  readonly heading: Heading;
  readonly players: readonly {
    readonly color: Color;
    readonly name: string;
    readonly badge?: { readonly text: string; readonly hasWon: boolean };
  }[];
  readonly thinking?: string;
  readonly evaluation?: Evaluation;
  readonly movesTitle: string;
  readonly status: Message;
  /** The status for a screen that has no room for the rest. */
  readonly statusAlone: Message;
  readonly keys: readonly KeyHint[];
}

const MOVES_OF_LINE = 6;
const OLD_GAME_STAYS = "this one stays in the menu";

const HELP: readonly KeyHint[] = [
  ...BOARD_HELP,
  ["u  r", "undo, redo"],
  ["t", "hint"],
  ["m", "make the bot move now"],
  ["s", "swap sides"],
  ["x", "resign"],
  ["n", `new game; ${OLD_GAME_STAYS}`],
  ["#  e", `${SHOW_NUMBERS}, the bot's evaluation`],
  ["v", "review the game"],
  ["w", "write the game to a file"],
  LEAVE_GAME_HELP,
];

const KEYS: Record<"playing" | "thinking" | "ended", readonly KeyHint[]> = {
  playing: [["u", "undo"], ["r", "redo"], ["t", "hint"], ["s", "swap"], ["x", "resign"], ["n", "new"], [
    "#",
    "numbers",
  ]],
  thinking: [["m", "move now"], ["u", "undo"], ["s", "swap"], ["e", "evaluation"]],
  ended: [["v", "review"], ["n", "new game"], ["u", "undo"], ["w", "write"], ["Esc", "menu"]],
};

export function gameView(
  state: GomokuPlay,
  { showsNumbers, showsEvaluation, thinkingMs }: GameViewOptions = {},
): GameView {
  const { cursor: { game }, notice } = state;
  const outcome = outcomeOf(state);
  const phase = outcome ? "ended" : isBotsTurn(state) ? "thinking" : "playing";
  const thinking = thinkingMs === undefined ? undefined : describeThinking(state, thinkingMs);
  const badge = { text: outcome ? "wins" : "to move", hasWon: outcome !== null };
  return {
    board: {
      game,
      isPlayable: phase === "playing",
      alarm: stonesNoticed(notice),
      hint: hintShown(state),
      numbered: showsNumbers ? game.moves : [],
    },
    heading: headingOf("GOMOKU", game.settings),
    players: COLORS.map((color) => ({
      color,
      name: playerName(state, color),
      badge: (outcome ?? game.turn) === color ? badge : undefined,
    })),
    thinking,
    evaluation: showsEvaluation ? evaluationOf(state) : undefined,
    movesTitle: "Moves",
    status: statusOf(state),
    statusAlone: statusOf(state, thinking),
    keys: [...KEYS[phase], ...HELP_AND_QUIT],
  };
}

export function gameHelp({ cursor }: GomokuPlay): Help {
  return { title: "Gomoku keys", keys: HELP, note: describeRules(cursor.game.settings) };
}

export type Confirmable = "swap" | "resign" | "new" | "review";

/** What the player must say yes to first, if anything. */
export function questionBefore(state: GomokuPlay, step: Confirmable): string | undefined {
  return {
    swap: "Swap sides?",
    resign: "Resign?",
    new: outcomeOf(state) ? undefined : `Start a new game? ${capitalized(OLD_GAME_STAYS)}.`,
    review: isReviewHelp(state) ? "Review the game so far? It counts as help." : undefined,
  }[step];
}

export function fileQuestion({ cursor }: GomokuPlay): Question {
  const text = fitsSgf(cursor.game.settings) ? "game.sgf" : "game.json";
  return { question: "Write to (.sgf, .psq, .txt or .json):", text };
}

function stonesNoticed(notice: Notice | null): readonly Point[] {
  if (notice?.kind === "moved") return notice.blocked ?? notice.overline;
  return notice?.kind === "refused" && "stones" in notice.refusal ? notice.refusal.stones : [];
}

function describeThinking({ thought, cursor }: GomokuPlay, ms: number): string {
  const depth = thought?.turn === cursor.game.turn ? `depth ${thought.analysis.depth}, ` : "";
  return `Thinking: ${depth}${formatNumber(ms / 1000, 1)} s`;
}

function evaluationOf({ thought }: GomokuPlay): Evaluation {
  if (!thought) return { text: "No evaluation yet: t asks." };
  const { turn, analysis: { chance, winIn, line } } = thought;
  const blackChance = turn === "black" ? chance : 1 - chance;
  return {
    text: winIn
      ? `${blackChance >= 0.5 ? "Black" : "White"} wins in ${movesToWin(winIn)}`
      : `Black ${formatChance(blackChance, 0)}, White ${formatChance(1 - blackChance, 0)}`,
    found: { blackChance, line: `${capitalized(turn)}: ${formatPoints(line.slice(0, MOVES_OF_LINE))}` },
  };
}

function statusOf(state: GomokuPlay, thinking?: string): Message {
  const { cursor: { game }, notice } = state;
  const last = game.moves.at(-1);
  const played = last ? `${capitalized(last.color)} played ${formatPoint(last)}. ` : "";
  const noticed = notice ? describeNotice(notice, game.settings) : "";
  const end = describeEnd(state);
  const hint = hintShown(state);
  if (end) return { text: `${played}${end} ${noticed}`.trim(), tone: "notable" };
  if (notice) return { text: noticed, tone: isComplaint(notice) ? "error" : "notable" };
  return hint
    ? { text: describeHint(hint), tone: "notable" }
    : { text: played + (thinking ?? describeTurn(game.turn)) };
}
