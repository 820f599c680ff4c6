/** SGF's grammar, scanned without recursion. */
import { quoted } from "../../text.ts";
import { checkValueCount, malformed } from "../record.ts";
import { checkNodeCount } from "../recorded_tree.ts";
import type { Span } from "../text/lines.ts";
import { isPlainText } from "./notes.ts";

const [LINE_END, OPEN, CLOSE, NODE, VALUE, ESCAPE, VALUE_END] = [..."\n();[\\]"].map((mark) => mark.charCodeAt(0));

/** A game's start that a smiley cannot be taken for. */
const GAME_START = /\(\s*;\s*(?:\w+\s*\[|[;()])/;

/** A game whose first node is damaged must not be skipped, or its first variation would pass for the whole of it. */
function startWithin(skipped: string): number {
  const open = skipped.lastIndexOf(")") + 1;
  const found = skipped.slice(open).search(/\(\s*;/);
  return found >= 0 && /[A-Z]\[/.test(skipped.slice(open + found)) ? open + found : skipped.length;
}

/** Where each game is. Text before, between and after the games is ignored, as the standard asks. */
export function findGames(text: string): Span[] {
  const games: Span[] = [];
  const opening = new RegExp(GAME_START.test(text) ? GAME_START : /\(\s*;/, "g");
  let [index, line, nodes, values] = [0, 1, 0, 0];
  for (let match; (match = opening.exec(text)); opening.lastIndex = index) {
    const start = index + startWithin(text.slice(index, match.index));
    for (; index < start; index++) if (text.charCodeAt(index) === LINE_END) line++;
    const number = line;
    let [depth, isInValue, isEscaped] = [0, false, false];
    do {
      const code = text.charCodeAt(index++);
      if (code === LINE_END) line++;
      if (isInValue) {
        isInValue = isEscaped || code !== VALUE_END;
        isEscaped = !isEscaped && code === ESCAPE;
      } else if (code === VALUE) {
        isInValue = true;
        checkValueCount(++values);
      } else if (code === NODE) checkNodeCount(nodes++);
      else if (code === OPEN) checkNodeCount(depth++);
      else if (code === CLOSE) depth--;
    } while (depth > 0 && index < text.length);
    games.push({ start, end: index, number });
  }
  return games;
}

export type SgfProperty = [name: string, ...values: string[]];

/** Takes a node, and gives the number by which its children will name it as their parent. The root's parent is -1. */
export type NodeHandler = (properties: SgfProperty[], parent: number, line: number) => number;

const LONGEST_NAME = 100;

function isNameCharacter(code: number): boolean {
  return (code >= 65 && code <= 90) || (code >= 97 && code <= 122) || (code >= 48 && code <= 57) || code === 95;
}

/** Old versions allow long names like AddBlack, of which only the capitals count. */
function shortName(name: string): string {
  if (name === "B" || name === "W" || name.length > LONGEST_NAME) return name;
  return /[A-Z]/.test(name) ? name.replace(/[a-z]/g, "") : name.toUpperCase();
}

const PIECE = 1 << 16;

/** In pieces, because one replacement holds all its matches at once. */
function unescaped(value: string, keepsColons: boolean): string {
  let text = "";
  for (let start = 0, end; start < value.length; start = end) {
    end = start;
    while (end < value.length && end < start + PIECE) end += value.charCodeAt(end) === ESCAPE ? 2 : 1;
    text += value.slice(start, end).replace(
      keepsColons ? /((?:\\\\){0,50}\\?:)|\\(?:\n|(.))/gs : /()\\(?:\n|(.))/gs,
      "$1$2",
    );
  }
  return text;
}

/** Hands over the nodes of one game, depth first. */
export function scanGame(text: string, { start, end, number: firstLine }: Span, handle: NodeHandler): void {
  const forks: number[] = [];
  let [line, nodeLine, parent, name] = [firstLine, firstLine, -1, ""];
  let properties: SgfProperty[] | undefined;
  let property: SgfProperty | undefined;
  for (let index = start; index < end;) {
    const code = text.charCodeAt(index++);
    if (code === LINE_END) line++;
    else if (code === VALUE && (name !== "" || property)) {
      const [from, valueLine] = [index, line];
      let hasEscape = false;
      for (let inner; (inner = text.charCodeAt(index++)) !== VALUE_END;) {
        if (inner === ESCAPE) [hasEscape, inner] = [true, text.charCodeAt(index++)];
        if (inner === LINE_END) line++;
        if (index > end) throw malformed(`The value of ${quoted(name || property![0])} has no closing "]".`, valueLine);
      }
      const written = text.slice(from, index - 1);
      const value = hasEscape ? unescaped(written, !isPlainText(name ? shortName(name) : property![0])) : written;
      if (name === "") property!.push(value);
      else (properties ??= []).push(property = [shortName(name), value]);
      name = "";
    } else if (isNameCharacter(code) && name.length < LONGEST_NAME) {
      const from = index - 1;
      while (isNameCharacter(text.charCodeAt(index))) index++;
      // Mail may have wrapped a line inside a name.
      name += text.slice(from, index);
    } else if (code === NODE || code === OPEN || code === CLOSE || (code !== 32 && !/\s/.test(text[index - 1]))) {
      if (name !== "") throw malformed(`${quoted(name)} has no value in brackets.`, line);
      if (properties) parent = handle(properties, parent, nodeLine);
      properties = code === NODE ? [] : undefined;
      property = undefined;
      nodeLine = line;
      if (code === OPEN) forks.push(parent);
      else if (code === CLOSE) parent = forks.pop()!;
      else if (code !== NODE) throw malformed(`${quoted(text[index - 1])} does not belong here in SGF.`, line);
    }
  }
  if (forks.length > 0) throw malformed(`The game that starts on line ${firstLine} has no closing ")".`, line);
}
