import { Failure } from "../../../failure.ts";
import type { Actor } from "../../../session/actor.ts";
import type { Tab } from "../../../ui/web/screen.ts";
import { type LiveGame, savedOf } from "../../game/model/live_games.ts";
import { isFinished } from "../../game_store.ts";
import { FriendlyGame } from "../model.ts";
import { Invitations } from "../store/invitations.ts";
import type { Invitation } from "../store/sharing.ts";
import { type Company, describeTooManyTabs } from "../view/phrases.ts";

const tables = new WeakMap<LiveGame, Table>();

/** What the tabs at one game between devices have in common, beside its session. */
export class Table {
  /** A game of Gomoku has one. */
  readonly friendly: FriendlyGame | undefined;
  /** The guest has asked. */
  wantsRematch = false;
  private readonly seated = new Map<Tab, Actor>();

  private constructor(game: LiveGame, public invitation: Invitation, invitations: Invitations) {
    if (game.kind === "gomoku") {
      this.friendly = new FriendlyGame(game.session, invitation.undo, (kept) => invitations.keepRequest(game.id, kept));
    } else if (!isFinished(savedOf(game))) {
      game.session.dispatch({ type: "unseed" });
      if (game.session.state.isCoached) game.session.dispatch({ type: "coach", actor: 0 });
    }
  }

  static of(game: LiveGame, invitation: Invitation, invitations: Invitations): Table {
    if (!tables.has(game)) tables.set(game, new Table(game, invitation, invitations));
    return tables.get(game)!;
  }

  get company(): Company {
    const isPresent = [0, 1].map((player) => this.countOf(player) > 0);
    return {
      owner: this.invitation.owner,
      isPresent,
      onlookers: this.countOf("onlooker"),
      wantsRematch: this.wantsRematch,
      hasRematch: this.invitation.rematch !== undefined,
    };
  }

  /** The tab stays until its screen closes. */
  seat(tab: Tab, actor: Actor, mostTabs: number): void {
    if (this.countOf(actor) >= mostTabs) throw new Failure("outside", describeTooManyTabs(mostTabs));
    this.seated.set(tab, actor);
    this.follow();
    tab.onClose(() => {
      this.seated.delete(tab);
      if (this.seated.size > 0) this.follow();
    });
  }

  /** Draws every tab again, after a change that the session does not hear of. */
  redraw(): void {
    for (const tab of this.seated.keys()) tab.invalidate();
  }

  private countOf(actor: Actor): number {
    return [...this.seated.values()].filter((each) => each === actor).length;
  }

  private follow(): void {
    this.friendly?.attend(this.company.isPresent.filter(Boolean).length);
    this.redraw();
  }
}
