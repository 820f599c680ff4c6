/** What can be asked of a game of ANITROC!. */
import { DICE_COUNT, getScore } from "../../anitroc/scoring.ts";
import { type Actor, isWatched } from "../../session/actor.ts";
import { type Command, type Offer, offersOf } from "../../session/command.ts";
import type { Help } from "../../session/message.ts";
import type { Refused } from "../../session/session.ts";
import { Controller, type Port } from "../controller.ts";
import {
  type DiceAction,
  type DicePlay,
  type DiceRefusal,
  isHumansTurn,
  isNeedlessStrike,
  isSolved,
  keyboardActor,
  startAgain,
} from "./model/game.ts";
import type { DicePace } from "./model/pace.ts";
import type { DiceSession } from "./model/session.ts";
import { isAnothersTurn, REPORT_NAME } from "./view/controls.ts";
import { describeDiceRefusal, describeRepeatedPosition } from "./view/narration.ts";
import { wholeReport } from "./view/report.ts";

const isOwn = ({ seat }: DiceController): boolean => seat === undefined;
const isOnlyWatched = ({ state }: DiceController): boolean => isWatched(state.seats);
const playsOwn = (dice: DiceController): boolean => isOwn(dice) && !isOnlyWatched(dice);
const hasBot = ({ state }: DiceController): boolean => state.seats.some((seat) => seat !== "human");
const goesOn = ({ state, pace }: DiceController): boolean => !state.game.isOver || Boolean(pace?.isTumbling);
const isAsked = (dice: DiceController): boolean => dice.mayDecide && dice.state.isAskingToStop;
const isWaiting = ({ state, seat }: DiceController): boolean => isAnothersTurn(state, { actor: seat });

/** While the dice tumble, no label may give away how they will fall. */
function nameStep(dice: DiceController): string {
  const { state, pace } = dice;
  if (isWaiting(dice)) return "Waiting...";
  if (pace?.isTumbling) return "Rolling...";
  if (!isHumansTurn(state)) return isWatched(state.seats) ? "Step" : "Go on";
  if (pace?.showsResult) return "Roll";
  if (state.marked.length > 0) return `Reroll ${state.marked.length}`;
  return getScore(state.game.dice) > 0 ? "Take the score" : "Take the strike";
}

const isRash = (dice: DiceController): boolean =>
  nameStep(dice) === "Take the strike" && isNeedlessStrike(dice.state.game);

// deno-fmt-ignore
export const DICE_COMMANDS: readonly Command<DiceController, DiceAction>[] = [
  { id: "strike", label: "Take the strike", keys: "y", words: "y yes", help: "", group: "answers", kind: "danger",
    when: isAsked, action: ({ actor }) => ({ type: "reroll", actor, positions: [] }) },
  { id: "resume", label: "Play on", keys: "n Esc", words: "n no", help: "", group: "answers", kind: "primary",
    when: isAsked, action: ({ actor }) => ({ type: "resume", actor }) },
  { id: "mark", label: "Mark a die for rerolling, or unmark it", keys: "1 2 3 4 5", short: "", words: "", group: "dice",
    repeats: true, isEnabled: ({ mayDecide, state }) => mayDecide && state.game.rollsLeft > 0,
    action: ({ actor }, digit) => ({ type: "mark", actor, position: Number(digit) - 1 }) },
  { id: "step", label: nameStep, keys: "Enter Space", words: "", help: "reroll the marked dice; with none, take the score",
    group: (dice) => isOnlyWatched(dice) ? "others" : "chief", has: ({ seat }) => seat !== "onlooker", when: goesOn,
    kind: (dice) => isOnlyWatched(dice) ? undefined : isRash(dice) ? "danger" : "primary",
    isEnabled: (dice) => !isWaiting(dice), run: ({ pace }) => pace!.advance() },
  { id: "pause", label: ({ pace }) => pace?.isPaused ? "Go on" : "Pause", keys: "p", words: "", help: "pause, or go on",
    group: "chief", kind: "primary", repeats: true, has: isOnlyWatched, when: goesOn, run: ({ pace }) => pace!.togglePause() },
  { id: "skip", label: "Skip to the end", keys: "e", short: "skip", words: "", group: "chief", repeats: true, has: isOnlyWatched,
    when: goesOn, run: ({ pace }) => pace!.skipToEnd() },
  { id: "again", label: "New game", keys: "n", words: "", help: "a new game, once this one is over", group: "chief",
    kind: "primary", repeats: true, has: isOwn, when: (dice) => !goesOn(dice), run: (dice) => dice.startAgain() },
  { id: "hint", label: "Hint", keys: "t", help: "the bot's choice (the score is then marked)", has: playsOwn,
    isEnabled: ({ mayDecide }) => mayDecide, action: ({ actor }) => ({ type: "hint", actor }) },
  { id: "coach", label: "Coach", keys: "c", help: "the coach, who rates each decision once it is made", repeats: true,
    has: playsOwn, isOn: ({ state }) => state.isCoached, action: ({ actor }) => ({ type: "coach", actor }) },
  { id: "slower", label: "Slower", keys: "-", short: "", words: "", help: "slow the bot down", repeats: true, has: hasBot,
    isEnabled: (dice) => goesOn(dice) && dice.pace?.speed !== 1, run: ({ pace }) => pace!.changeSpeed(-1) },
  { id: "faster", keys: "+ =", words: "", help: "speed it up", repeats: true, has: hasBot, isEnabled: goesOn,
    label: ({ pace }) => pace && pace.speed > 1 ? `Faster (${pace.speed}x)` : "Faster",
    run: ({ pace }) => pace!.changeSpeed(1) },
  // The report shows the seed, from which a friend could work out the dice to come.
  { id: "report", label: "Report", keys: "v", help: REPORT_NAME, repeats: true,
    isEnabled: (dice) => isSolved(dice.state) && (isOwn(dice) || dice.state.game.isOver),
    run: ({ port, state }) => port.show(wholeReport(port.services.dice, state)) },
];

