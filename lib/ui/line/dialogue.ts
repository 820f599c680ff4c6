import type { Destination } from "../../features/destination.ts";
import type { Services } from "../../features/services.ts";
import type { Host } from "../../host/host.ts";
import { SAVED_AGAIN } from "../../session/message.ts";
import type { Block } from "../document.ts";
import { textOf } from "./layout.ts";

const QUIT_WORDS = ["quit", "q", "exit"];

export interface Reply {
  /** The first word, in lower case. */
  readonly word: string;
  /** What follows it, as typed. */
  readonly rest: string;
  readonly line: string;
}

/** Lines in, and plain text out. */
export class Dialogue {
  private lines: AsyncIterator<string> | undefined;
  private isAsking = false;
  private hadTrouble = false;
  private readonly host: Host;

  /** `talkAt` runs one activity, and gives the one that is to take its place. */
  constructor(
    readonly services: Services,
    private readonly talkAt: (destination: Destination, dialogue: Dialogue) => Promise<Destination | void>,
  ) {
    this.host = services.host;
  }

  async visit(first: Destination): Promise<void> {
    for (let next: Destination | void = first; next;) next = await this.talkAt(next, this);
  }

  say(blocks: readonly Block[]): void {
    if (blocks.length > 0) this.host.out(textOf(blocks));
  }

  /** Says something that may come while a line is awaited, and then prompts again. */
  announce(blocks: readonly Block[], prompt = ""): void {
    if (this.isAsking && blocks.length > 0) this.host.out(`\n${textOf(blocks)}${prompt}> `);
    else this.say(blocks);
  }

  /** Undefined on `quit` or at the end of input. */
  async ask(prompt: string): Promise<Reply | undefined> {
    // Lines scroll away, so trouble with saving is said again at every prompt.
    const { trouble } = this.services.store.ledger;
    if (trouble || this.hadTrouble) this.host.err(`${trouble ?? SAVED_AGAIN}\n`);
    this.hadTrouble = trouble !== undefined;
    this.host.out(`${prompt}> `);
    this.isAsking = true;
    const { done, value } = await (this.lines ??= this.host.lines()[Symbol.asyncIterator]()).next();
    this.isAsking = false;
    // Only a terminal echoes the line end.
    if (done || !this.host.isInteractive) this.host.out("\n");
    if (done) return undefined;
    const line = value.trim();
    const [word] = line.split(/\s/, 1);
    return QUIT_WORDS.includes(line.toLowerCase())
      ? undefined
      : { word: word.toLowerCase(), rest: line.slice(word.length).trim(), line };
  }
}
