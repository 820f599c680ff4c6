/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import type { ComponentChildren } from "npm:preact@10.29.6";
import type { GomokuPlay, GomokuRefusal } from "../../play/gomoku/game.ts";
import { asSeenBy, FRIEND_LABELS } from "../../present/web/friend.ts";
import type { Viewer } from "../../present/web/gomoku_controls.ts";
import { Button } from "../components/controls.tsx";
import { GomokuScreen, type ScreenSession } from "../gomoku/game_screen.tsx";
import type { LiveGame } from "../live_games.ts";
import type { Screen, Tab } from "../screen.ts";
import type { Table } from "./table.ts";

/** The session as one seat has it: every action passes the friendly game, and only this tab reads its refusals. */
function sessionFor({ actor }: Viewer, { session }: LiveGame & { kind: "gomoku" }, table: Table): ScreenSession {
  let refused: { refusal: GomokuRefusal; cursor: GomokuPlay["cursor"] } | undefined;
  return {
    get state(): GomokuPlay {
      const { state } = session;
      const stands = refused?.cursor === state.cursor && !state.ending;
      return stands ? { ...state, notice: { kind: "refused", refusal: refused!.refusal } } : state;
    },
    dispatch(action) {
      const refusal = table.friendly!.act(actor, action);
      refused = refusal && { refusal, cursor: session.state.cursor };
      table.redraw();
      return refusal;
    },
    busyMs: undefined,
    hurry() {},
  };
}

/** The Gomoku screen for one of those at a game between devices. */
export function gomokuSeat(
  tab: Tab,
  game: LiveGame & { kind: "gomoku" },
  table: Table,
  viewer: Viewer,
  { card, rematch }: Record<"card" | "rematch", () => ComponentChildren>,
): Screen {
  const [{ actor }, friendly] = [viewer, table.friendly!];
  const screen = new GomokuScreen(tab, { id: game.id, session: sessionFor(viewer, game, table) }, {
    viewer,
    extra: card,
    amend: (view) => asSeenBy(actor, view, game.session.state, table.company, friendly.undoRequest),
    question: () =>
      rematch() || friendly.isAskedToUndo(actor) && (
          <div class="buttons keys answers">
            <Button command="allow-undo">{FRIEND_LABELS.allowUndo}</Button>
            <Button command="refuse-undo">{FRIEND_LABELS.refuseUndo}</Button>
          </div>
        ),
  });
  const answer = (agrees: boolean) => (): void => {
    friendly.answerUndo(actor, agrees);
    table.redraw();
  };
  return {
    view: () => screen.view(),
    position: () => screen.position(),
    commands: screen.commands,
    moves: { ...screen.moves, "allow-undo": answer(true), "refuse-undo": answer(false) },
  };
}
