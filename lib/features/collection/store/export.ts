/** Several stored games as one file. */
import { Failure } from "../../../failure.ts";
import { linkFields } from "../../../gomoku/link_fields.ts";
import { mainGame } from "../../../gomoku/history/tree.ts";
import type { FileContent, SaveFormat } from "../../../records/formats.ts";
import { fitsSgf } from "../../../records/sgf/letters.ts";
import { formatSgf } from "../../../records/sgf/writer.ts";
import { type Watch } from "../../../session/timers.ts";
import { pacer } from "../../../turns.ts";
import { listed, plural } from "../../../text.ts";
import type { Collection } from "../model/collection.ts";

/** A game that the format cannot hold is named, and the rest go on. */
export async function exportGames(
  collection: Collection,
  ids: readonly number[],
  format: SaveFormat,
  { signal, onProgress }: Partial<Watch> = {},
): Promise<FileContent> {
  const [texts, left, pause] = [[] as string[], [] as number[], pacer()];
  for (const [index, id] of ids.entries()) {
    const tree = collection.load(id)!;
    if (format === "moves") texts.push(`#/position?${linkFields(mainGame(tree))}\n`);
    else if (fitsSgf(tree.start.settings)) texts.push(formatSgf(tree));
    else left.push(id);
    if (await pause()) onProgress?.(index / ids.length, plural(index, "game"));
    if (signal?.aborted) throw new Failure("usage", "The export was stopped, and nothing was written.");
  }
  const tooLarge = `Left out, since SGF cannot hold their boards: ${
    listed(left.map(String))
  }. A .txt holds their moves.`;
  if (texts.length === 0) {
    throw new Failure("usage", left.length > 0 ? tooLarge : "There is no game of Gomoku to write.");
  }
  const bare = format === "moves" &&
    "A .txt holds each game's board, rules and moves, but no names or notes. Use .sgf for those.";
  return {
    content: texts.join(""),
    warnings: [bare, left.length > 0 && tooLarge].filter((warning) => warning !== false),
  };
}
