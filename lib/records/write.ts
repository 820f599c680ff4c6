import { Failure, type Note } from "../failure.ts";
import { COLORS, type Move, stonesAmong } from "../gomoku/board.ts";
import { formatMoves } from "../gomoku/coordinates.ts";
import { createGame, type Game, historyOf, replay } from "../gomoku/game.ts";
import { USUAL_WIN } from "../gomoku/settings.ts";
import { type GameTree, mainGame } from "../gomoku/tree.ts";
import { jsonOf, listed } from "../text.ts";
import { hasNotes, visitsBelow } from "./loose_nodes.ts";
import { type Charset, formatLibrary } from "./renlib/writer.ts";
import { saveOfTree } from "./save/save.ts";
import { formatSgf } from "./sgf/writer.ts";
import { kindNamed } from "./structure.ts";
import { formatPsq } from "./text/psq.ts";

export const FORMATS = ["sgf", "psq", "moves", "json"] as const;

export type Format = typeof FORMATS[number];

/** With RenLib's, which is not text. */
export const FILE_FORMATS = [...FORMATS, "lib"] as const;

export type FileFormat = typeof FILE_FORMATS[number];

const ONLY_READ = ["pgn", "pos", "rec", "rif", "sav"];

export interface Written {
  readonly text: string;
  /** What the format could not hold. */
  readonly warnings: readonly Note[];
}

/** The format that a file's name asks for: a `Failure` if Fives does not write that, and a save if it asks for none. */
export function formatOfPath(path: string): FileFormat {
  const [name = "", extension = ""] = /\.(\w+)$/.exec(path.toLowerCase()) ?? [];
  const format = extension === "txt" ? "moves" : FILE_FORMATS.find((format) => format === extension);
  if (format || !(kindNamed(name) || ONLY_READ.includes(extension))) return format ?? "json";
  const known = FILE_FORMATS.map((format) => format === "moves" ? ".txt" : `.${format}`);
  throw new Failure("usage", `Fives does not write a game as ${name}. End the name with ${listed(known, "or")}.`);
}

/** What to put in a file. `charset` is for the text of a RenLib library; every other format is UTF-8. */
export function writeFileContent(
  tree: GameTree,
  format: FileFormat,
  charset?: Charset,
): { content: string | Uint8Array; warnings: readonly Note[] } {
  if (format === "lib") return formatLibrary(tree, charset);
  const { text, warnings } = writeRecord(tree, format);
  return { content: text, warnings };
}

export function writeRecord(tree: GameTree, format: Format): Written {
  if (format === "sgf") return { text: formatSgf(tree), warnings: [] };
  if (format === "json") return { text: `${jsonOf(saveOfTree(tree))}\n`, warnings: [] };
  const game = mainGame(tree);

  const { rows, columns, win, rules } = game.settings;
  const name = format === "psq" ? "psq" : "A move list";
  if (format === "psq" && game.history) {
    throw new Failure("outside", "psq cannot hold a pass, and this game has one. Use sgf, json or moves.");
  }
  const moves = asMovesOnly(game, name);
  const lost = [
    ...format === "moves" ? ["the board size"] : [],
    "the rules",
    ...win === USUAL_WIN ? [] : ["the win length"],
  ];
  const board = [...win === USUAL_WIN ? [] : [win], ...format === "moves" ? [rows, columns] : [], "--rules", rules]
    .join(" ");
  return {
    text: format === "psq"
      ? formatPsq(game.settings, stonesAmong(moves), tree.header.names)
      : `${formatMoves(moves)}\n`,
    warnings: [
      { message: `${name} cannot hold ${listed(lost, "or")}.`, remedy: { code: "read-back", detail: board } },
      ...game.setup.length > 0 ? [`${name} cannot hold set-up stones, so they are written as the first moves.`] : [],
      ...tree.header.opening ? [`${name} cannot hold the opening rule and its choices. Use sgf or json for them.`] : [],
      ...tree.header.result && !game.outcome ? [`${name} cannot hold the result. Use sgf or json for it.`] : [],
      ...isAnnotated(tree) ? [`${name} cannot hold variations, comments or marks. Use sgf or json for them.`] : [],
    ],
  };
}

function isAnnotated({ root }: GameTree): boolean {
  return hasNotes({ ...root, properties: [] }) ||
    visitsBelow(root).some(({ node, isFirst }) => !isFirst || hasNotes(node));
}

/** The game as moves from an empty board, if its set-up stones could have been played in turn. */
function asMovesOnly(game: Game, name: string): readonly Move[] {
  const [black, white] = COLORS.map((wanted) => game.setup.filter(({ color }) => color === wanted));
  const stones = black.flatMap((stone, index): Move[] => [stone, ...white.slice(index, index + 1)])
    .concat(white.slice(black.length), historyOf(game));
  const played = replay(createGame(game.settings), stones).game;
  const isSame = stones.every(({ color }, index) => historyOf(played)[index]?.color === color);
  if (isSame && (played.turn === game.turn || game.outcome)) return stones;
  throw new Failure(
    "outside",
    `${name} holds only moves made in turn from an empty board, and this game has others. Use sgf or json.`,
  );
}
