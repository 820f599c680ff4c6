import { isPass, PASS, type Pass, type Point } from "../gomoku/board.ts";
import { MAX_SIDE } from "../gomoku/settings.ts";
import { quoted } from "../text.ts";
import { parsePoint, PASS_WORD } from "../gomoku/coordinates.ts";
import { describeNotAPoint } from "../gomoku/wording.ts";
import { chooseGame, malformed, type ParsedRecord, type RecordedMove } from "./record.ts";
import { rulesNamed } from "../gomoku/rules/lookup.ts";

/** Swap2 choices and results, which are not stones. */
const NOT_A_STONE = /^(white|black|swap|resigns?|-+|1-0|0-1|1[/⁄]2-1[/⁄]2|\*)$/;
const SEPARATORS = /[\s,;_|"'、]+/;
const TAG = /^\s*\[(\w+)\s+"(.*)"\]\s*$/;

/** The moves in one word, such as `h8`, `12.h8` or `h8i9j10`. Undefined if it is anything else. */
function movesInWord(word: string): (Point | Pass)[] | undefined {
  if (NOT_A_STONE.test(word)) return [];
  const bare = word.replace(/^\d+[.):]+/, "");
  const points: (Point | Pass)[] = [];
  const piece = /(pass|[a-z]{1,3}\d{1,6})(?!\d)[-./]?/y;
  while (piece.lastIndex < bare.length) {
    const match = piece.exec(bare);
    if (!match) return NOT_A_STONE.test(bare) ? [] : undefined;
    points.push(parsePoint(match[1]) ?? PASS);
  }
  return points;
}

function wordsOf(line: string): string[] {
  return line.normalize("NFKC").toLowerCase().split(SEPARATORS).filter((word) => word !== "");
}

/** Reads points however they are typed, or gives the first word that is none. */
export function parsePoints(text: string): Point[] | string {
  const moves = parseMoves(text);
  return typeof moves !== "string" && moves.some(isPass) ? PASS_WORD : moves as Point[] | string;
}

/** The same, where a move may be a pass. `numbering` spans a list's lines. */
export function parseMoves(text: string, numbering = { last: 0 }): (Point | Pass)[] | string {
  const points: (Point | Pass)[] = [];
  for (const word of wordsOf(text)) {
    // A bare number is a move number only if it is the next one; otherwise it may be half of a mistyped point.
    if (word === String(numbering.last + 1)) numbering.last++;
    else {
      const found = movesInWord(word);
      if (!found) return word;
      for (const point of found) points.push(point);
    }
  }
  return points;
}

/** A line above the moves is a title, unless it is mostly points and so more likely a list with a slip in it. */
function isTitle(line: string): boolean {
  const words = wordsOf(line).filter((word) => word !== PASS_WORD && !/^\d+[.):]*$/.test(word));
  const isPoints = (word: string): boolean => {
    const points = movesInWord(word) ?? movesInWord(/^(?:[a-z]\d{1,2}){2}/.exec(word)?.[0] ?? "?");
    return Boolean(
      points?.length && points.every((move) => isPass(move) || Math.max(move.row, move.column) < MAX_SIDE),
    );
  };
  const pointWords = words.filter(isPoints).length;
  return words.length > 0
    ? 2 * pointWords < words.length + (isPoints(words[0]) ? 0 : 1)
    : line.trim() !== "" && !/^\s*1\W*$/.test(line);
}

interface Section {
  readonly tags: Map<string, string>;
  readonly lines: { text: string; number: number }[];
}

/** PlayOK puts tags above each game, so a tag below some moves starts the next. */
function sectionsOf(text: string): Section[] {
  const sections: Section[] = [{ tags: new Map(), lines: [] }];
  text.split("\n").forEach((line, index) => {
    const tag = TAG.exec(line);
    let section = sections[sections.length - 1];
    if (tag && section.lines.length > 0) {
      if (section.tags.size === 0 && section.lines.every(({ text }) => isTitle(text))) sections.pop();
      sections.push(section = { tags: new Map(), lines: [] });
    }
    if (tag) section.tags.set(tag[1], tag[2]);
    else if (!/^\s*(#|\/\/|$)/.test(line)) section.lines.push({ text: line, number: index + 1 });
  });
  return sections;
}

/** Reads a move list, with or without a title or PlayOK's tags above it. */
export function parseMoveList(text: string, gameNumber: number): ParsedRecord {
  const { chosen: { tags, lines }, notes } = chooseGame(sectionsOf(text), gameNumber);
  const unlabeled = lines.map((line) => ({
    ...line,
    text: line.text.replace(/^\s*(moves|game|position)\s*[:=]/i, ""),
  }));
  const first = tags.size > 0 ? 0 : unlabeled.findIndex(({ text }) => !isTitle(text));
  if (first < 0 && lines.length > 0) {
    throw malformed(
      `${quoted(lines[0].text)} is not SGF, psq, a Fives save or a list of moves like h8 i9.`,
      lines[0].number,
    );
  }
  if (first > 0) notes.push(`Line ${lines[0].number}, ${quoted(lines[0].text)}, was taken as a title.`);

  const moves: RecordedMove[] = [];
  const numbering = { last: 0 };
  for (const { text, number } of unlabeled.slice(Math.max(0, first))) {
    const points = parseMoves(text, numbering);
    if (typeof points === "string") throw malformed(describeNotAPoint(points), number);
    for (const point of points) moves.push({ ...point, line: number });
  }
  const side = Number(/^\d+,(\d+)/.exec(tags.get("GameType") ?? "")?.[1]) || undefined;
  const rules = rulesNamed(tags.get("Rules") ?? tags.get("Variant") ?? "");
  return { settings: { rows: side, columns: side, rules }, moves, names: namesOf(tags, lines), notes };
}

/** PlayOK's tags name the players by the colors they began with, and a Swap2 choice may have exchanged them. */
function namesOf(tags: Section["tags"], lines: Section["lines"]): ParsedRecord["names"] {
  const words = lines.flatMap(({ text }) => wordsOf(text)).filter((word) => !/^\d+\.$/.test(word));
  const choice = words.findIndex((word) => word === "black" || word === "white");
  // The two players' turns alternate, and the first player's tag is Black.
  const isSwapped = choice >= 0 && (choice % 2 === 0) === (words[choice] === "white");
  const [black, white] = isSwapped ? ["White", "Black"] : ["Black", "White"];
  return { black: tags.get(black), white: tags.get(white) };
}
