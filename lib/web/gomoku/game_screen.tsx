/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import type { ComponentChildren } from "npm:preact@10.29.6";
import type { OpeningStep } from "../../gomoku/opening/opening.ts";
import type { Actor } from "../../play/actor.ts";
import { decisionOf, type GomokuPlay, keyboardActor, startAgain } from "../../play/gomoku/game.ts";
import { recordOf } from "../../play/gomoku/game_record.ts";
import type { GomokuSession } from "../../play/gomoku/game_session.ts";
import { type BareChoice, keyboardAction } from "../../play/gomoku/game_update.ts";
import type { GameCommand } from "../../present/gomoku/game_commands.ts";
import { isConfirmable, questionBefore } from "../../present/gomoku/game_keys.ts";
import {
  focusOf,
  gameTitle,
  type GameView,
  gameView,
  type GameViewOptions,
  steadyMs,
} from "../../present/gomoku/game_view.ts";
import { studyOfGame } from "../../present/gomoku/study_links.ts";
import {
  browserGameHelp,
  type Control,
  gameControls,
  isLongThought,
  mayAct,
  type Viewer,
} from "../../present/web/gomoku_controls.ts";
import { Confirm, HelpDialog } from "../components/dialogs.tsx";
import type { Commands, Screen, Tab, View } from "../screen.ts";
import { openStudy } from "../study/open_study.ts";
import type { Input } from "../wire.ts";
import { GamePanel } from "./game_panel.tsx";
import { RecordDownload } from "./record_download.tsx";

/** These leave the position alone, so it does not matter which one the player saw. */
const TIMELESS: readonly string[] = ["numbers", "evaluation", "write", "hurry", "coach", "review", "study", "new"];

export interface GomokuScreenOptions {
  /** Without it, all the humans share this screen. */
  readonly viewer?: Viewer;
  /** More for the panel, after the buttons. */
  readonly extra?: () => ComponentChildren;
  /** More buttons that answer the status, before the game's own. */
  readonly question?: () => ComponentChildren;
  /** Words the view for the viewer. */
  readonly amend?: (view: GameView) => GameView;
}

export type ScreenSession = Pick<GomokuSession, "state" | "busyMs" | "dispatch" | "hurry">;

export class GomokuScreen implements Screen {
  readonly commands: Commands;
  readonly moves: Commands;
  private readonly session: ScreenSession;
  private readonly download: RecordDownload;
  private readonly toggles = { showsNumbers: false, showsEvaluation: false };
  private readonly deeds = this.makeDeeds();
  /** The help, or a command that waits for a yes. */
  private asked: GameCommand | "help" | undefined;

  constructor(
    private readonly tab: Tab,
    private readonly game: { readonly id: string; readonly session: ScreenSession },
    private readonly options: GomokuScreenOptions = {},
  ) {
    const session = this.session = game.session;
    this.download = new RecordDownload(tab, "game", () => recordOf(session.state));
    const requests = (Object.keys(this.deeds) as GameCommand[]).map((name) =>
      [name, (input: Input) => this.request(name, input)] as const
    );
    this.moves = {
      ...Object.fromEntries(requests.filter(([name]) => !TIMELESS.includes(name))),
      point: ({ point }) =>
        options.viewer?.actor !== "onlooker" && session.dispatch({ type: "move", actor: this.actor, point: point! }),
    };
    this.commands = {
      ...Object.fromEntries(requests.filter(([name]) => TIMELESS.includes(name))),
      ...this.download.commands,
      help: () => this.asked = "help",
      dismiss: () => this.asked = undefined,
      confirm: () => this.confirm(),
    };
  }

  position(): readonly unknown[] {
    const { cursor, opening, chosen, ending, drawOffer, blackPlayer, seats, coaching } = this.session.state;
    return [cursor, opening, chosen.length, ending, drawOffer, blackPlayer, seats, coaching?.kind === "warning"];
  }

