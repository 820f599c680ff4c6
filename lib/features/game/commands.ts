/** What can be asked of a game of Gomoku beside a move. */
import { type Color, opponent, type Point } from "../../gomoku/board.ts";
import { hasJustPassed, historyOf, passRefusal } from "../../gomoku/game.ts";
import { parseStep } from "../../gomoku/opening/notation.ts";
import type { Decision, OpeningStep } from "../../gomoku/opening/opening.ts";
import { OPENING_RULES } from "../../gomoku/opening/opening_rules.ts";
import { MORE_WAYS } from "../../gomoku/opening/wording.ts";
import { describeRules } from "../../gomoku/wording.ts";
import { type Actor, isWatched } from "../../session/actor.ts";
import { type Command, type Offer, offersOf } from "../../session/command.ts";
import type { Help } from "../../session/message.ts";
import { capitalized } from "../../text.ts";
import {
  Controller,
  linkCommand,
  numbersCommand,
  type Port,
  recordFile,
  STUDY_COMMAND,
  switchFor,
  WRITE_COMMAND,
} from "../controller.ts";
import type { Destination } from "../destination.ts";
import {
  colorOf,
  decisionOf,
  type GomokuPlay,
  hasHumanLost,
  isBotsTurn,
  isDrawAsked,
  isReviewHelp,
  keyboardActor,
  outcomeOf,
  playerToAct,
  playerToAnswer,
  slipShown,
  soleHuman,
  startAgain,
} from "./model/game.ts";
import { recordOf, titleOf } from "./model/record.ts";
import type { GomokuSession } from "./model/session.ts";
import { type BareChoice, type GomokuAction, keyboardAction, objectionTo } from "./model/update.ts";
import { describeLevel } from "./view/levels.ts";
import { describeClocks } from "./view/phrases.ts";
import { evaluationOf, type GameViewOptions } from "./view/screen.ts";

type Row = Command<GameController, GomokuAction>;

const OLD_GAME_STAYS = "this one stays in the menu";

const choice = (type: BareChoice) => (game: GameController): GomokuAction => game.actionFor(type);
const step = (word: string) => ({ actor }: GameController, rest = ""): GomokuAction | undefined => {
  const step = parseStep(`${word} ${rest.toLowerCase()}`.trim());
  return step && { type: "step", actor, step };
};

const isOver = ({ state }: GameController): boolean => outcomeOf(state) !== null;
const goesOn = (game: GameController): boolean => !isOver(game);
/** Between devices there is none of the bot's help. */
const isOwn = ({ viewer }: GameController): boolean => !viewer;
const plays = ({ viewer, state }: GameController): boolean =>
  viewer ? viewer.actor !== "onlooker" : state.seats.includes("human");
const playsOwn = (game: GameController): boolean => isOwn(game) && plays(game);
const mayStudy = (game: GameController): boolean => !game.viewer || (isOver(game) && game.viewer.isOwner);
const isWarned = ({ state }: GameController): boolean => state.coaching?.kind === "warning";
const isChoosing = ({ decision }: GameController): boolean => decision?.kind === "choose";
const held = ({ state }: GameController): Color => colorOf(state, playerToAct(state)!);
const moreWay = ({ decision }: GameController): string | undefined =>
  decision?.kind === "choose" && decision.more ? MORE_WAYS[decision.more] : undefined;
const asHelp = (question: string) => ({ state }: GameController): string | undefined =>
  isReviewHelp(state) ? `${question} It counts as help.` : undefined;
const answersOnceOver = (game: GameController): string => isOver(game) ? "answers" : "others";

const OPENING = { group: "answers", has: ({ state }: GameController) => state.opening !== null };

