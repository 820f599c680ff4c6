/** A game of Gomoku between two devices: nobody has the bot's help, and a move comes back only by consent. */
import { historyOf } from "../../gomoku/game.ts";
import { positionKey } from "../../gomoku/symmetry.ts";
import type { Actor, Player } from "../../session/actor.ts";
import { type GomokuPlay, type GomokuRefusal, outcomeOf, playerToAct } from "../game/model/game.ts";
import type { GomokuSession } from "../game/model/session.ts";
import { canUndo, undo } from "../game/model/undo.ts";
import { type GomokuAction, updateGomoku } from "../game/model/update.ts";

export interface UndoRequest {
  readonly by: Player;
  readonly isDeclined: boolean;
}

export interface KeptRequest extends UndoRequest {
  readonly place: string;
}

function placeIn({ cursor: { game }, opening }: GomokuPlay): string {
  return `${opening?.history.length} ${historyOf(game).length} ${positionKey(game)}`;
}

const ALLOWED: readonly GomokuAction["type"][] = ["move", "step", "pass", "draw", "decline", "resign"];

/** How many undos bring back a player's last decision, if they have made one. */
function undosFor(start: GomokuPlay, player: Player): number | undefined {
  for (let state = start, count = 1; canUndo(state); count++) {
    state = undo(state);
    if (playerToAct(state) === player) return count;
  }
}

export class FriendlyGame {
  private request: (UndoRequest & Pick<GomokuPlay, "cursor" | "opening">) | undefined;
  private hasMet = false;

  /** `kept` is a request from before the server was started again. `onRequest` hears of each, to keep it. */
  constructor(
    private readonly session: GomokuSession,
    kept?: KeptRequest,
    private readonly onRequest?: (kept?: KeptRequest) => void,
  ) {
    const { state } = session;
    if (kept?.place === placeIn(state)) this.request = { ...kept, cursor: state.cursor, opening: state.opening };
    if (state.isCoached && !outcomeOf(state)) session.dispatch({ type: "coach", actor: 0 });
  }

  /** It lapses with the next move. Until then one that was declined cannot be made again. */
  get undoRequest(): UndoRequest | undefined {
    const { request, session: { state } } = this;
    const stands = request?.cursor === state.cursor && request.opening === state.opening && !outcomeOf(state);
    return stands ? request : undefined;
  }

  /** The clocks run from when both players are there until both have gone, so leaving saves nobody. */
  attend(playersPresent: number): void {
    this.hasMet = playersPresent === 2 || (this.hasMet && playersPresent > 0);
    if (this.session.state.isPaused === this.hasMet) this.session.dispatch({ type: this.hasMet ? "resume" : "pause" });
  }

  /** An undo only asks for one. A refusal is given back, and is not put where the others would read it. */
  act(actor: Actor, action: GomokuAction): GomokuRefusal | undefined {
    const { state } = this.session;
    if (actor === "onlooker" || !("actor" in action) || action.actor !== actor) return { code: "not-yours" };
    if (action.type === "undo") return this.askUndo(actor);
    if (!ALLOWED.includes(action.type)) return { code: "not-yours" };
    const trial = updateGomoku(state, action, state.clock?.running?.since);
    return "code" in trial ? trial : this.session.dispatch(action);
  }

  isAskedToUndo(actor: Actor): boolean {
    const request = this.undoRequest;
    return request !== undefined && !request.isDeclined && actor === 1 - request.by;
  }

  answerUndo(actor: Actor, agrees: boolean): void {
    if (!this.isAskedToUndo(actor)) return;
    const [session, request] = [this.session, this.request!];
    this.keep(agrees ? undefined : { ...request, isDeclined: true });
    const count = agrees ? undosFor(session.state, request.by)! : 0;
    // A flag may fall at this very moment, and then the game is over.
    for (let done = 0; done < count && !outcomeOf(session.state); done++) {
      session.dispatch({ type: "undo", actor: request.by });
    }
  }

  private askUndo(player: Player): GomokuRefusal | undefined {
    const { state } = this.session;
    if (outcomeOf(state)) return { code: "ended" };
    // A fifth move that has not been offered yet is the player's own business.
    if (state.chosen.length > 0 && playerToAct(state) === player) {
      return this.session.dispatch({ type: "undo", actor: player });
    }
    if (undosFor(state, player) === undefined) return { code: "no-undo" };
    const standing = this.undoRequest;
    if (standing && (standing.by === player || !standing.isDeclined)) return undefined;
    this.keep({ by: player, isDeclined: false });
  }

  private keep(request?: UndoRequest): void {
    const { state, state: { cursor, opening } } = this.session;
    this.request = request && { ...request, cursor, opening };
    this.onRequest?.(request && { by: request.by, isDeclined: request.isDeclined, place: placeIn(state) });
  }
}
