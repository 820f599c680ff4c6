import { isPass, PASS, type Pass, type Point } from "../../gomoku/board.ts";
import { parsePoint, PASS_WORD } from "../../gomoku/coordinates.ts";
import { MAX_SIDE } from "../../gomoku/settings.ts";
import { checkValueCount } from "../record.ts";
import { checkNodeCount } from "../recorded_tree.ts";

/** Swap2 choices and results, which are not stones. */
const NOT_A_STONE = /^(white|black|swap|resigns?|-+|1-0|0-1|1[/⁄]2-1[/⁄]2|\*)$/;
const WORD = /[^\s,;_|"'`([\]{}<>“”‘’«»「」【】、，；＿｜＂＇（]+/g;
/** What comes before the moves in a link to Gomocalc. */
export const GOMOCALC_LINK = /^(?:https?:\/\/)?(?:www\.)?gomocalc\.com[^#\s]{0,200}#\/?/i;
/** No word of a title or of typed moves is longer; only joined moves are. */
const LONGEST_WORD = 10_000;
/** A line is judged by no more of its words. */
export const MOST_TITLE_WORDS = 1000;

/** The moves in one word, such as `h8`, `12.h8` or `h8i9j10`. Undefined if it is anything else. */
function movesInWord(word: string): (Point | Pass)[] | undefined {
  if (NOT_A_STONE.test(word)) return [];
  // A closing bracket may end a move's number, so it does not part words.
  const bare = word.replace(GOMOCALC_LINK, "").replace(/^\d+[.):]+|^\*+/, "").replace(
    /(?<=\d)[)*!?。]{1,3}\.?$|^\)$/,
    "",
  );
  const points: (Point | Pass)[] = [];
  const piece = /(pass|[a-z]{1,3}\d{1,6})(?!\d)[-./]?/y;
  while (piece.lastIndex < bare.length) {
    const match = piece.exec(bare);
    if (!match) return NOT_A_STONE.test(bare) ? [] : undefined;
    checkNodeCount(points.push(parsePoint(match[1]) ?? PASS));
  }
  return points;
}

export function* wordsOf(line: string): Generator<string> {
  for (const [word] of line.matchAll(WORD)) {
    yield (word.length > LONGEST_WORD ? word : word.normalize("NFKC")).toLowerCase();
  }
}

/** Reads points however they are typed, or gives the first word that is none. */
export function parsePoints(text: string): Point[] | string {
  const moves = parseMoves(text);
  return typeof moves !== "string" && moves.some(isPass) ? PASS_WORD : moves as Point[] | string;
}

/** The same, where a move may be a pass. `numbering` spans a list's lines. */
export function parseMoves(text: string, numbering = { last: 0, words: 0 }): (Point | Pass)[] | string {
  const points: (Point | Pass)[] = [];
  for (const word of wordsOf(text)) {
    checkValueCount(++numbering.words);
    // A bare number is a move number only if it is the next one; otherwise it may be half of a mistyped point.
    if (word === String(numbering.last + 1)) numbering.last++;
    else {
      const found = movesInWord(word);
      if (!found) return word;
      for (const point of found) checkNodeCount(points.push(point));
    }
  }
  return points;
}

/** Points with only signs and move numbers between them, and no letter or digit on either side. */
const RUN = /(?<![a-z\d])[a-z]\d{1,2}(?:(?:[\s,;_.、，-]{1,3}(?:\d{1,3}[.)]\s?)?)?(?:[a-z]\d{1,2}|pass))+(?![a-z\d])/gi;

/**
 * The one list of at least so many moves in a sentence or a link. There is none if a word beside it, or anywhere else,
 * may be a point or a mistyped one.
 */
export function movesAmongWords(line: string, least: number): (Point | Pass)[] | undefined {
  const text = line.length > LONGEST_WORD ? "" : line.normalize("NFKC");
  const runs = [...text.matchAll(RUN)];
  // A link may show its moves twice.
  if (new Set(runs.map(([run]) => run.replace(/\W/g, ""))).size !== 1) return undefined;
  const [{ 0: run, index }] = runs;
  const [before, after] = [text.slice(0, index).replace(/(?<!\w)1[.)]\s?$/, ""), text.slice(index + run.length)];
  const isSlipBeside = /(^|\s)([a-z]|\w*\d\w*)[\s,]+$/i.test(before) ||
    /^[\s,]+(?!1-0|0-1|1\/2|I\s)(\w{1,2}[\s,]*$|[a-z]\b|\w*\d)/i.test(after);
  const moves = parseMoves(run);
  const hasOtherPoint = /\b[a-z]\d{1,2}\b/i.test(text.replace(RUN, ""));
  return typeof moves === "string" || moves.length < least || isSlipBeside || hasOtherPoint ? undefined : moves;
}

/** A line above the moves is a title, unless it is mostly points and so more likely a list with a slip in it. */
export function isTitle(line: string): boolean {
  const words = wordsOf(line).take(MOST_TITLE_WORDS).filter((word) => word !== PASS_WORD && !/^\d+[.):]*$/.test(word))
    .map((word) => word.length > LONGEST_WORD ? word.slice(0, 100) : word).toArray();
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
