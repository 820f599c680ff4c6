import { isSameKey } from "../../../host/digest.ts";
import type { Actor, Player } from "../../../session/actor.ts";
import type { KeptRequest } from "../model.ts";
import { type Invitation, newKey, type Sharing } from "./sharing.ts";

export const JOIN_PATH = "/join/";

/** What a link is good for. */
export interface Admission {
  readonly id: string;
  readonly actor: Actor;
  readonly invitation: Invitation;
}

/** The address of a game for the friend, or for the onlookers. */
export function addressFor(id: string, { seatKey, watchKey }: Invitation, actor: Actor): string {
  return `${JOIN_PATH}${id}-${actor === "onlooker" ? watchKey : seatKey}`;
}

/** The games that are played between devices, and their links. */
export class Invitations {
  /** Where friends reach the server. It is known once that listens. */
  origin = "";

  constructor(private readonly sharing: Sharing, readonly mostTabs: number) {}

  of(id: string): Invitation | undefined {
    return this.sharing.invitation(id);
  }

  issue(id: string, owner: Player): Invitation {
    const invitation = { owner, seatKey: newKey(), watchKey: newKey() };
    this.sharing.keep(id, invitation);
    return invitation;
  }

  /** Whoever holds a link to the one game is offered the same place in the next. */
  issueRematch(id: string, invitation: Invitation, rematch: string): Invitation {
    const next = { ...invitation, rematch, rematchKey: this.issue(rematch, 1 - invitation.owner).seatKey };
    this.sharing.keep(id, next);
    return next;
  }

  /** A guest's link to a game's rematch. There is none once the links that the rematch began with are withdrawn. */
  addressOfRematch({ rematch: id, rematchKey }: Invitation, actor: Actor): string | undefined {
    const next = id && this.of(id);
    return next && next.seatKey === rematchKey ? addressFor(id, next, actor) : undefined;
  }

  /** A game whose links have been withdrawn stays so. */
  keepRequest(id: string, undo?: KeptRequest): void {
    const invitation = this.of(id);
    if (invitation) this.sharing.keep(id, { ...invitation, undo });
  }

  withdraw(id: string): void {
    this.sharing.keep(id, null);
  }

  /** `code` is what follows the path of every link. */
  admit(code: string): Admission | undefined {
    const [, id = "", key = ""] = /^(\w+)-(.*)$/.exec(code) ?? [];
    const invitation = this.of(id);
    if (!invitation) return undefined;
    if (isSameKey(key, invitation.seatKey)) return { id, actor: 1 - invitation.owner, invitation };
    return isSameKey(key, invitation.watchKey) ? { id, actor: "onlooker", invitation } : undefined;
  }
}