  view(): View {
    const { state } = this.session;
    const { viewer, extra, question, amend = (view) => view } = this.options;
    const options = this.viewOptions;
    const view = amend(
      gameView(state, isLongThought(options.thinkingMs) ? options : { ...options, thinkingMs: undefined }),
    );
    const isPlayable = view.board.isPlayable && mayAct(state, viewer);
    const kind = decisionOf(state)?.kind ?? "place";
    const panel = (
      <GamePanel view={view} controls={gameControls(state, options, viewer)} question={question?.()}>
        {extra?.()}
      </GamePanel>
    );
    return {
      title: gameTitle(state),
      regions: { main: <>{panel}{this.dialog()}</> },
      board: { ...view.board, isPlayable },
      ghost: kind === "place" ? undefined : null,
      focus: focusOf(state),
      announcement: view.status.text,
      redrawMs: steadyMs(state, options),
    };
  }

  private get actor(): Actor {
    return this.options.viewer?.actor ?? keyboardActor(this.session.state);
  }

  private get viewOptions(): GameViewOptions {
    return { ...this.toggles, thinkingMs: this.session.busyMs, now: performance.now() };
  }

  private dialog(): ComponentChildren {
    const { asked, session: { state }, options: { viewer } } = this;
    if (asked === "help") {
      return <HelpDialog help={browserGameHelp(state, gameControls(state, {}, viewer), viewer)} close="dismiss" />;
    }
    const question = asked && this.isOffered(asked) && questionFor(state, asked);
    if (question) return <Confirm question={question} yes="confirm" no="dismiss" />;
    // A question that the game has overtaken must not come back.
    this.asked = undefined;
    return this.download.dialog();
  }

  private isOffered(name: GameCommand): boolean {
    const controls: Control[] = Object.values(gameControls(this.session.state, this.viewOptions, this.options.viewer))
      .flat();
    return controls.some(({ command, isDisabled }) => command === name && !isDisabled);
  }

  private request(name: GameCommand, input: Input): unknown {
    if (!this.isOffered(name)) return;
    return questionFor(this.session.state, name) ? this.asked = name : this.deeds[name](input);
  }

  private confirm(): unknown {
    const { asked } = this;
    this.asked = undefined;
    return asked && asked !== "help" && this.isOffered(asked) && this.deeds[asked]({});
  }

  private choose(type: BareChoice): void {
    const { session, options: { viewer } } = this;
    session.dispatch(viewer ? { type, actor: viewer.actor } : keyboardAction(session.state, type));
  }

  private startAgain(level?: number): void {
    const { tab, session } = this;
    const state = startAgain(session.state, tab.services.host.randomSeed(), level);
    tab.go(tab.games.begin({ kind: "gomoku", state }));
  }

  private makeDeeds(): Record<GameCommand, (input: Input) => unknown> {
    const choice = (type: BareChoice) => (): void => this.choose(type);
    const take = (step: OpeningStep): unknown => this.session.dispatch({ type: "step", actor: this.actor, step });
    const toggle = (name: keyof typeof this.toggles) => (): boolean => this.toggles[name] = !this.toggles[name];
    return {
      "swap": () => take({ type: "swap" }),
      "stay": () => take({ type: "stay" }),
      "more": () => take({ type: "more" }),
      "declare": ({ value }) => take({ type: "declare", count: Number(value) }),
      "pass": choice("pass"),
      "draw": choice("draw"),
      "accept": choice("draw"),
      "decline": choice("decline"),
      "undo": choice("undo"),
      "redo": choice("redo"),
      "hint": choice("hint"),
      "hurry": () => this.session.hurry(),
      "coach": choice("coach"),
      "play-on": choice("play-on"),
      "why": choice("why"),
      "retry": choice("retry"),
      "sides": choice("sides"),
      "resign": choice("resign"),
      "new": () => this.startAgain(),
      "level": () => this.startAgain(this.session.state.suggestion!.level),
      "review": () => {
        this.choose("review");
        this.tab.go(`/game/${this.game.id}/review`);
      },
      "study": () => {
        this.choose("review");
        const { state } = this.session;
        openStudy(this.tab, recordOf(state), studyOfGame({ id: this.game.id, state }));
      },
      "numbers": toggle("showsNumbers"),
      "evaluation": toggle("showsEvaluation"),
      "write": () => this.download.ask(),
    };
  }
}

function questionFor(state: GomokuPlay, command: GameCommand): string | undefined {
  return isConfirmable(command) ? questionBefore(state, command) : undefined;
}
