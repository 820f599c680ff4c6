/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import type { ComponentChildren, JSX } from "npm:preact@10.29.6";
import { formatMove } from "../../gomoku/coordinates.ts";
import { historyOf } from "../../gomoku/game.ts";
import type { Evaluation, GameView } from "../../present/gomoku/game_view.ts";
import {
  type Control,
  type GameControls,
  HELP_LABEL,
  NO_EVALUATION,
  NO_MOVES,
} from "../../present/web/gomoku_controls.ts";
import { Button, type ButtonKind, classes } from "../components/controls.tsx";
import { Balance, BoardLayout, Card, PanelHeading, Players, Stone } from "../components/layout.tsx";

/** The list is sent with every frame, and a game may have 100,000 moves. */
const MOST_MOVES_LISTED = 240;

export interface GamePanelProps {
  readonly view: GameView;
  readonly controls: GameControls;
  /** What comes before the buttons. */
  readonly question?: ComponentChildren;
  /** What follows the buttons. */
  readonly children?: ComponentChildren;
}

export function GamePanel({ view, controls, question, children }: GamePanelProps): JSX.Element {
  const head = [
    <PanelHeading key="heading" heading={view.heading} />,
    <Players key="players" players={view.players} />,
  ];
  const buttons = (
    <>
      {question}
      {controls.answers.length > 0 && <div class="buttons keys answers">{buttonsFor(controls.answers)}</div>}
      <div id="tools" class="buttons keys tools">{buttonsFor(controls.tools)}</div>
      <div id="switches" class="buttons keys switches">{buttonsFor(controls.switches)}</div>
    </>
  );
  const status = { ...view.status, text: [view.status.text, view.thinking].filter(Boolean).join(" ") };
  return (
    <BoardLayout head={head} status={status} controls={buttons}>
      {children}
      {view.evaluation && <EvaluationCard evaluation={view.evaluation} />}
      {/* In the head, an opening's name would push a phone's board down in the middle of a game. */}
      <Card title={[view.movesTitle, view.opening].filter(Boolean).join(" · ")} grows>
        <Moves view={view} />
      </Card>
      <div id="others" class="buttons others">
        {buttonsFor(controls.others, "quiet")}
        <Button command="help" keys="?" kind="quiet">{HELP_LABEL}</Button>
      </div>
    </BoardLayout>
  );
}

function buttonsFor(controls: readonly Control[], kind?: ButtonKind): JSX.Element[] {
  return controls.map(({ label, key, isPrimary, ...button }) => (
    <Button key={label} {...button} keys={key} kind={isPrimary ? "primary" : kind}>{label}</Button>
  ));
}

function EvaluationCard({ evaluation: { text, found } }: { readonly evaluation: Evaluation }): JSX.Element {
  return (
    <section class="card evaluation">
      <p class={found ? undefined : "muted"}>{found ? text : NO_EVALUATION}</p>
      {found && <Balance share={found.blackChance} label={text} />}
      {found && <p class="muted">{found.line}</p>}
    </section>
  );
}

function Moves({ view }: { readonly view: GameView }): JSX.Element {
  const moves = historyOf(view.board.game);
  if (moves.length === 0) return <p class="muted">{NO_MOVES}</p>;
  const first = 4 * Math.max(0, Math.ceil((moves.length - MOST_MOVES_LISTED) / 4));
  return (
    <ol class="move-list" start={first + 1}>
      {moves.slice(first).map((move, index) => {
        const isLast = first + index === moves.length - 1;
        return (
          <li key={index} class={classes(isLast && "current")} data-reveal={isLast || undefined}>
            <span class="muted number">{first + index + 1}</span>
            <Stone color={move.color} />
            {formatMove(move)}
          </li>
        );
      })}
    </ol>
  );
}
