/** A file of move lists, each with or without a title or PlayOK's tags above it. */
import { describeNotAPoint } from "../../gomoku/wording.ts";
import { quoted } from "../../text.ts";
import { checkMoveCount, type GameParser, malformed, type ParsedRecord } from "../record.ts";
import { checkNodeCount, onLine, type RecordedMove } from "../recorded_tree.ts";
import { type Line, linesOf, type Span } from "./lines.ts";
import { GOMOCALC_LINK, isTitle, MOST_TITLE_WORDS, parseMoves, wordsOf } from "./move_list.ts";
import { readTags } from "./playok.ts";

const TAG = /^\[(\w+)\s+"(.*)"\]$/;
const COMMENT = /^(#|\/\/)/;
const MOST_TAGS = 1000;
/** Below this line nothing is a title, so that a long text of another kind is refused quickly. */
const LAST_TITLE_LINE = 10_000;

const unlabeled = (text: string): string => text.replace(/^(moves|game|position)\s*[:=]/i, "");

export function isTagOrMoves({ text }: Line): boolean {
  return TAG.test(text) || !(COMMENT.test(text) || isTitle(unlabeled(text)));
}

/** PlayOK puts tags above each game, so a tag below some moves starts the next. */
export function* moveListGames(text: string): Generator<GameParser> {
  let first = { start: 0, number: 1 };
  let [hasTags, hasMoves] = [false, false];
  const gameUpTo = (end: number, span = { ...first, end }): GameParser => () => parseGame(text, span);
  for (const line of linesOf(text)) {
    if (TAG.test(line.text)) {
      if (hasMoves) yield gameUpTo(line.start);
      if (hasMoves || !hasTags) first = line;
      [hasTags, hasMoves] = [true, false];
    } else hasMoves ||= !COMMENT.test(line.text) && (hasTags || line.number > LAST_TITLE_LINE || !isTitle(line.text));
  }
  yield gameUpTo(text.length);
}

function parseGame(text: string, span: Span): ParsedRecord {
  checkMoveCount(text.slice(span.start, span.end), /[a-z]\d|pass/i);
  const tags = new Map<string, string>();
  const moves: RecordedMove[] = [];
  const numbering = { last: 0, words: 0 };
  const take = (list: string, line: number): void => {
    const points = parseMoves(list, numbering);
    if (typeof points === "string") throw malformed(describeNotAPoint(points), line);
    for (const point of points) checkNodeCount(moves.push(onLine(point, line)));
  };
  let [title, body]: (Line | undefined)[] = [];
  for (const line of linesOf(text, span)) {
    const tag = TAG.exec(line.text);
    if (tag && tags.size < MOST_TAGS) tags.set(tag[1], tag[2]);
    if (tag || COMMENT.test(line.text)) continue;
    if (body || tags.size > 0 || !isTitle(unlabeled(line.text))) {
      body ??= line;
      take(unlabeled(line.text), line.number);
    } else title ??= line;
    if (title && !body && line.number > LAST_TITLE_LINE) throw notARecord(title);
  }
  const lines = (from = span): IteratorObject<Line> =>
    linesOf(text, { ...from, end: span.end }).filter((line) => !COMMENT.test(line.text));
  const words = (from?: Span): IteratorObject<string> => lines(from).flatMap((line) => wordsOf(line.text));
  if (title && !body) {
    const link = words().take(MOST_TITLE_WORDS).find((word) => GOMOCALC_LINK.test(word));
    if (!link) throw notARecord(title);
    take(link, title.number);
  }
  const notes = title && body ? [`Line ${title.number}, ${quoted(title.text)}, was taken as a title.`] : [];
  return { ...readTags(tags, body ? words(body) : [], moves), moves, notes };
}

function notARecord({ text, number }: Line): Error {
  return text.includes("\ufffd")
    ? malformed("It is not a game record.")
    : malformed(`${quoted(text)} is not SGF, psq, a Fives save or a list of moves like h8 i9.`, number);
}