export class DiceController extends Controller<DicePlay, DiceAction> {
  /** Line mode has no pace. In a duel between devices a screen plays one `seat`, and the bot's help is off. */
  constructor(port: Port, session: DiceSession, readonly pace?: DicePace, readonly seat?: Actor) {
    super(port, session);
  }

  override get state(): DicePlay {
    const { seat: viewer, session: { state } } = this;
    return viewer === undefined ? state : { ...state, seats: Object.assign([...state.seats], { viewer }) };
  }

  get actor(): Actor {
    return this.seat ?? keyboardActor(this.state);
  }

  get mayDecide(): boolean {
    return isHumansTurn(this.state) && !this.pace?.showsResult && !isWaiting(this);
  }

  offers(): Offer[] {
    return offersOf<DiceAction, DiceController>(DICE_COMMANDS, this);
  }

  help(): Omit<Help, "keys"> {
    const note = "A round ends when you reroll nothing or cannot roll again. Dice that meet no row of the table are " +
      "a strike. The game ends at the last strike, or after its last round.";
    return { title: "ANITROC! keys", note };
  }

  position(): readonly unknown[] {
    return [this.state.game, this.pace?.showsResult, this.pace?.isTumbling];
  }

  /** The dice lie still before anything is done with them. */
  override dispatch(action: DiceAction): Refused | undefined {
    this.pace?.settle();
    const refusal = this.session.dispatch(action);
    this.pace?.schedule();
    return refusal;
  }

  /** The positions to reroll. */
  override typed(line: string): boolean {
    const { actor, port, state: { isAskingToStop } } = this;
    const digits = [...line.replace(/[\s,;]/g, "")];
    if (isAskingToStop) this.dispatch({ type: "resume", actor });
    // Lines from a pipe or a file were written beforehand, and cannot answer a question.
    if (line === "" && port.services.host.isInteractive) {
      return isAskingToStop || !this.dispatch({ type: "stop", actor });
    }
    if ((digits.length === 0 && line !== "") || !digits.every((digit) => digit >= "1" && digit <= `${DICE_COUNT}`)) {
      return false;
    }
    const isRepeated = new Set(digits).size < digits.length;
    const refusal = !isRepeated &&
      this.dispatch({ type: "reroll", actor, positions: digits.map((digit) => Number(digit) - 1) });
    if (isRepeated || refusal) {
      port.say({ text: refusal ? describeDiceRefusal(refusal as DiceRefusal) : describeRepeatedPosition(line) });
    }
    return true;
  }

  override close(): void {
    this.pace?.stop();
    super.close();
  }

  startAgain(): unknown {
    const state = startAgain(this.state, this.port.services.host.randomSeed());
    return this.port.open({ to: "game", saved: { kind: "anitroc", state } }, { replaces: true });
  }
}