// deno-fmt-ignore
export const GAME_COMMANDS: readonly Row[] = [
  { ...OPENING, id: "swap", keys: "y", help: "in the opening: swap colours", when: isChoosing, action: step("swap"),
    label: (game) => `Swap to ${capitalized(opponent(held(game)))}` },
  { ...OPENING, id: "stay", keys: "n", help: "in the opening: keep yours", when: isChoosing, action: step("stay"),
    label: (game) => `Stay ${capitalized(held(game))}` },
  { ...OPENING, id: "more", keys: "m", help: "two more stones, or ten offers", action: step("more"),
    label: (game) => capitalized(moreWay(game)!), when: (game) => moreWay(game) !== undefined },
  { ...OPENING, id: "declare", label: "Type the number", keys: "Enter 1 2 3 4 5 6 7 8 9 0", operand: "N",
    help: "say how many fifth moves", when: ({ decision }) => decision?.kind === "declare",
    choices: ({ decision }) => Array.from({ length: (decision as { most: number }).most }, (_, index) => `${index + 1}`),
    run: (game, text = "") => game.port.ask({ question: "How many fifth moves:", text }, (count) =>
      void game.dispatch(step("declare")(game, count) ?? { type: "step", actor: game.actor, step: NO_NUMBER })) },
  { ...OPENING, id: "offer", label: "Offer", group: "typed", operand: "g7 j9", action: step("offer"),
    help: "offer fifth moves; one is kept by typing its point", when: ({ decision }) => decision?.kind === "offer" },
  { id: "take-back", label: "Take it back", keys: "y", words: "yes y", help: "", group: "answers", kind: "primary",
    when: isWarned, action: choice("undo") },
  { id: "play-on", label: "Play on", keys: "n", words: "no n", help: "", group: "answers", when: isWarned,
    action: choice("play-on") },
  { id: "accept", label: "Accept the draw", keys: "y", help: "", group: "answers", when: (game) => game.isAskedToDraw,
    action: (game) => game.actionFor(game.state.drawOffer === null ? "decline" : "draw") },
  { id: "decline", label: "Decline the draw", short: "decline", keys: "n", help: "", group: "answers", when: (game) => game.isAskedToDraw,
    action: choice("decline") },
  { id: "retry", label: "Try again from here", keys: "t", help: "", group: "answers", kind: "primary", has: playsOwn,
    when: (game) => game.allows(game.actionFor("retry")), action: choice("retry") },
  { id: "why", keys: "b", help: "after a loss: what went wrong", group: "answers", has: playsOwn, action: choice("why"),
    label: ({ state }) => state.coaching ? "Back to the end" : "What went wrong?",
    when: ({ state }) => hasHumanLost(state) },
  { id: "level", keys: "y", help: "", group: "answers", label: ({ state }) => `Play level ${state.suggestion!.level}`,
    when: ({ state }) => state.suggestion !== null, run: (game) => game.startAgain(game.state.suggestion!.level) },
  { id: "hurry", label: "Move now", keys: "m", words: "", help: "make the bot move now", group: "tools", repeats: true,
    has: isOwn, when: ({ session, state }) => isBotsTurn(state) || session.busyMs !== undefined,
    run: ({ session }) => session.hurry() },
  { id: "undo", label: "Undo", keys: "u", help: "take your last move back", group: "tools", has: plays,
    when: (game) => isOwn(game) || goesOn(game), action: choice("undo") },
  { id: "redo", label: "Redo", keys: "r", help: "play it again", group: "tools", has: playsOwn, action: choice("redo") },
  { id: "hint", label: "Hint", keys: "t", help: "a hint, and why", group: "tools", has: playsOwn, when: goesOn,
    action: choice("hint") },
  { id: "coach", label: "Coach", keys: "c", help: "the coach, on or off", group: "switches", repeats: true,
    has: playsOwn, isOn: ({ state }) => state.isCoached, action: choice("coach") },
  { id: "pass", label: "Pass", keys: "p", help: "pass; two passes in a row draw", group: "tools", when: goesOn,
    has: (game) => plays(game) && passRefusal(game.state.cursor.game)?.code !== "no-passing", action: choice("pass"),
    confirm: ({ state }) => hasJustPassed(state.cursor.game) ? "Pass, and draw the game?" : "Pass?" },
  { id: "sides", keys: "s", short: "sides", help: "change sides with the bot", has: isOwn, when: goesOn,
    label: ({ state }) => soleHuman(state) ? "Change sides" : isWatched(state.seats) ? "Take over" : "Let the bot play",
    confirm: ({ state }) => `Change sides with the bot?${state.opening ? " This is not the opening's swap." : ""}`,
    action: choice("sides") },
  { id: "resign", label: "Resign", keys: "x", help: "give the game up", group: "tools", has: plays, when: goesOn,
    confirm: "Resign?", action: choice("resign") },
  { id: "draw", label: "Offer draw", keys: "d", short: "draw", help: "offer a draw", group: "tools", has: plays,
    when: goesOn, confirm: (game) => game.isAskedToDraw ? "Accept the draw?" : "Offer a draw?", action: choice("draw") },
  { id: "review", label: "Review", keys: "v", help: "find where it was won and lost", group: answersOnceOver,
    repeats: true, has: mayStudy, isEnabled: ({ state }) => state.cursor.game.moves.length > 0,
    confirm: asHelp("Review the game so far?"),
    run: (game) => game.lookAt({ to: "review", record: recordOf(game.state), id: game.id, level: game.state.level }) },
  { id: "new", label: "New game", keys: "n", group: answersOnceOver, repeats: true, has: isOwn,
    kind: (game) => isOver(game) && !slipShown(game.state) ? "primary" : undefined, run: (game) => game.startAgain(),
    confirm: (game) => isOver(game) ? undefined : `Start a new game? ${capitalized(OLD_GAME_STAYS)}.` },
  { ...STUDY_COMMAND, has: mayStudy, confirm: asHelp(STUDY_COMMAND.caution),
    run: (game) => game.lookAt({ to: "study", source: recordOf(game.state), id: game.id, title: titleOf(recordOf(game.state).header),
      at: historyOf(game.state.cursor.game), level: game.state.level }) },
  { ...WRITE_COMMAND, run: ({ port, state }) => port.save(recordFile([recordOf(state)], "game")) },
  { ...linkCommand<GameController>(({ state }) => state.cursor.game), has: mayStudy },
  numbersCommand(({ state }) => state.cursor.game),
  { ...switchFor<GameController>("evaluation", ({ state }) => evaluationOf(state).text), label: "Evaluation", keys: "e",
    help: "the bot's evaluation", group: "switches", has: isOwn },
  { id: "clock", label: "Clock", help: "show the time that is left", group: "typed",
    has: (game) => isOwn(game) && game.state.clock !== null,
    run: (game) => (game.dispatch({ type: "tick" }), game.port.say({ text: describeClocks(game.state)! })) },
];

