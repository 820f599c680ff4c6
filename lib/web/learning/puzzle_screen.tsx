/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import type { ComponentChildren, JSX } from "npm:preact@10.29.6";
import { isPass } from "../../gomoku/board.ts";
import { treeOf } from "../../gomoku/tree.ts";
import { leave, type PuzzleSession, SOLVER } from "../../play/gomoku/puzzle.ts";
import { type Course, onward, stepped, storedProgress, withChoice } from "../../play/gomoku/puzzle_course.ts";
import { numberOf } from "../../play/gomoku/puzzle_list.ts";
import { gatherMissedWins } from "../../play/gomoku/puzzle_missed.ts";
import { PUZZLE_HELP, type PuzzleView, puzzleView, STEP_LABELS } from "../../present/gomoku/puzzle.ts";
import { choiceForm, choiceOf, type ChoiceValues, valuesOf } from "../../present/gomoku/puzzle_choice.ts";
import { STUDY_FROM_PUZZLE_QUESTION, STUDY_NAMES } from "../../present/gomoku/study_links.ts";
import { CONTROL_LABELS } from "../../present/browser.ts";
import { withoutTab } from "../../present/message.ts";
import { Button, classes, Keys } from "../components/controls.tsx";
import { Confirm, Dialog, HelpDialog } from "../components/dialogs.tsx";
import { FormView, valuesFrom } from "../components/form.tsx";
import { BoardLayout, Card, PanelHeading, Status } from "../components/layout.tsx";
import type { Commands, Place, Screen, Tab, View } from "../screen.ts";
import { openStudy } from "../study/open_study.ts";
import type { Input } from "../wire.ts";
import { type Attempt, attemptIn } from "./attempt.ts";
import { addressOfCourse, addressOfPuzzle, courseAt, sessionAt } from "./puzzle_address.ts";
import { Task } from "./task.tsx";

const COMMANDS = {
  "Enter": "onward",
  "t": "hint",
  "u": "restart",
  "n": "onward",
  "Tab": "themes",
  "a": "study",
  "?": "help",
};

export async function puzzleRoute(tab: Tab, place: Place): Promise<Screen | undefined> {
  const { store, advisor } = tab.services;
  if (place.parts.name === undefined) await gatherMissedWins(store, advisor);
  const course = courseAt(place, storedProgress(store));
  return course && await puzzleScreen(tab, course, attemptIn(place.query));
}

async function puzzleScreen(tab: Tab, course: Course, attempt: Attempt = { moves: [], hints: 0 }): Promise<Screen> {
  return new PuzzleScreen(tab, await sessionAt(tab, course, attempt));
}

class PuzzleScreen implements Screen {
  readonly commands: Commands;
  readonly moves: Commands;
  private dialog: "help" | "study" | "themes" | undefined;
  private values: ChoiceValues;

  constructor(private readonly tab: Tab, private readonly session: PuzzleSession) {
    this.values = valuesOf(session.state.course.choice);
    tab.watch(session);
    this.moves = {
      point: ({ point }) => session.dispatch({ type: "move", actor: SOLVER, point: point! }),
      hint: () => session.dispatch({ type: "hint", actor: SOLVER }),
    };
    this.commands = {
      restart: () => session.dispatch({ type: "restart", actor: SOLVER }),
      onward: () => this.open(onward),
      previous: () => this.open((course) => stepped(course, -1)),
      next: () => this.open((course) => stepped(course, 1)),
      study: () => session.state.phase === "solved" ? this.study() : this.dialog = "study",
      peek: () => this.study(),
      themes: () => this.dialog = "themes",
      change: (input) => this.change(input),
      choose: (input) => this.choose(input),
      help: () => this.dialog = "help",
      close: () => this.dialog = undefined,
    };
  }

  position(): readonly unknown[] {
    return [this.session.state.cursor.game];
  }

  close(isLeft: boolean): void {
    if (isLeft) leave(this.session);
  }

  view(): View {
    const { state } = this.session;
    const view = puzzleView(state);
    const head = (
      <>
        <div class="puzzle-heading">
          <PanelHeading heading={view.heading} />
          <Button command="previous" keys="<" kind="quiet" label={STEP_LABELS.previous}>‹</Button>
          <Button command="next" keys=">" kind="quiet" label={STEP_LABELS.next}>›</Button>
        </div>
        <Task color={view.color} message={{ text: view.task }} />
      </>
    );
    const controls = (
      <div class="stack learning">
        <Keys hints={view.keys} commands={COMMANDS} primary="Enter" />
        {view.status.text !== view.task && <Status message={view.status} />}
      </div>
    );
    const main = (
      <>
        <BoardLayout head={head} controls={controls}>
          <About view={view} />
        </BoardLayout>
        {this.dialogView()}
      </>
    );
    return {
      title: STUDY_NAMES.puzzle(numberOf(state.puzzle)),
      address: addressOfPuzzle(state),
      regions: { main },
      board: view.board,
      closeUp: state.puzzle.game().moves.filter((move) => !isPass(move)),
      announcement: view.status.text,
    };
  }

  private get form(): ReturnType<typeof choiceForm> {
    return choiceForm(this.session.state.course.progress);
  }

  private dialogView(): ComponentChildren {
    if (this.dialog === "help") return <HelpDialog help={withoutTab(PUZZLE_HELP)} close="close" />;
    if (this.dialog === "study") return <Confirm question={STUDY_FROM_PUZZLE_QUESTION} yes="peek" no="close" />;
    const cancel = <Button command="close">{CONTROL_LABELS.cancel}</Button>;
    return this.dialog && (
      <Dialog title={this.form.title} cancel="close">
        <FormView form={this.form} values={this.values} start="choose" change="change" actions={cancel} />
      </Dialog>
    );
  }

  private change({ fields = {} }: Input): void {
    this.values = valuesFrom(this.form, fields, this.values);
  }

  private choose(input: Input): void {
    this.change(input);
    if (!this.form.problem(this.values)) this.open((course) => withChoice(course, choiceOf(this.values)));
  }

  private study(): void {
    this.session.dispatch({ type: "peek", actor: SOLVER });
    const { cursor: { game }, puzzle } = this.session.state;
    openStudy(this.tab, treeOf(game), { title: STUDY_NAMES.puzzle(numberOf(puzzle)), at: Infinity });
  }

  private open(next: (course: Course) => Course): void {
    const course = next(leave(this.session));
    this.tab.show(addressOfCourse(course), (tab) => puzzleScreen(tab, course));
  }
}

function About({ view }: { readonly view: PuzzleView }): JSX.Element {
  return (
    <>
      <Card>
        <div>{view.about.map((line) => <p key={line}>{line}</p>)}</div>
        <p class="muted puzzle-rules">{view.rules}</p>
      </Card>
      <Card>
        <p class="puzzle-rating">
          <strong>{view.rating}</strong>
          <span class="muted">{view.tally}</span>
        </p>
        <ul class="themes">
          {view.themes.map(({ name, count, share, isChosen }) => (
            <li key={name} class={classes(isChosen && "chosen")}>
              <span>{name}</span>
              <progress max={1} value={share} aria-hidden="true" />
              <span class="number">{count}</span>
            </li>
          ))}
        </ul>
      </Card>
    </>
  );
}
