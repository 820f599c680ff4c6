import { isPass } from "../../../gomoku/board.ts";
import type { Offer } from "../../../session/command.ts";
import { classes } from "../../../ui/web/components/controls.tsx";
import { HelpButton } from "../../../ui/web/components/dialogs.tsx";
import { BoardLayout, Card, PanelHeading, Status } from "../../../ui/web/components/layout.tsx";
import { Offers } from "../../../ui/web/components/offers.tsx";
import { ControlScreen } from "../../../ui/web/control_screen.tsx";
import { type JSX, React } from "../../../ui/web/preact.ts";
import type { Place, Screen, Tab, View } from "../../../ui/web/screen.ts";
import { PuzzleController } from "../commands/puzzle.ts";
import type { Course } from "../model/course.ts";
import { gatherMissedWins } from "../model/missed.ts";
import { puzzleTitle, type PuzzleView, puzzleView } from "../view/puzzle.ts";
import { addressOfPuzzle, courseAt, sessionAt } from "./address.ts";
import { type Attempt, attemptIn } from "./attempt.ts";
import { Task } from "./task.tsx";

export async function puzzleRoute(tab: Tab, place: Place): Promise<Screen | undefined> {
  const { store, advisor } = tab.services;
  if (place.parts.name === undefined) await gatherMissedWins(store, advisor);
  return puzzleScreen(tab, await courseAt(tab, place), attemptIn(place.query));
}

export async function puzzleScreen(
  tab: Tab,
  course: Course,
  attempt: Attempt = { moves: [], hints: 0 },
): Promise<Screen> {
  const session = await sessionAt(tab, course, attempt);
  return new PuzzleScreen(tab, (port) => new PuzzleController(port, session));
}

class PuzzleScreen extends ControlScreen<PuzzleController> {
  protected draw(offers: readonly Offer[]): View {
    const { state } = this.controller;
    const view = puzzleView(state);
    const head = (
      <>
        <div class="puzzle-heading">
          <PanelHeading heading={view.heading} />
          <Offers offers={offers} group="steps" kind="quiet" />
        </div>
        <Task color={view.color} message={{ text: view.task }} />
      </>
    );
    const controls = (
      <div class="stack learning">
        <div class="buttons keys">
          <Offers offers={offers} group="others" />
          <HelpButton />
        </div>
        <div class="buttons others">
          <Offers offers={offers} group="more" kind="quiet" />
        </div>
        {view.status.text !== view.task && <Status message={view.status} isDue />}
      </div>
    );
    return {
      title: puzzleTitle(state.puzzle),
      address: addressOfPuzzle(state),
      regions: {
        main: (
          <BoardLayout head={head} controls={controls}>
            <About view={view} />
          </BoardLayout>
        ),
      },
      board: view.board,
      closeUp: state.puzzle.game().moves.filter((move) => !isPass(move)),
      announcement: view.status.text,
    };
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