const NO_NUMBER: OpeningStep = { type: "declare", count: NaN };

/** Someone at a game between two devices. The bot gives them no help while it goes on, and a guest none at all. */
export interface Viewer {
  readonly actor: Actor;
  readonly isOwner: boolean;
}

export class GameController extends Controller<GomokuPlay, GomokuAction> {
  readonly id: string;

  /** Without a viewer, all the humans share the one screen. */
  constructor(port: Port, session: GomokuSession, readonly viewer?: Viewer) {
    super(port, session);
    this.id = session.id;
  }

  get actor(): Actor {
    return this.viewer?.actor ?? keyboardActor(this.state);
  }

  /** Whether the game waits for someone at this screen. */
  get mayAct(): boolean {
    return this.actor === playerToAct(this.state);
  }

  get decision(): Decision | null {
    return this.mayAct ? decisionOf(this.state) : null;
  }

  get isAskedToDraw(): boolean {
    return this.viewer ? this.viewer.actor === playerToAnswer(this.state) : isDrawAsked(this.state);
  }

  offers(): Offer[] {
    return offersOf<GomokuAction, GameController>(GAME_COMMANDS, this);
  }

  help(): Omit<Help, "keys"> {
    const { cursor, opening, seats, level, engine } = this.state;
    const rule = opening && OPENING_RULES[opening.rule];
    const about = [describeRules(cursor.game.settings), rule && `${rule.title}: ${rule.summary}`];
    return {
      title: "Gomoku keys",
      note: [...about, seats.includes("bot") && !engine && describeLevel(level)].filter(Boolean).join(" "),
    };
  }

  /** The switches and the times that a view depends on. */
  viewOptions(): GameViewOptions {
    const [showsNumbers, showsEvaluation] = ["numbers", "evaluation"].map((name) => this.switches.has(name));
    return { showsNumbers, showsEvaluation, thinkingMs: this.session.busyMs, now: performance.now() };
  }

  position(): readonly unknown[] {
    const { cursor, opening, chosen, ending, drawOffer, blackPlayer, seats } = this.state;
    return [cursor, opening, chosen.length, ending, drawOffer, blackPlayer, seats, isWarned(this)];
  }

  override allows(action: GomokuAction): boolean {
    return !objectionTo(this.state, action);
  }

  override pick(point: Point): void {
    if (this.viewer?.actor !== "onlooker") this.dispatch({ type: "move", actor: this.actor, point });
  }

  /** The step that is due needs no word before it. */
  override typed(text: string): boolean {
    const action = step("")(this, text) ?? (text && step(`${this.decision?.kind}`)(this, text));
    if (action) this.dispatch(action);
    return Boolean(action);
  }

  override cover(isCovered: boolean): void {
    this.dispatch({ type: isCovered ? "pause" : "resume" });
  }

  actionFor(type: BareChoice): GomokuAction {
    return this.viewer ? { type, actor: this.viewer.actor } : keyboardAction(this.state, type);
  }

  /** Goes where the bot's moves can be seen, which is help while the game goes on. */
  lookAt(destination: Destination): unknown {
    this.dispatch(this.actionFor("review"));
    return this.port.open(destination);
  }

  startAgain(level?: number): unknown {
    const state = startAgain(this.state, this.port.services.host.randomSeed(), level);
    return this.port.open({ to: "game", saved: { kind: "gomoku", state } }, { replaces: true });
  }
}
