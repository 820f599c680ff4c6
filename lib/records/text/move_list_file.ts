/** A file of move lists: each under PlayOK's tags, or as people type and paste them. */
import type { Note } from "../../failure.ts";
import { formatMoves } from "../../gomoku/coordinates.ts";
import { describeNotAPoint } from "../../gomoku/wording.ts";
import { quoted } from "../../text.ts";
import { checkMoveCount, type GameParser, malformed, type ParsedRecord } from "../record.ts";
import { checkNodeCount, onLine, type RecordedMove } from "../recorded_tree.ts";
import { type Line, linesOf, type Span } from "./lines.ts";
import { isTitle, movesAmongWords, parseMoves, wordsOf } from "./move_list.ts";
import { type MoveLine, readingOf } from "./one_game_a_line.ts";
import { readTags } from "./playok.ts";

const TAG = /^\[(\w+)\s+"(.*)"\]$/;
const COMMENT = /^(#|\/\/|```\w*$)/;
const MOST_TAGS = 1000;
/** With more lines of words a text is of another kind, and is refused quickly. */
const MOST_WORDY_LINES = 10_000;
/** Moves are looked for among words only in a short message, and not in a log or a program that happens to name some. */
const MESSAGE = { length: 4000, name: /^[^.]*$|\.(txt|text|md)$/ };
const CHESS_MOVE = /(?:^|[\s.])(?:[NBRQK][a-h]?x?[a-h][1-8]|[a-h]x[a-h][1-8]|O-O)[+#]?(?=\s|$)/;
/** GomocupJudge's table of results gives every game these moves, for a rating program that wants some. */
const FILLER = "d4 d5";

type Listed = Line & MoveLine;

const unlabeled = (text: string): string => text.replace(/^(moves|game|position)\s*[:=]/i, "");

export function isTagOrMoves({ text }: Line): boolean {
  return TAG.test(text) || !(COMMENT.test(text) || isTitle(unlabeled(text)));
}

const listedLines = (text: string, span?: Span): IteratorObject<Line> =>
  linesOf(text, span).filter((line) => !COMMENT.test(line.text));

function movesOf(lines: readonly Listed[]): RecordedMove[] {
  return lines.flatMap(({ moves, number }) => moves.map((move) => onLine(move, number)));
}

export function moveListGames(text: string, name: string): Iterable<GameParser> {
  return linesOf(text).take(MOST_WORDY_LINES).some((line) => TAG.test(line.text))
    ? taggedGames(text)
    : typedGames(text, name);
}

/** PlayOK puts tags above each game, so a tag below some moves starts the next. */
function* taggedGames(text: string): Generator<GameParser> {
  let first = { start: 0, number: 1 };
  let [hasTags, hasMoves] = [false, false];
  const gameUpTo = (end: number, span = { ...first, end }): GameParser => () => parseTagged(text, span);
  if (isResultTable(text)) throw malformed(`It is a table of results: its moves, ${FILLER}, are only filler.`);
  for (const line of listedLines(text)) {
    if (TAG.test(line.text)) {
      if (hasMoves) yield gameUpTo(line.start);
      if (hasMoves || !hasTags) first = line;
      [hasTags, hasMoves] = [true, false];
    } else hasMoves ||= hasTags || !isTitle(line.text);
  }
  yield gameUpTo(text.length);
}

function isResultTable(text: string): boolean {
  const head = listedLines(text).take(MOST_TAGS).toArray();
  const bodies = head.filter((line) => !TAG.test(line.text) && !isTitle(line.text));
  const isFiller = (moves: ReturnType<typeof parseMoves>): boolean =>
    typeof moves !== "string" && formatMoves(moves) === FILLER;
  return head.some(({ text }) => /^\[result /i.test(text)) && bodies.length > 0 &&
    bodies.every((line) => isFiller(parseMoves(line.text)));
}

/** PGN's comments, variations and signs are left out. Every line end stays, for the lines' numbers. */
function withoutAsides(text: string): string {
  const blank = (aside: string): string => ` ${aside.replace(/[^\n]+/g, "")}`;
  return text.replace(
    /^\s*\[\w+\s+".*"\]\s*$|\{[^{}]*\}|\([^()]*\)|\$\d+|[!?]+/gm,
    (found) => /^\s*\[/.test(found) ? found : blank(found),
  );
}

function parseTagged(file: string, span: Span): ParsedRecord {
  const whole = file.slice(span.start, span.end);
  checkMoveCount(whole, /[a-z]\d|pass/i);
  const text = withoutAsides(whole);
  const tags = new Map<string, string>();
  const lines: Listed[] = [];
  const numbering = { last: 0, words: 0 };
  let count = 0;
  for (const line of listedLines(text, { start: 0, end: text.length, number: span.number })) {
    const tag = TAG.exec(line.text);
    if (tag && tags.size < MOST_TAGS) tags.set(tag[1], tag[2]);
    if (tag || (tags.size === 0 && isTitle(line.text))) continue;
    if (CHESS_MOVE.test(line.text)) throw malformed("It is a game of chess.", line.number);
    const moves = parseMoves(unlabeled(line.text), numbering);
    if (typeof moves === "string") throw malformed(describeNotAPoint(moves), line.number);
    checkNodeCount(count += moves.length);
    lines.push({ ...line, moves });
  }
  const moves = movesOf(lines);
  const hasAsides = /^[^[\n]*[{(]/m.test(whole);
  return {
    ...readTags(tags, lines.values().flatMap(({ text }) => wordsOf(text)), moves),
    moves,
    notes: hasAsides ? ["What stands in brackets among the moves is left out."] : [],
  };
}

function typedGames(text: string, name: string): GameParser[] {
  checkMoveCount(text, /[a-z]\d|pass/i);
  const [lines, wordy]: [Listed[], Line[]] = [[], []];
  const numbering = { last: 0, words: 0 };
  let unsaid: Line | undefined;
  for (const line of listedLines(text)) {
    const bare = unlabeled(line.text).replace(/\{[^{}]*\}/g, " ");
    // A game on a line of its own may count its moves afresh.
    if (/^1\s/.test(bare)) numbering.last = 0;
    const moves = parseMoves(bare, numbering);
    if (typeof moves !== "string" && !isTitle(bare)) lines.push({ ...line, moves });
    else if (typeof moves !== "string" || isTitle(bare)) {
      if (wordy.push(line) > MOST_WORDY_LINES) throw notARecord(wordy[0]);
    } else {
      const found = movesAmongWords(bare, 2);
      if (!found) throw malformed(describeNotAPoint(moves), line.number);
      lines.push({ ...line, moves: found });
      unsaid ??= line;
    }
  }
  const isMessage = text.length <= MESSAGE.length && MESSAGE.name.test(name);
  const first = lines.at(0)?.number ?? 0;
  // Above a list, points among words are part of its title.
  for (const line of wordy.filter(({ number }) => number > first)) {
    const moves = isMessage || first > 0 ? movesAmongWords(line.text, 3) : undefined;
    if (moves) lines.push({ ...line, moves }), unsaid ??= line;
    else if (first > 0 && /\b[a-z]\d{1,2}\b/i.test(line.text) && typeof parseMoves(line.text) === "string") {
      throw malformed(describeNotAPoint(parseMoves(line.text) as string), line.number);
    }
  }
  if (lines.length === 0 && wordy.length > 0) throw notARecord(wordy[0]);
  if (unsaid && !isMessage && wordy.length > lines.length) throw notARecord(wordy[0]);
  lines.sort((one, other) => one.number - other.number);

  const title = wordy.find(({ number }) => number < (lines.at(0)?.number ?? 0));
  const other = unsaid ?? wordy.find((line) => line.number > first && first > 0);
  const { isGameALine, isSure } = readingOf(lines.filter(({ moves }) => moves.length > 0));
  const notes: (Note | false | undefined)[] = [
    title && `Line ${title.number}, ${quoted(title.text)}, was taken as a title.`,
    other && `The moves were taken from among other words, as in line ${other.number}, ${quoted(other.text)}.`,
    !isSure &&
    (isGameALine
      ? "Each line was taken as a game. If they are all one game, join them."
      : "The lines were taken as one game. If each is a game of its own, end each with *."),
  ];
  const games = isGameALine ? lines.filter(({ moves }) => moves.length > 0).map((line) => [line]) : [lines];
  return games.map((lines) => () => ({
    settings: {},
    moves: movesOf(lines),
    title: title?.text,
    notes: notes.flatMap((note) => note || []),
  }));
}

function notARecord({ text, number }: Line): Error {
  return text.includes("\ufffd")
    ? malformed("It is not a game record: its format is unknown.")
    : malformed(`${quoted(text)} is not SGF, psq, a Fives save or a list of moves like h8 i9.`, number);
}
