import type * as Png from "./diagram/png.ts";
import { Failure, type Note } from "../failure.ts";
import { COLORS, type Move, stonesAmong } from "../gomoku/board.ts";
import { formatMoves } from "../gomoku/coordinates.ts";
import { createGame, type Game, historyOf, replay } from "../gomoku/game.ts";
import { USUAL_WIN } from "../gomoku/settings.ts";
import { type GameTree, mainGame } from "../gomoku/tree.ts";
import { importLate } from "../late.ts";
import { jsonOf, listed } from "../text.ts";
import { diagramOf, type Shown } from "./diagram/svg.ts";
import {
  extensionOf,
  FILE_FORMATS,
  type FileContent,
  type FileFormat,
  type Format,
  type SaveFormat,
} from "./formats.ts";
import { hasNotes, visitsBelow } from "./loose_nodes.ts";
import { type Charset, formatLibrary } from "./renlib/writer.ts";
import { saveOfTree } from "./save/save.ts";
import { formatSgf } from "./sgf/writer.ts";
import { kindNamed } from "./structure.ts";
import { formatPsq } from "./text/psq.ts";

const ONLY_READ = ["pgn", "pos", "rec", "rif", "sav"];

export interface Written {
  readonly text: string;
  /** What the format could not hold. */
  readonly warnings: readonly Note[];
}

/** The format that a file's name asks for: a `Failure` if that is not among these, and a save if it asks for none. */
export function formatAmong<Format extends SaveFormat>(path: string, formats: readonly Format[]): Format {
  const lower = path.toLowerCase();
  const [name = "", extension = ""] = /\.(\w+)$/.exec(lower) ?? [];
  const format = formats.findLast((format) => lower.endsWith(extensionOf(format)) || extension === format);
  const isOther = kindNamed(name) || [...ONLY_READ, ...FILE_FORMATS].includes(extension) ||
    !formats.includes("json" as Format);
  if (format || !isOther) return format ?? "json" as Format;
  const known = formats.filter((format) => !format.startsWith("print")).map(extensionOf);
  throw new Failure(
    "usage",
    `Fives does not write this${name && ` as ${name}`}. End the name with ${listed(known, "or")}.`,
  );
}

export function formatOfPath(path: string): FileFormat {
  return formatAmong(path, FILE_FORMATS);
}

/** The width of a PNG for each unit of its SVG, and its longest side. */
const PIXELS = { scale: 2, most: 4000 };

/** The chapters of a study, or one game, in any format. Only an SGF holds more than the first. A picture is of `shown`. */
export async function contentOf(
  [tree, ...others]: readonly GameTree[],
  format: SaveFormat,
  shown?: Shown,
  charset?: Charset,
): Promise<FileContent> {
  if (/png|svg/.test(format)) {
    const { svg, width, height } = diagramOf(tree, format.startsWith("print") ? "print" : "screen", shown);
    if (format.endsWith("svg")) return { content: svg, warnings: [] };
    const scale = Math.min(PIXELS.scale, PIXELS.most / Math.max(width, height));
    return (await importLate<typeof Png>("records/diagram/png")).pngOf(svg, Math.round(scale * width));
  }
  if (format === "sgf") return { content: [tree, ...others].map(formatSgf).join(""), warnings: [] };
  const { content, warnings } = writeFileContent(tree, format as FileFormat, charset);
  return {
    content,
    warnings: [...warnings, ...others.length > 0 ? ["It holds one chapter. An SGF holds them all."] : []],
  };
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
