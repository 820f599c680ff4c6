/** The keys of `fives web`. They are stored, so that links go on working when the server is started again. */
import { Failure } from "../failure.ts";
import type { Folder } from "../host/host.ts";
import type { Player } from "../play/actor.ts";
import { type Fields, parseVersioned, SAVE_VERSION } from "../records/json_fields.ts";
import { malformed } from "../records/record.ts";

/** A game that is played between devices. */
export interface Invitation {
  /** The seat of the server's owner. */
  readonly owner: Player;
  readonly seatKey: string;
  readonly watchKey: string;
  /** The id of the game that follows this one. */
  readonly rematch?: string;
}

const OWNER = "web/owner.json";
const KEY_BYTES = 16;
const KEY = /^[\w-]{22}$/;

export function newKey(): string {
  return crypto.getRandomValues(new Uint8Array(KEY_BYTES)).toBase64({ alphabet: "base64url", omitPadding: true });
}

function keyIn(fields: Fields, name: string): string {
  if (!KEY.test(fields.text(name))) throw malformed(`"${name}" is not a key.`);
  return fields.text(name);
}

/** An id comes from an address, and must not lead out of the folder. */
function nameOf(id: string): string | undefined {
  return /^\w{1,64}$/.test(id) ? `invitations/${id}.json` : undefined;
}

/** A fault of the disk is a `Failure`. A file that is damaged opens no door. */
export class Sharing {
  constructor(private readonly folder: Folder) {}

  ownerKey(): string {
    const stored = this.read(OWNER, (fields) => keyIn(fields, "key"));
    const key = stored ?? newKey();
    if (!stored) this.write(OWNER, { key });
    return key;
  }

  invitation(id: string): Invitation | undefined {
    return this.read(nameOf(id), (fields) => ({
      owner: fields.integer("owner", 0, 1),
      seatKey: keyIn(fields, "seatKey"),
      watchKey: keyIn(fields, "watchKey"),
      rematch: fields.has("rematch") ? fields.text("rematch") : undefined,
    }));
  }

  keep(id: string, invitation: Invitation): void {
    this.write(nameOf(id)!, invitation);
  }

  withdraw(id: string): void {
    this.folder.remove(nameOf(id)!);
  }

  private read<Value>(name: string | undefined, valueOf: (fields: Fields) => Value): Value | undefined {
    try {
      const text = name && this.folder.read(name);
      return text ? valueOf(parseVersioned(text)) : undefined;
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }

  private write(name: string, fields: object): void {
    this.folder.write(name, `${JSON.stringify({ version: SAVE_VERSION, ...fields })}\n`);
  }
}
