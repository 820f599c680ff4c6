import { formatMove } from "../../gomoku/coordinates.ts";
import { historyOf } from "../../gomoku/game.ts";
import { isWatched } from "../../session/actor.ts";
import type { Offer } from "../../session/command.ts";
import { classes } from "../../ui/web/components/controls.tsx";
import { HelpButton } from "../../ui/web/components/dialogs.tsx";
import { Balance, BoardLayout, Card, PanelHeading, Players, Stone } from "../../ui/web/components/layout.tsx";
import { Offers } from "../../ui/web/components/offers.tsx";
import { ControlScreen } from "../../ui/web/control_screen.tsx";
import { noticeScreen } from "../../ui/web/notice_screen.tsx";
import { TAKEN_OVER } from "../../ui/web/notices.ts";
import { type ComponentChildren, type JSX, React } from "../../ui/web/preact.ts";
import type { Screen, Tab, View } from "../../ui/web/screen.ts";
import type { Port } from "../controller.ts";
import type { GameController } from "./commands.ts";
import { decisionOf } from "./model/game.ts";
import type { LiveGame } from "./model/live_games.ts";
import { type Evaluation, focusOf, gameTitle, type GameView, gameView, steadyMs } from "./view/screen.ts";

/** The list is sent with every frame, and a game may have 100,000 moves. */
const MOST_MOVES_LISTED = 240;

/** A quicker answer is not worth a word, and would only make the screen flicker. */
const LONG_THOUGHT_MS = 400;

export interface GomokuScreenOptions {
  /** More for the panel, after the buttons. */
  readonly extra?: () => ComponentChildren;
  /** More buttons that answer the status, before the game's own. */
  readonly question?: () => ComponentChildren;
  /** Words the view for the viewer. */
  readonly amend?: (view: GameView) => GameView;
}

/** The session is one of the live games. */
export class GomokuScreen extends ControlScreen<GameController> {
  constructor(tab: Tab, make: (port: Port) => GameController, private readonly options: GomokuScreenOptions = {}) {
    super(tab, make, true);
  }

  protected draw(all: readonly Offer[]): View {
    const { controller, controller: { state }, options: { extra, question, amend = (view) => view } } = this;
    const options = controller.viewOptions();
    const isLong = (options.thinkingMs ?? 0) >= LONG_THOUGHT_MS;
    const view = amend(gameView(state, isLong ? options : { ...options, thinkingMs: undefined }));
    // The two share a place, so that no button moves from turn to turn.
    const offers = all.filter(({ id }) => id !== (isLong || isWatched(state.seats) ? "hint" : "hurry"));
    const head = [
      <PanelHeading key="heading" heading={view.heading} />,
      <Players key="players" players={view.players} />,
    ];
    const buttons = (
      <>
        {question?.()}
        <Offers offers={offers} group="answers" look="buttons keys answers" />
        <div id="tools" class="buttons keys tools">
          <Offers offers={offers} group="tools" />
        </div>
        <div id="switches" class="buttons keys switches">
          <Offers offers={offers} group="switches" />
        </div>
      </>
    );
    const status = this.statusOr({ ...view.status, text: [view.status.text, view.thinking].filter(Boolean).join(" ") });
    const main = (
      <BoardLayout head={head} status={status} controls={buttons}>
        {extra?.()}
        {view.evaluation && <EvaluationCard evaluation={view.evaluation} />}
        {/* In the head, an opening's name would push a phone's board down in the middle of a game. */}
        <Card title={[view.movesTitle, view.opening].filter(Boolean).join(" · ")} grows>
          <Moves view={view} />
        </Card>
        <div id="others" class="buttons others">
          <Offers offers={offers} group="others" kind="quiet" />
          <HelpButton kind="quiet" />
        </div>
      </BoardLayout>
    );
    return {
      title: gameTitle(state),
      regions: { main },
      board: { ...view.board, isPlayable: view.board.isPlayable && controller.mayAct },
      ghost: (decisionOf(state)?.kind ?? "place") === "place" ? undefined : null,
      focus: focusOf(state),
      announcement: view.status.text,
      redrawMs: steadyMs(state, options),
    };
  }
}

/** Keeps a game going for as long as the tab's screen is open, which is drawn again whenever the game changes. */
export function joinGame(tab: Tab, id: string): LiveGame | undefined {
  const notice = (): Screen => noticeScreen(TAKEN_OVER, { label: TAKEN_OVER.label, address: tab.address });
  const joined = tab.games.join(id, {
    reopen: () => tab.go(tab.address, { replaces: true }),
    giveUp: () => tab.show(tab.address, notice, { replaces: true }),
  });
  if (joined) tab.watch(joined.game.session), tab.onClose(joined.leave);
  return joined?.game;
}

function EvaluationCard({ evaluation: { text, found } }: { readonly evaluation: Evaluation }): JSX.Element {
  return (
    <section class="card evaluation">
      <p class={found ? undefined : "muted"}>{text}</p>
      {found && <Balance share={found.blackChance} label={text} />}
      {found && <p class="muted">{found.line}</p>}
    </section>
  );
}

function Moves({ view }: { readonly view: GameView }): JSX.Element {
  const moves = historyOf(view.board.game);
  if (moves.length === 0) return <p class="muted">None yet.</p>;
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
