/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import type { ComponentChildren } from "npm:preact@10.29.6";
import type { Actor } from "../../play/actor.ts";
import { keyboardActor, startAgain } from "../../play/anitroc/game.ts";
import type { DiceSession } from "../../play/anitroc/game_session.ts";
import {
  announceDice,
  type DiceButtons,
  diceButtons,
  type DiceCommand,
  diceTitle,
} from "../../present/anitroc/buttons.ts";
import { diceHelp, type Viewer } from "../../present/anitroc/controls.ts";
import { diceView } from "../../present/anitroc/game_view.ts";
import { stoppingQuestion } from "../../present/anitroc/phrases.ts";
import { wholeReport } from "../../present/anitroc/report.ts";
import { CONTROL_LABELS } from "../../present/browser.ts";
import type { Page } from "../../present/document.ts";
import { Blocks } from "../components/blocks.tsx";
import { Button } from "../components/controls.tsx";
import { Dialog, HelpDialog } from "../components/dialogs.tsx";
import { Status } from "../components/layout.tsx";
import type { Commands, Screen, Tab, View } from "../screen.ts";
import { addressOfNewDice } from "./addresses.ts";
import { Dice } from "./dice.tsx";
import { ButtonRow, ChanceBar, CoachNote, Rounds, ScoreCard, Standings } from "./game_panel.tsx";
import { joinPace, type SharedPace } from "./shared_pace.ts";

export interface DiceScreenOptions {
  /** In a duel between devices, the one seat that this screen plays, or the onlooker. The bot's help is then off. */
  readonly actor?: Actor;
  /** More to show, at the top of the side column. */
  readonly aside?: () => ComponentChildren;
}

/** The caller watches the session, and closes it. */
export class DiceScreen implements Screen {
  readonly commands: Commands;
  readonly moves: Commands;
  private readonly shared: SharedPace;
  private readonly viewer: Viewer;
  private dialog: "help" | Page | undefined;

  constructor(
    private readonly tab: Tab,
    private readonly session: DiceSession,
    private readonly options: DiceScreenOptions = {},
  ) {
    this.viewer = { actor: options.actor, hasButtons: true };
    const { pace } = this.shared = joinPace(tab, session);
    const actor = (): Actor => options.actor ?? keyboardActor(session.state);
    this.moves = this.offered({
      step: () => pace.advance(),
      strike: () => {
        session.dispatch({ type: "reroll", actor: actor(), positions: [] });
        pace.schedule();
      },
      resume: () => session.dispatch({ type: "resume", actor: actor() }),
      hint: () => {
        pace.settle();
        session.dispatch({ type: "hint", actor: actor() });
      },
    });
    this.commands = {
      mark: ({ value }) => {
        if (!this.buttons().mayMark) return;
        pace.settle();
        session.dispatch({ type: "mark", actor: actor(), position: Number(value) });
      },
      close: () => this.dialog = undefined,
      ...this.offered({
        coach: () => session.dispatch({ type: "coach", actor: actor() }),
        pause: () => pace.togglePause(),
        skip: () => pace.skipToEnd(),
        slower: () => pace.changeSpeed(-1),
        faster: () => pace.changeSpeed(1),
        again: () => tab.go(addressOfNewDice(tab, startAgain(session.state, tab.services.host.randomSeed()))),
        report: () => this.dialog = wholeReport(tab.services.dice, session.state),
        help: () => this.dialog = "help",
      }),
    };
  }

  position(): readonly unknown[] {
    const { showsResult, isTumbling } = this.shared.pace;
    return [this.session.state.game, showsResult, isTumbling];
  }

  view(): View {
    const { pace } = this.shared;
    const { state } = this.session;
    const view = diceView(this.tab.services.dice, state, pace, this.viewer);
    const { mayMark, chief, others } = this.buttons();
    const title = diceTitle(state);
    const main = (
      <div class="dice-layout">
        <h1 class="unseen">{title}</h1>
        <div class="dice-play">
          <Standings view={view} />
          {view.chances && <ChanceBar chances={view.chances} />}
          <div class="felt">
            <Dice dice={view.dice} pace={pace} mayMark={mayMark} />
            <p class="caption">{view.caption.long}</p>
          </div>
          <ButtonRow buttons={chief} look="dice-chief" />
          <div class="dice-status">
            <Status message={view.status ?? view.guidance} />
          </div>
          <ButtonRow buttons={others} look="dice-aids" />
          <CoachNote view={view} />
        </div>
        <div class="dice-side">
          {this.options.aside?.()}
          <ScoreCard table={view.scoreTable} />
          <Rounds view={view} />
        </div>
      </div>
    );
    const announcement = pace.isTumbling || pace.speed > 1 && !state.game.isOver && !mayMark
      ? undefined
      : announceDice(view);
    return { title, regions: { main, dialog: this.dialogView() }, announcement };
  }

  private dialogView(): ComponentChildren {
    const { dialog } = this;
    const { answers } = this.buttons();
    if (answers.length > 0) {
      return (
        <Dialog title={stoppingQuestion(this.session.state)} cancel="resume">
          <ButtonRow buttons={answers} look="end" />
        </Dialog>
      );
    }
    if (dialog === "help") return <HelpDialog help={diceHelp(this.viewer)} close="close" />;
    return dialog && (
      <Dialog title={dialog.title} cancel="close">
        <div class="dice-report">
          <Blocks blocks={dialog.blocks} />
        </div>
        <div class="buttons end">
          <Button command="close" keys="Esc v" kind="primary">{CONTROL_LABELS.close}</Button>
        </div>
      </Dialog>
    );
  }

  private buttons(): DiceButtons {
    return diceButtons(this.session.state, this.shared.pace, this.viewer);
  }

  /** Each works only while this viewer has its button, whatever a page sends. */
  private offered(commands: Partial<Record<DiceCommand, () => unknown>>): Commands {
    return Object.fromEntries(
      Object.entries(commands).map(([name, work]) => [name, () => {
        const { chief, others, answers } = this.buttons();
        if (![...chief, ...others, ...answers].some(({ command, isDisabled }) => command === name && !isDisabled)) {
          return;
        }
        work();
        this.shared.redraw();
      }]),
    );
  }
}
