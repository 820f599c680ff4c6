import { quoted } from "../text.ts";
import { malformed } from "./record.ts";

const MAX_DEPTH = 10_000;

export interface SgfNode {
  readonly line: number;
  readonly properties: Map<string, string[]>;
}

/** One game's main line: the first branch at every fork. */
export interface SgfGame {
  readonly nodes: SgfNode[];
  variations: number;
}

/** Walks SGF text once, without recursion, and keeps only the main lines. */
class SgfScanner {
  private index = 0;
  private line = 1;

  constructor(private readonly text: string) {}

  games(): SgfGame[] {
    const games: SgfGame[] = [];
    // Text before, between and after the games is ignored, as the standard asks.
    const opening = /\(\s*;/g;
    for (let match; (match = opening.exec(this.text)); opening.lastIndex = this.index) {
      while (this.index < match.index) this.take();
      games.push(this.game());
    }
    return games;
  }

  private take(): string {
    const character = this.text[this.index++];
    if (character === "\n") this.line++;
    return character;
  }

  private game(): SgfGame {
    const game: SgfGame = { nodes: [], variations: 0 };
    const firstLine = this.line;
    let depth = 0;
    let isMainLine = true;
    let previous = "";
    let name = "";
    do {
      if (this.index >= this.text.length) {
        throw malformed(`The game that starts on line ${firstLine} has no closing ")".`, this.line);
      }
      const character = this.take();
      if (/\s/.test(character)) continue;
      if (/\w/.test(character)) name = (/\w/.test(previous) ? name : "") + character;
      else if (name !== "" && /\w/.test(previous) && character !== "[") {
        throw malformed(`${quoted(name)} has no value in brackets.`, this.line);
      } else if (character === "[" && /[\w[]/.test(previous)) {
        this.addValue(isMainLine ? game.nodes.at(-1) : undefined, name);
      } else if (character === ";") isMainLine && game.nodes.push({ line: this.line, properties: new Map() });
      else if (character === "(") {
        if (++depth > MAX_DEPTH) throw malformed(`Variations are nested more than ${MAX_DEPTH} deep.`, this.line);
        if (previous === ")") game.variations++;
      } else if (character === ")") {
        depth--;
        isMainLine = false;
      } else throw malformed(`${quoted(character)} does not belong here in SGF.`, this.line);
      previous = character;
    } while (depth > 0);
    return game;
  }

  private addValue(node: SgfNode | undefined, name: string): void {
    const { index: start, line } = this;
    for (let character = this.take(); character !== "]"; character = this.take()) {
      if (character === undefined) throw malformed(`The value of ${quoted(name)} has no closing "]".`, line);
      if (character === "\\") this.take();
    }
    if (!node) return;
    const value = this.text.slice(start, this.index - 1).replace(/\\(\n|(.))/gs, "$2");
    // Old versions allow long names like AddBlack, of which only the capitals count.
    const key = /[A-Z]/.test(name) ? name.replace(/[a-z]/g, "") : name.toUpperCase();
    if (!node.properties.get(key)?.push(value)) node.properties.set(key, [value]);
  }
}

export function parseSgfGames(text: string): SgfGame[] {
  return new SgfScanner(text).games();
}
