/** Which reader a file needs: by its structure, and by its extension only where that says nothing. */
import { Failure } from "../failure.ts";
import { malformed, type ParsedRecord, type Reader, type Source } from "./record.ts";
import { isLibrary, isWholePosition, parseLibrary, parsePosition } from "./renlib/reader.ts";
import { RIF_READER } from "./rif/reader.ts";
import { parseVersioned } from "./save/fields.ts";
import { parseSave } from "./save/save.ts";
import { sgfGames } from "./sgf/reader.ts";
import { isBinary, isJson, isPositionDatabase, isSgf, kindNamed, otherKindOf } from "./structure.ts";
import { headOf } from "./text/lines.ts";
import { FIVES_LINK, linkGames } from "./text/link.ts";
import { isTagOrMoves, moveListGames } from "./text/move_list_file.ts";
import { isPosition, positionRecord } from "./text/position.ts";
import { isPsq, isRec, parseRec, psqGames } from "./text/psq.ts";
import { isYixinSave, parseYixinSave } from "./text/yixin.ts";

const oneGame = (parse: (source: Source) => ParsedRecord): Reader["games"] => (source) => [() => parse(source)];

const refusal = (problem: (source: Source) => string): Reader["games"] => (source) => {
  throw malformed(problem(source));
};

const POSITION = oneGame(parsePosition);
const PSQ: Reader["games"] = ({ text, name }) => psqGames(text, name);
const REC = oneGame(({ text, name }) => parseRec(text, name));
const YIXIN = oneGame(({ text }) => parseYixinSave(text));
const MOVE_LISTS: Reader = { recognizes: () => true, games: ({ text, name }) => moveListGames(text, name) };

/** A file with none of the structures is read as its name says, so that the error is about that format. */
const named = (extension: string) => ({ name, text }: Source): boolean =>
  name.endsWith(extension) && !headOf(text).some(isTagOrMoves);

/** The first that recognizes a file reads it. */
const READERS: readonly Reader[] = [
  { recognizes: isLibrary, games: oneGame(parseLibrary) },
  {
    recognizes: ({ bytes, name }) => isPositionDatabase(bytes, name),
    games: ({ name }) => {
      throw new Failure("outside", `It is ${kindNamed(name)}, not a game record.`, { code: "book" });
    },
  },
  {
    recognizes: ({ bytes }) => otherKindOf(bytes) !== undefined,
    games: refusal(({ bytes }) => `It is ${otherKindOf(bytes)}, not a game record.`),
  },
  { recognizes: isWholePosition, games: POSITION },
  RIF_READER,
  { recognizes: ({ text }) => isJson(text), games: oneGame(({ text }) => parseSave(parseVersioned(text))) },
  { recognizes: ({ text }) => isSgf(text), games: ({ text }) => sgfGames(text) },
  { recognizes: ({ text }) => isPsq(headOf(text)), games: PSQ },
  { recognizes: ({ text }) => isYixinSave(headOf(text)), games: YIXIN },
  { recognizes: ({ text }) => isRec(headOf(text)), games: REC },
  { recognizes: (source) => source.name.endsWith(".pos") && isBinary(source.text), games: POSITION },
  {
    recognizes: ({ name }) => kindNamed(name) !== undefined,
    games: refusal(({ name }) => `It is ${kindNamed(name)}, which Fives does not read.`),
  },
  {
    recognizes: ({ text, bytes }) => isBinary(text) || (text === "" && bytes[0] === 0),
    games: refusal(() => "It is not a game record: its format is unknown."),
  },
  { recognizes: ({ text }) => FIVES_LINK.test(text.slice(0, 1000)), games: ({ text }) => linkGames(text) },
  { recognizes: ({ text }) => isPosition(text), games: oneGame(({ text }) => positionRecord(text)) },
  { recognizes: named(".pos"), games: POSITION },
  { recognizes: named(".rec"), games: REC },
  { recognizes: named(".sav"), games: YIXIN },
];

export function readerOf(source: Source): Reader {
  return READERS.find((reader) => reader.recognizes(source)) ?? MOVE_LISTS;
}
