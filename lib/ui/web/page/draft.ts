/** Text that is being typed in a dialog outlives a lost connection and a reload: the dialog is opened again for it. */
import type { Frame, Input } from "../wire.ts";
import type { Send } from "./server_link.ts";

interface Kept {
  readonly address: string;
  /** The command that opened the dialog. */
  readonly opener: readonly [name: string, input?: Input];
  readonly text: string;
}

const NAME = "draft";
const fieldNow = (): HTMLInputElement | null => document.querySelector("dialog [name=text]");

export function hasDraft(): boolean {
  return sessionStorage.getItem(NAME) !== null && fieldNow() !== null;
}

export class Draft {
  private readonly send: Send;
  private opener: Kept["opener"] = [""];
  private address = "";
  private isAwaited = false;
  /** The number of the command that ends the dialog. */
  private ending = Infinity;

  constructor(send: Send) {
    this.send = send;
    document.addEventListener("input", ({ target }) => {
      const { address, opener } = this;
      // A point would be played if it were sent again.
      if (target !== fieldNow() || opener[0] === "point") return;
      sessionStorage.setItem(NAME, JSON.stringify({ address, opener, text: fieldNow()!.value } satisfies Kept));
    });
  }

  noteCommand(name: string, input: Input | undefined, sequence: number | undefined): void {
    if (fieldNow()) this.ending = sequence ?? Infinity;
    else this.opener = [name, input];
  }

  follow({ address, answered }: Frame, isFirstOfConnection: boolean): void {
    const kept: Kept | null = JSON.parse(sessionStorage.getItem(NAME) ?? "null");
    const field = fieldNow();
    this.address = address;
    if (isFirstOfConnection) this.ending = Infinity;
    if (field && this.isAwaited && kept) [field.value, this.isAwaited] = [kept.text, false];
    else if (isFirstOfConnection && kept?.address === address) this.isAwaited = this.send(...kept.opener) !== undefined;
    else if (!field && (answered >= this.ending || kept?.address !== address)) {
      sessionStorage.removeItem(NAME);
      [this.ending, this.isAwaited] = [Infinity, false];
    }
  }
}
