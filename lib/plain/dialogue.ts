import type { Host } from "../host/host.ts";
import type { Ledger } from "../play/game_store.ts";
import type { Services } from "../play/services.ts";
import { SAVED_AGAIN } from "../present/message.ts";
import type { Block } from "../present/document.ts";
import { textOf } from "./layout.ts";

const QUIT_WORDS = ["quit", "q", "exit"];

export interface Reply {
  /** The first word, in lower case. */
  readonly word: string;
  /** What follows it, as typed. */
  readonly rest: string;
  readonly line: string;
}

/** A game's conversation in plain text. */
export class Dialogue {
  private lines: AsyncIterator<string> | undefined;
  private isAsking = false;
  private hadTrouble = false;
  private readonly host: Host;
  private readonly ledger: Ledger;

  constructor({ host, store }: Services) {
    [this.host, this.ledger] = [host, store.ledger];
  }

  say(blocks: readonly Block[]): void {
    if (blocks.length > 0) this.host.out(textOf(blocks));
  }

  /** Says something that may come while a line is awaited, and then prompts again. */
  announce(blocks: readonly Block[], prompt: string): void {
    if (this.isAsking && blocks.length > 0) this.host.out(`\n${textOf(blocks)}${prompt}> `);
    else this.say(blocks);
  }

  /** Undefined on `quit` or at the end of input. */
  async ask(prompt: string): Promise<Reply | undefined> {
    // Lines scroll away, so trouble with saving is said again at every prompt.
    const { trouble } = this.ledger;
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
