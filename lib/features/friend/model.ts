/** A game of Gomoku between two devices: nobody has the bot's help, and a move comes back only by consent. */
import type { Actor, Player } from "../../session/actor.ts";
import { type GomokuPlay, type GomokuRefusal, outcomeOf, playerToAct } from "../game/model/game.ts";
import type { GomokuSession } from "../game/model/session.ts";
import { canUndo, undo } from "../game/model/undo.ts";
import { type GomokuAction, updateGomoku } from "../game/model/update.ts";

export interface UndoRequest {
  readonly by: Player;
  readonly isDeclined: boolean;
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

  constructor(private readonly session: GomokuSession) {
    const { state } = session;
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
    this.request = agrees ? undefined : { ...request, isDeclined: true };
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
    this.request = { by: player, isDeclined: false, cursor: state.cursor, opening: state.opening };
  }
}
