import { Button } from "../../../ui/web/components/controls.tsx";
import { type ComponentChildren, React } from "../../../ui/web/preact.ts";
import type { Screen, Tab } from "../../../ui/web/screen.ts";
import type { Port } from "../../controller.ts";
import { GameController, type Viewer } from "../../game/commands.ts";
import type { GomokuPlay, GomokuRefusal } from "../../game/model/game.ts";
import type { LiveGame } from "../../game/model/live_games.ts";
import type { GomokuSession } from "../../game/model/session.ts";
import type { GomokuAction } from "../../game/model/update.ts";
import { GomokuScreen } from "../../game/web.tsx";
import { asSeenBy, FRIEND_LABELS } from "../view/phrases.ts";
import type { Table } from "./table.ts";

/** Every action of one seat passes the friendly game, and only this tab reads its refusals. */
class SeatController extends GameController {
  private refused: { refusal: GomokuRefusal; seen: readonly unknown[] } | undefined;

  constructor(port: Port, session: GomokuSession, viewer: Viewer, private readonly table: Table) {
    super(port, session, viewer);
  }

  override get state(): GomokuPlay {
    const { refused, session: { state } } = this;
    const stands = refused && !state.ending && this.seen().every((part, index) => part === refused.seen[index]);
    return stands ? { ...state, notice: { kind: "refused", refusal: refused.refusal } } : state;
  }

  override dispatch(action: GomokuAction): void {
    const refusal = this.table.friendly!.act(this.actor, action);
    this.refused = refusal && { refusal, seen: this.seen() };
    this.table.redraw();
  }

  /** An undo that has been asked for cannot be asked for again until the next move. */
  override allows(action: GomokuAction): boolean {
    return super.allows(action) && !(action.type === "undo" && this.table.friendly!.undoRequest?.by === this.actor);
  }

  /** A refusal lapses when any of these changes. */
  private seen(): unknown[] {
    const { cursor, drawOffer } = this.session.state;
    return [cursor, drawOffer, this.table.friendly!.undoRequest];
  }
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
  const screen = new GomokuScreen(tab, (port) => new SeatController(port, game.session, viewer, table), {
    extra: card,
    amend: (view) => asSeenBy(actor, view, game.session.state, table.company, friendly.undoRequest),
    question: () =>
      rematch() || friendly.isAskedToUndo(actor) && (
          <div class="buttons keys answers" data-sight>
            <Button command="allow-undo">{FRIEND_LABELS.allowUndo}</Button>
            <Button command="refuse-undo">{FRIEND_LABELS.refuseUndo}</Button>
          </div>
        ),
  });
  const answer = (agrees: boolean) => (): void => {
    friendly.answerUndo(actor, agrees);
    table.redraw();
  };
  Object.assign(screen.moves, { "allow-undo": answer(true), "refuse-undo": answer(false) });
  return screen;
}
