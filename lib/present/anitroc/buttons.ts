/** A dice game's controls where they are buttons, which keep their places while the game goes on. */
import { isDuel } from "../../anitroc/game.ts";
import { isWatched } from "../../play/actor.ts";
import {
  choicesOf,
  type DicePlay,
  isHumansTurn,
  isNeedlessStrike,
  isSolved,
  keyboardActor,
} from "../../play/anitroc/game.ts";
import type { Moment } from "../../play/anitroc/pace.ts";
import { capitalized, plural } from "../../text.ts";
import { isAnothersTurn, nameStep, type Viewer } from "./controls.ts";
import { DUEL_FORM } from "./form.ts";
import type { DiceView, Standing } from "./game_view.ts";

export type DiceCommand =
  | "step"
  | "strike"
  | "resume"
  | "again"
  | "pause"
  | "skip"
  | "hint"
  | "coach"
  | "report"
  | "slower"
  | "faster"
  | "help";

export interface DiceButton {
  readonly command: DiceCommand;
  /** With spaces between. */
  readonly keys: string;
  readonly label: string;
  readonly kind?: "primary" | "danger";
  readonly isDisabled?: boolean;
  readonly isPressed?: boolean;
}

export interface DiceButtons {
  readonly mayMark: boolean;
  /** What takes the game on. */
  readonly chief: readonly DiceButton[];
  readonly others: readonly DiceButton[];
  /** To the question before a needless strike, while it is asked. */
  readonly answers: readonly DiceButton[];
}

const STEP_KEYS = "Enter Space";

const ANSWERS: readonly DiceButton[] = [
  { command: "strike", keys: "y", label: "Take the strike", kind: "danger" },
  { command: "resume", keys: "n", label: "Play on", kind: "primary" },
];

export const DIE_MARKS = { reroll: "reroll", hint: "hint" } as const;
export const SCORE_TABLE_TITLE = "Score table";
export const CHANCES_TITLE = "The chance of winning, with best play by both";

export function diceButtons(state: DicePlay, moment: Moment, viewer: Viewer = {}): DiceButtons {
  const mayDecide = isHumansTurn(state) && !moment.showsResult && !isAnothersTurn(state, viewer);
  return {
    mayMark: mayDecide && choicesOf(state, keyboardActor(state)).includes("mark"),
    chief: chiefButtons(state, moment, viewer),
    others: otherButtons(state, moment, viewer, mayDecide),
    answers: mayDecide && state.isAskingToStop ? ANSWERS : [],
  };
}

/** While the dice tumble, no label may give away how they will fall. */
function chiefButtons(state: DicePlay, moment: Moment, viewer: Viewer): DiceButton[] {
  const step = (label: string, isDisabled = false): DiceButton[] => [
    { command: "step", keys: STEP_KEYS, label, kind: "primary", isDisabled },
  ];
  if (viewer.actor === "onlooker") return [];
  if (state.game.isOver && !moment.isTumbling) {
    return viewer.actor === undefined ? [{ command: "again", keys: "n", label: "New game", kind: "primary" }] : [];
  }
  if (isWatched(state.seats)) {
    return [
      { command: "pause", keys: "p Space", label: moment.isPaused ? "Go on" : "Pause", kind: "primary" },
      { command: "skip", keys: "e", label: "Skip to the end" },
    ];
  }
  if (isAnothersTurn(state, viewer)) return step("Waiting...", true);
  if (moment.isTumbling) return step("Rolling...");
  const isRash = isHumansTurn(state) && !moment.showsResult && state.marked.length === 0 &&
    isNeedlessStrike(state.game);
  return [{
    command: "step",
    keys: STEP_KEYS,
    label: capitalized(nameStep(state, moment)),
    kind: isRash ? "danger" : "primary",
  }];
}

function otherButtons(state: DicePlay, { speed }: Moment, { actor }: Viewer, mayDecide: boolean): DiceButton[] {
  const { game, seats, isCoached } = state;
  // The report shows the seed, from which the dice to come could be worked out.
  const isReportOpen = isSolved(state) && (actor === undefined || game.isOver);
  const report: DiceButton = { command: "report", keys: "v", label: "Report", isDisabled: !isReportOpen };
  const help: DiceButton = { command: "help", keys: "?", label: "Help" };
  if (actor !== undefined) return [report, help];
  const aids: DiceButton[] = [
    { command: "hint", keys: "t h", label: "Hint", isDisabled: !mayDecide },
    { command: "coach", keys: "c", label: "Coach", isPressed: isCoached },
  ];
  const speeds: DiceButton[] = [
    { command: "slower", keys: "-", label: "Slower", isDisabled: speed === 1 || game.isOver },
    { command: "faster", keys: "+ =", label: speed === 1 ? "Faster" : `Faster (${speed}x)`, isDisabled: game.isOver },
  ];
  return [...isWatched(seats) ? [] : aids, report, ...seats.some((seat) => seat !== "human") ? speeds : [], help];
}

export function diceTitle({ game }: DicePlay): string {
  return isDuel(game) ? DUEL_FORM.title : game.rounds === null ? "Endless ANITROC!" : "ANITROC!";
}

/** A face is not named until it has fallen. */
export function nameDie(position: number, face?: number, isHinted = false): string {
  return `Die ${position + 1}${face ? `, showing ${face}` : ""}${isHinted ? ", which the hint rerolls" : ""}`;
}

export function describeStrikes({ strikes, strikesLeft }: Standing): string {
  return `${strikes} of ${plural(strikes + strikesLeft, "strike")}`;
}

/** What a screen reader is told once the dice have fallen. */
export function announceDice({ round, standings, dice, caption, coach, status, guidance }: DiceView): string {
  const scores = standings.map(({ name, score }) => `${name} ${score}`).join(", ");
  const faces = dice.map(({ face }) => face).join(" ");
  return [`${faces}: ${caption.long}.`, coach?.text, (status ?? guidance).text, `${round.long}. ${scores}.`]
    .filter(Boolean).join(" ");
}
