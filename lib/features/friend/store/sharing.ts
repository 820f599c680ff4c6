/** The keys of `fives web`. They are stored, so that links go on working when the server is started again. */
import type { Database } from "../../../host/host.ts";
import type { Player } from "../../../session/actor.ts";
import { settingOf, writeSetting } from "../../../store/schema.ts";
import type { Ledger } from "../../game_store.ts";
import type { KeptRequest } from "../model.ts";

/** A game that is played between devices. */
export interface Invitation {
  /** The seat of the server's owner. */
  readonly owner: Player;
  readonly seatKey: string;
  readonly watchKey: string;
  /** The id of the game that follows this one. */
  readonly rematch?: string;
  /** The seat's key that the rematch began with. This game's guests are led there only while it has that key. */
  readonly rematchKey?: string;
  readonly undo?: KeptRequest;
}

const OWNER_KEY = "owner key";
const KEY_BYTES = 16;

export function newKey(): string {
  return crypto.getRandomValues(new Uint8Array(KEY_BYTES)).toBase64({ alphabet: "base64url", omitPadding: true });
}

/** One that has been withdrawn is null. Its row stays, so that no backup brings it back. */
export function writeInvitation(
  database: Database,
  game: string,
  text: string | null,
  rule: "REPLACE" | "IGNORE",
): void {
  database.run(`INSERT OR ${rule} INTO invitations VALUES (?, ?)`, game, text);
}

export class Sharing {
  constructor(private readonly ledger: Ledger) {}

  /** `isRenewed` shuts out every browser that has the old one. */
  ownerKey(isRenewed = false): string {
    const stored = (): string | undefined => this.ledger.read((database) => settingOf(database, OWNER_KEY));
    const key = newKey();
    if (isRenewed || !stored()) {
      // Another server may be making one at the same moment.
      this.ledger.keep(OWNER_KEY, key, (database) => {
        if (isRenewed || !settingOf(database, OWNER_KEY)) writeSetting(database, OWNER_KEY, key);
      });
    }
    return this.ledger.waiting<string>(OWNER_KEY)[0] ?? stored() ?? key;
  }

  invitation(id: string): Invitation | undefined {
    const query = "SELECT text FROM invitations WHERE game = ?";
    const [waiting] = this.ledger.waiting<{ text: string | null }>(`invitation ${id} `);
    const row = waiting ?? this.ledger.read((database) => database.rows<typeof waiting>(query, id)[0]);
    return row?.text ? JSON.parse(row.text) : undefined;
  }

  /** Null withdraws it. */
  keep(id: string, invitation: Invitation | null): void {
    const text = invitation && JSON.stringify(invitation);
    this.ledger.keep(`invitation ${id} `, { text }, (database) => writeInvitation(database, id, text, "REPLACE"));
  }
}
