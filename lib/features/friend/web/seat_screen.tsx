import { Button, classes, LinkButton } from "../../../ui/web/components/controls.tsx";
import { Confirm } from "../../../ui/web/components/dialogs.tsx";
import { type ComponentChildren, type JSX, React } from "../../../ui/web/preact.ts";
import type { Commands, Screen, Tab, View } from "../../../ui/web/screen.ts";
import { startAgain as startDiceAgain } from "../../dice/model/game.ts";
import { DiceScreen } from "../../dice/web/screen.tsx";
import { startAgain } from "../../game/model/game.ts";
import { addressOfGame, type LiveGame, savedOf } from "../../game/model/live_games.ts";
import { isFinished, isUnplayed, type SavedGame } from "../../game_store.ts";
import { addressFor, type Admission, type Invitations } from "../store/invitations.ts";
import { describeCompany, FRIEND_LABELS, STOP_SHARING_QUESTION } from "../view/phrases.ts";
import { gomokuSeat } from "./gomoku_seat.tsx";
import { type LinkKind, LinksDialog } from "./links_dialog.tsx";
import { Table } from "./table.ts";

/** The players keep their names, and change seats. */
function rematchOf({ kind, state }: SavedGame, seed: number): SavedGame {
  if (kind === "anitroc") return { kind, state: startDiceAgain(state, seed) };
  const next = startAgain(state, seed);
  return { kind, state: { ...next, names: next.names.toReversed() } };
}

/** A game between devices, from one seat or as an onlooker: the game's own screen, with who is there and the links. */
export class SeatScreen implements Screen {
  readonly commands: Commands;
  readonly moves: Commands | undefined;
  private readonly invitations: Invitations;
  private readonly table: Table;
  private readonly screen: Screen;
  private readonly isOwner: boolean;
  private wasFriendHere = false;
  /** `waiting` is the friend's link, until the friend has come. */
  private dialog: LinkKind | "waiting" | "stop-sharing" | undefined;

  constructor(private readonly tab: Tab, private readonly game: LiveGame, private readonly admission: Admission) {
    const { actor, invitation } = admission;
    const isOwner = this.isOwner = actor === invitation.owner;
    this.invitations = tab.invitations!;
    const table = this.table = Table.of(game, invitation, this.invitations);
    table.seat(tab, actor, isOwner ? Infinity : this.invitations.mostTabs);
    const card = (): JSX.Element => this.card();
    this.screen = game.kind === "gomoku"
      ? gomokuSeat(tab, game, table, { actor, isOwner }, { card, rematch: () => this.rematchButton() })
      : new DiceScreen(tab, game.session, { actor, aside: () => [this.rematchButton(), card()] });
    this.moves = this.screen.moves;
    this.commands = {
      ...this.screen.commands,
      ...isOwner
        ? this.ownersCommands()
        : actor !== "onlooker" && { rematch: () => (table.wantsRematch = isFinished(savedOf(game)), table.redraw()) },
    };
    if (isOwner && isUnplayed(savedOf(game)) && !isFinished(savedOf(game))) this.dialog = "waiting";
  }

  position(): readonly unknown[] {
    return this.screen.position!();
  }

  view(): View {
    const view = this.screen.view();
    const { isPresent, owner } = this.table.company;
    // The clocks start when the friend comes, and nothing may be in the way then.
    if (isPresent[1 - owner] && (this.dialog === "waiting" || !this.wasFriendHere)) this.dialog = undefined;
    this.wasFriendHere = isPresent[1 - owner];
    return { ...view, regions: { ...view.regions, links: this.dialogView() } };
  }

  private ownersCommands(): Commands {
    const { tab, game: { id } } = this;
    return {
      "links": ({ value }) => this.dialog = value === "watch" ? "watch" : "seat",
      "close-links": () => this.dialog = undefined,
      "stop-sharing": () => this.dialog = "stop-sharing",
      "withdraw": () => {
        this.invitations.withdraw(id);
        tab.games.reopen(id);
      },
      "rematch": () => this.rematch(),
    };
  }

  private rematch(): void {
    const { tab, game, table } = this;
    if (!isFinished(savedOf(game)) || table.invitation.rematch) return;
    const id = tab.games.store(rematchOf(savedOf(game), tab.services.host.randomSeed()));
    table.invitation = this.invitations.issueRematch(game.id, table.invitation, id);
    table.redraw();
    tab.go(addressOfGame({ id }));
  }

  private addressOfRematch(): string | undefined {
    const { invitation } = this.table;
    if (this.isOwner) return invitation.rematch && addressOfGame({ id: invitation.rematch });
    return this.invitations.addressOfRematch(invitation, this.admission.actor);
  }

  private rematchButton(): ComponentChildren {
    const address = this.addressOfRematch();
    const isOffered = this.admission.actor !== "onlooker" && isFinished(savedOf(this.game)) &&
      !this.table.invitation.rematch;
    const button = address
      ? <LinkButton address={address} kind="primary">{FRIEND_LABELS.toRematch}</LinkButton>
      : isOffered && (
        <Button command="rematch" kind="primary" isDisabled={!this.isOwner && this.table.wantsRematch}>
          {this.isOwner ? FRIEND_LABELS.rematch : FRIEND_LABELS.askRematch}
        </Button>
      );
    return button && <div class="buttons keys rematch" data-sight>{button}</div>;
  }

  private card(): JSX.Element {
    const { company } = this.table;
    return (
      <section class={classes("card company", company.isPresent.every(Boolean) && "complete")}>
        <p role="status">{describeCompany(savedOf(this.game), company, this.admission.actor)}</p>
        {this.isOwner && <Button command="links">{FRIEND_LABELS.links}</Button>}
      </section>
    );
  }

  private dialogView(): ComponentChildren {
    const { dialog, table: { invitation } } = this;
    if (!dialog) return undefined;
    if (dialog === "stop-sharing") return <Confirm question={STOP_SHARING_QUESTION} yes="withdraw" no="close-links" />;
    const address = addressFor(this.game.id, invitation, dialog === "watch" ? "onlooker" : 1 - invitation.owner);
    return <LinksDialog kind={dialog === "watch" ? dialog : "seat"} link={this.invitations.origin + address} />;
  }
}
