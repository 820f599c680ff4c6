import { Failure } from "../../failure.ts";
import { COLORS } from "../../gomoku/board.ts";
import { DEFAULT_RULE_SET, RULE_SET_NAMES } from "../../gomoku/rules/rule_sets.ts";
import {
  MAX_SIDE,
  MAX_WIN,
  MIN_SIDE,
  MIN_WIN,
  type Settings,
  settingsProblem,
  withDefaults,
} from "../../gomoku/settings.ts";
import { describeNotAPoint } from "../../gomoku/wording.ts";
import type { Host } from "../../host/host.ts";
import { type LoadedRecord, loadRecord } from "../../records/load.ts";
import { MAX_RECORD_BYTES } from "../../records/record.ts";
import { MAX_NODES } from "../../records/recorded_tree.ts";
import { GOMOCALC_LINK, parseMoves, parsePoints } from "../../records/text/move_list.ts";
import { printable, quoted } from "../../text.ts";
import { describeNote } from "../notes.ts";
import { type Arguments, badUsage, choice, integer, type Option, parsed, parseInteger, text } from "./arguments.ts";

function listOption<Item>(help: string, parse: (text: string) => Item[] | string): Option<Item[] | undefined> {
  return parsed("LIST", help, (text, name) => {
    const found = parse(text);
    if (typeof found === "string") throw badUsage(`In ${name}, ${describeNotAPoint(found)}`);
    return found;
  });
}

export const movesOption = (help: string) => listOption(help, parseMoves);
export const pointsOption = (help: string) => listOption(help, parsePoints);
export const rulesOption = (help: string) => choice("NAME", help, RULE_SET_NAMES);

export const BOARD_OPTIONS = { rules: rulesOption(`the rules, if not ${DEFAULT_RULE_SET}`) };

export const POSITION_OPTIONS = {
  ...BOARD_OPTIONS,
  moves: movesOption('moves played so far, like "h8 i9" or h8i9; renju also takes pass'),
  "add-black": pointsOption("black stones to set up"),
  "add-white": pointsOption("white stones to set up"),
  turn: choice("COLOR", "who moves first after the set-up", COLORS),
  game: integer("N", "which of the file's games", 1, MAX_NODES).or(1),
  encoding: text("NAME", "the charset of the file's text, such as gbk or windows-1251"),
};

type BoardArguments = Arguments<typeof BOARD_OPTIONS>;
export type PositionArguments = Arguments<typeof POSITION_OPTIONS>;

export const BOARD_DETAILS = `BOARD is [WIN] [ROWS COLUMNS]: nothing for five in a row on 19x19, 7 for seven in a row,
15 12 or 15x12 for 15 rows and 12 columns, 6 15 12 for both. WIN is ${MIN_WIN} to ${MAX_WIN}, and a side ${MIN_SIDE} to ${MAX_SIDE}.`;

export const POSITION_DETAILS = `${BOARD_DETAILS}
FILE is a record: SGF, RenLib, Piskvork, Yixin, PlayOK, a list of moves or
Fives' own. - is standard input.`;

/** Only what the user has stated. */
export function statedBoard({ rules }: BoardArguments, words: readonly string[]): Partial<Settings> {
  const numbers = words.flatMap((word) => /^\d+[x×]\d+$/i.test(word) ? word.split(/[x×]/i) : word);
  if (numbers.length > 3) {
    throw badUsage(
      `A board takes at most three numbers, not ${numbers.length}: the win length (${MIN_WIN} to ${MAX_WIN}), ` +
        `then rows and columns (${MIN_SIDE} to ${MAX_SIDE} each).`,
    );
  }
  const hasWin = numbers.length % 2 === 1;
  const win = hasWin ? parseInteger("The win length", numbers[0], MIN_WIN, MAX_WIN) : undefined;
  const [rows, columns] = numbers.slice(Number(hasWin))
    .map((text, index) => parseInteger(`The number of ${index === 0 ? "rows" : "columns"}`, text, MIN_SIDE, MAX_SIDE));
  return { win, rows, columns, rules };
}

export function readSettings(args: BoardArguments, numbers = args.positionals): Settings {
  const settings = withDefaults(statedBoard(args, numbers));
  const problem = settingsProblem(settings);
  if (problem) throw badUsage(problem);
  return settings;
}

/** Says which file a `Failure` is about. */
export function inFile<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof Failure ? error.about(path === "-" ? "Standard input" : printable(path)) : error;
  }
}

/** The position that the arguments give. With `needsRecord`, any word is a file; otherwise `five` is a bad number. */
export async function readPosition(
  args: PositionArguments,
  host: Host,
  { needsRecord = false } = {},
): Promise<LoadedRecord> {
  const isFile = (word: string): boolean =>
    !/^[-+]?[\d.]+([x×]\d+)?$/i.test(word) &&
    (needsRecord || word === "-" || /[/\\#]|\.[a-z]/i.test(word) || host.hasFile(word));
  const [path, otherPath] = args.positionals.filter(isFile);
  const numbers = args.positionals.filter((word) => !isFile(word));
  const typed = ["moves", "add-black", "add-white", "turn"];
  if (otherPath !== undefined) throw badUsage(`Give one file, not both ${quoted(path)} and ${quoted(otherPath)}.`);
  if (path === undefined) {
    args.forbid(["game", "encoding"], "without a file");
    if (needsRecord && !typed.some((name) => args.has(name))) {
      throw badUsage("Name a record FILE, or - for standard input.");
    }
    return typedPosition(args, readSettings(args, numbers));
  }

  args.forbid(typed, "with a file");
  const link = (GOMOCALC_LINK.test(path) || /^https?:\/\/|#.*board=/i.test(path)) && !host.hasFile(path)
    ? path
    : undefined;
  const options = {
    name: link ? "" : path,
    encoding: args.encoding,
    overrides: statedBoard(args, numbers),
    game: args.game,
  };
  const bytes = link === undefined ? host.readFile(path, MAX_RECORD_BYTES) : new TextEncoder().encode(link);
  // The readers are slow to load, and most games start without a file.
  const { readRecord } = await import("../../records/read.ts");
  const record = inFile(path, () => readRecord(bytes, options));
  for (const note of record.notes) host.err(`${describeNote(note)}\n`);
  return record;
}

function typedPosition(args: PositionArguments, settings: Settings): LoadedRecord {
  const setup = COLORS.flatMap((color) => args[`add-${color}`]?.map((point) => ({ ...point, color })) ?? []);
  const draft = { settings, isTyped: true, setup, turn: args.turn, moves: args.moves ?? [] };
  try {
    const loaded = loadRecord(draft);
    // Typed moves have no header, where a file has one that may name nobody.
    return { ...loaded, tree: { ...loaded.tree, header: {} } };
  } catch (error) {
    throw error instanceof Failure ? badUsage(error.message) : error;
  }
}

/** Other engines do not know the house rules, so a game with one is freestyle unless a file or the user says. */
export function withEnginesRules<Given extends PositionArguments>(args: Given): Given {
  return args.positionals.some((word) => !/^[\dx×]+$/i.test(word))
    ? args
    : { ...args, rules: args.rules ?? "freestyle" };
}
