/** A terminal's answer to a question: where its cursor is, or what make it is. */
export interface Report {
  readonly type: "report";
  readonly about: "cursor" | "make";
  readonly numbers: readonly number[];
}

export type InputEvent =
  /** A character, or a name such as `up`, `enter`, `escape` or `ctrl-c`. */
  | { readonly type: "key"; readonly key: string }
  /** The keys of a text that the terminal has marked as pasted. */
  | { readonly type: "paste"; readonly keys: readonly string[] }
  /** Columns and rows count from 0. */
  | { readonly type: "click"; readonly x: number; readonly y: number }
  | { readonly type: "wheel"; readonly right: number; readonly down: number }
  | Report;

const ESCAPE = "\x1b";
const LONGEST_SEQUENCE = 40;
const PASTE_START = "[200~";
const PASTE_END = "[201~";

const CONTROLS: Record<string, string> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\x7f": "backspace",
  "\b": "backspace",
};
const BY_LETTER: Record<string, string> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  M: "enter",
};
const BY_NUMBER: Record<string, string> = {
  1: "home",
  3: "backspace",
  4: "end",
  5: "page-up",
  6: "page-down",
  7: "home",
  8: "end",
};
const REPORTS: Record<string, Report["about"]> = { R: "cursor", c: "make" };
const ALT_OR_META = 0b1010;

/**
 * What may follow the escape character: an old-style mouse report, a control sequence, or a function key. Some
 * terminals put a second escape character before one when Alt is held.
 */
// deno-lint-ignore no-control-regex
const SEQUENCE = /^\x1b?(?:\[M[^]{3}|\[(?!M)[0-?]*[ -/]*[@-~]|O[@-~])/;
// deno-lint-ignore no-control-regex
const START_OF_SEQUENCE = /^\x1b?(?:\[M[^]{0,2}|\[[0-?]*[ -/]*|O|)$/;
/** Any other key straight after an escape character was pressed with Alt. Escape and Ctrl-C are always heard. */
// deno-lint-ignore no-control-regex
const KEY_WITH_ALT = /^[^\x1b\x03]/u;

function mouseEvent(button: number, x: number, y: number): InputEvent | undefined {
  // From 128 on are the buttons at a mouse's side.
  if (button >= 128) return undefined;
  if ((button & 64) === 0) return (button & 35) === 0 ? { type: "click", x: x - 1, y: y - 1 } : undefined;
  const step = button & 1 ? 1 : -1;
  // Buttons 66 and 67 are a sideways wheel, and Shift turns an upright one sideways.
  return button & 6 ? { type: "wheel", right: step, down: 0 } : { type: "wheel", right: 0, down: step };
}

function sequenceEvent(sequence: string): InputEvent | undefined {
  if (sequence.startsWith("[M")) {
    const [button, x, y] = [2, 3, 4].map((index) => sequence.charCodeAt(index) - 32);
    return mouseEvent(button, x, y);
  }
  const final = sequence.at(-1)!;
  const numbers = sequence.slice(1, -1).replace(/[<>]/, "").split(";");
  if (sequence[1] === "<") {
    return final === "M" && numbers.length === 3
      ? mouseEvent(Number(numbers[0]), Number(numbers[1]), Number(numbers[2]))
      : undefined;
  }
  const about = REPORTS[final];
  if (about && numbers.length > 1) return { type: "report", about, numbers: numbers.map(Number) };
  if ((Number(numbers[1] ?? 1) - 1) & ALT_OR_META) return undefined;
  const key = final === "~" ? BY_NUMBER[numbers[0]] : BY_LETTER[final];
  return key ? { type: "key", key: numbers[1] === "2" ? `shift-${key}` : key } : undefined;
}

function keyOf(character: string): string {
  const code = character.charCodeAt(0);
  return CONTROLS[character] ?? (code < 32 ? `ctrl-${String.fromCharCode(code + 96)}` : character);
}

/**
 * Turns a terminal's bytes into events. A sequence may arrive in pieces, and one that is not known is dropped whole.
 */
export class InputParser {
  private readonly decoder = new TextDecoder();
  private pending = "";
  private pasted: string[] | undefined;

  /** Whether the input ends in what may be the Escape key or the start of a sequence. Only time can tell. */
  get isWaiting(): boolean {
    return this.pending !== "";
  }

  feed(bytes: Uint8Array): InputEvent[] {
    const text = this.pending + this.decoder.decode(bytes, { stream: true }).replaceAll("\r\n", "\r");
    const events: (InputEvent | undefined)[] = [];
    let index = 0;
    while (index < text.length) {
      const character = String.fromCodePoint(text.codePointAt(index)!);
      const rest = character === ESCAPE ? text.slice(index + 1, index + 1 + LONGEST_SEQUENCE) : undefined;
      const sequence = rest === undefined ? undefined : SEQUENCE.exec(rest)?.[0];
      if (rest !== undefined && !sequence && rest.length < LONGEST_SEQUENCE && START_OF_SEQUENCE.test(rest)) break;
      const withAlt = sequence ? undefined : rest && KEY_WITH_ALT.exec(rest)?.[0];
      if (sequence) events.push(...this.onSequence(sequence));
      else if (!withAlt) events.push(this.onKey(character === ESCAPE ? "escape" : keyOf(character)));
      index += character.length + ((sequence ?? withAlt)?.length ?? 0);
    }
    this.pending = text.slice(index);
    return events.filter((event) => event !== undefined);
  }

  private onSequence(sequence: string): (InputEvent | undefined)[] {
    if (sequence.startsWith(ESCAPE)) {
      // Alt goes only with a key. Before anything else, it was the Escape key.
      const events = this.onSequence(sequence.slice(1));
      return events[0]?.type === "key" ? [] : [this.onKey("escape"), ...events];
    }
    const keys = this.pasted;
    if (sequence !== PASTE_START && sequence !== PASTE_END) return keys ? [] : [sequenceEvent(sequence)];
    this.pasted = sequence === PASTE_START ? [] : undefined;
    return [keys && { type: "paste", keys }];
  }

  /** Ctrl-C is heard even if the end of a paste never comes. */
  private onKey(key: string): InputEvent | undefined {
    return this.pasted && key !== "ctrl-c" ? void this.pasted.push(key) : { type: "key", key };
  }

  /** Gives up waiting. */
  flush(): InputEvent[] {
    if (this.pasted) return [];
    const { pending } = this;
    this.pending = "";
    return pending.endsWith(ESCAPE) ? Array.from(pending, () => ({ type: "key", key: "escape" })) : [];
  }
}
