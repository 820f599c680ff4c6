/** The buttons of a game of Gomoku. Only what is here, and enabled, can be asked of the game from a page. */
import { opponent } from "../../gomoku/board.ts";
import { MORE_WAYS } from "../../gomoku/opening/wording.ts";
import type { Actor } from "../../play/actor.ts";
import {
  colorOf,
  decisionOf,
  type GomokuPlay,
  isBotsTurn,
  keyboardActor,
  outcomeOf,
  playerToAct,
  playerToAnswer,
  soleHuman,
} from "../../play/gomoku/game.ts";
import { choicesOf, type GomokuChoice } from "../../play/gomoku/game_update.ts";
import { capitalized } from "../../text.ts";
import { commandsByKey, type GameCommand } from "../gomoku/game_commands.ts";
import { gameHelp, hasPasses, isDrawAsked } from "../gomoku/game_keys.ts";
import type { GameViewOptions } from "../gomoku/game_view.ts";
import { BOARD_HELP } from "../gomoku/board.ts";
import type { Help } from "../message.ts";

export interface Control {
  readonly command: GameCommand;
  readonly label: string;
  readonly value?: number;
  readonly key?: string;
  readonly isDisabled?: boolean;
  readonly isPressed?: boolean;
  readonly isPrimary?: boolean;
}

export interface GameControls {
  /** The ways to answer what the status asks, or to go on from the end. */
  readonly answers: readonly Control[];
  /** These keep their places from move to move. */
  readonly tools: readonly Control[];
  readonly switches: readonly Control[];
  /** What leads away from the game as it stands. */
  readonly others: readonly Control[];
}

/** Someone at a game between two devices. The bot gives them no help while it goes on, and a guest none at all. */
export interface Viewer {
  readonly actor: Actor;
  readonly isOwner: boolean;
}

export const NO_EVALUATION = "No evaluation yet. A hint brings one.";
export const NO_MOVES = "None yet.";
export const HELP_LABEL = "Help";

/** A quicker answer is not worth a word, and would only make the screen flicker. */
const LONG_THOUGHT_MS = 400;

export function isLongThought(thinkingMs: number | undefined): boolean {
  return (thinkingMs ?? 0) >= LONG_THOUGHT_MS;
}

/** Without a viewer, all the humans share the one screen. */
export function gameControls(state: GomokuPlay, options: GameViewOptions, viewer?: Viewer): GameControls {
  const choices = choicesOf(state, viewer?.actor ?? keyboardActor(state));
  const choice = (command: GameCommand & GomokuChoice, label: string): Control => ({
    command,
    label,
    isDisabled: !choices.includes(command),
  });
  const isOver = outcomeOf(state) !== null;
  const isOwn = !viewer;
  const plays = viewer ? viewer.actor !== "onlooker" : state.seats.includes("human");
  const mayStudy = isOwn || (isOver && viewer.isOwner);
  const hurries = isOwn && !isOver && (!plays || isLongThought(options.thinkingMs));
  const hasMoves = state.cursor.game.moves.length > 0;
  const review: Control = { command: "review", label: "Review", isDisabled: !hasMoves };
  const fresh: Control = { command: "new", label: "New game" };
  const groups = {
    answers: isOver
      ? [
        choices.includes("retry") && { command: "retry", label: "Try again from here", isPrimary: true },
        choices.includes("why") && { command: "why", label: state.coaching ? "Back to the end" : "What went wrong?" },
        state.suggestion && { command: "level", label: `Play level ${state.suggestion.level}` },
        mayStudy && review,
        isOwn && { ...fresh, isPrimary: !choices.includes("retry") },
      ]
      : answersOf(state, viewer),
    tools: [
      plays && (isOwn || !isOver) && choice("undo", "Undo"),
      plays && isOwn && choice("redo", "Redo"),
      hurries ? { command: "hurry", label: "Move now" } : isOwn && !isOver && choice("hint", "Hint"),
      ...plays && !isOver
        ? [hasPasses(state) && choice("pass", "Pass"), choice("draw", "Offer draw"), choice("resign", "Resign")]
        : [],
    ],
    switches: [
      plays && isOwn && { command: "coach", label: "Coach", isPressed: state.isCoached },
      { command: "numbers", label: "Numbers", isPressed: Boolean(options.showsNumbers) },
      isOwn && { command: "evaluation", label: "Evaluation", isPressed: Boolean(options.showsEvaluation) },
    ],
    others: [
      ...isOwn && !isOver ? [fresh, choice("sides", sidesLabel(state)), review] : [],
      mayStudy && { command: "study", label: "Analyse" },
      { command: "write", label: "Download" },
    ],
  } satisfies Record<keyof GameControls, (Control | false | null)[]>;
  const keys = Object.entries(commandsByKey(state));
  const keyed = (controls: (Control | false | null)[], pick: "find" | "findLast" = "findLast"): Control[] =>
    controls.flatMap((each) => each ? [{ ...each, key: keys[pick](([, meant]) => meant === each.command)?.[0] }] : []);
  return {
    answers: keyed(groups.answers, "find"),
    tools: keyed(groups.tools),
    switches: keyed(groups.switches),
    others: keyed(groups.others),
  };
}

function sidesLabel(state: GomokuPlay): string {
  return soleHuman(state) ? "Change sides" : state.seats.includes("bot") ? "Take over" : "Let the bot play";
}

function answersOf(state: GomokuPlay, viewer?: Viewer): Control[] {
  if (state.coaching?.kind === "warning") {
    return [{ command: "undo", label: "Take it back", isPrimary: true }, { command: "play-on", label: "Play on" }];
  }
  if (viewer ? viewer.actor === playerToAnswer(state) : isDrawAsked(state)) {
    return [{ command: "accept", label: "Accept the draw" }, { command: "decline", label: "Decline" }];
  }
  const decision = mayAct(state, viewer) ? decisionOf(state) : null;
  if (decision?.kind === "declare") {
    return Array.from({ length: decision.most }, (_, index) => ({
      command: "declare",
      label: String(index + 1),
      value: index + 1,
    }));
  }
  if (decision?.kind !== "choose") return [];
  const held = colorOf(state, playerToAct(state)!);
  return [
    { command: "swap", label: `Swap to ${capitalized(opponent(held))}` },
    { command: "stay", label: `Stay ${capitalized(held)}` },
    ...decision.more ? [{ command: "more", label: capitalized(MORE_WAYS[decision.more]) } as const] : [],
  ];
}

/** Whether the game waits for someone at this screen. */
export function mayAct(state: GomokuPlay, viewer?: Viewer): boolean {
  return viewer ? viewer.actor === playerToAct(state) : !outcomeOf(state) && !isBotsTurn(state);
}

/** The game's help. A viewer's has only the keys that their buttons have. */
export function browserGameHelp(state: GomokuPlay, controls: GameControls, viewer?: Viewer): Help {
  const help = gameHelp(state);
  if (!viewer) return help;
  const keys = Object.values(controls).flat().flatMap(({ key, label }: Control) =>
    key ? [[key, label.toLowerCase()] as const] : []
  );
  return { ...help, keys: [...BOARD_HELP, ...keys] };
}
