/** The bot, with the book behind it. */
import { ignoringFailure } from "../../../failure.ts";
import { type Advisor, type Analysis, LEAST_CHANCE, type Request, type Variation } from "../../../gomoku/advisor.ts";
import { type Point, samePoint } from "../../../gomoku/board.ts";
import type { Game } from "../../../gomoku/game.ts";
import { type Book, type BookEntry, type BookMove, nodesOfLine, rankOf } from "./book.ts";

/** A search reports many times a second. At most this much of it is lost if the program is killed. */
const MS_BETWEEN_RECORDS = 1000;

function isAllowed({ points }: BookMove, { only, without = [] }: Request): boolean {
  const isAmong = (some: readonly Point[]): boolean =>
    some.some((point) => points.some((own) => samePoint(own, point)));
  // The book's line may begin with a mirror image of the move that was asked for.
  return (!only || only.some((point) => samePoint(point, points[0]))) && !isAmong(without);
}

/** The best moves of a search and of the book together. For each, whichever of the two knows more has its say. */
export function withBook(analysis: Analysis, entry: BookEntry, request: Request): Analysis {
  if (analysis.drawsByPass) return analysis;
  const nodes = nodesOfLine(analysis);
  const liveOf = ({ points }: BookMove): Variation | undefined =>
    analysis.lines.find(({ line }) => points.some((point) => samePoint(point, line[0])));
  const isBetter = (move: BookMove, live = liveOf(move)): boolean =>
    live?.winIn
      ? move.winIn !== null && Math.abs(move.winIn) < Math.abs(live.winIn)
      : move.winIn !== null || move.nodes > nodes;
  // Where the search has proved a loss, no estimate stands.
  const known = entry.moves.filter((move) =>
    move.chance !== null && isAllowed(move, request) && isBetter(move) &&
    (move.winIn !== null || !(analysis.winIn! < 0))
  );
  const replaced = new Set(known.map((move) => liveOf(move)));
  const lines = [
    ...analysis.lines.filter((line) => !replaced.has(line)),
    ...known.map(({ line, chance, winIn }): Variation => ({ line, chance: chance!, winIn })),
  ].sort((first, second) => rankOf(second) - rankOf(first)).slice(0, request.lines ?? 1);
  if (lines.length === 0) return analysis;
  // That the best known move loses does not prove that every move does.
  const isOpen = lines[0].winIn! < 0 && analysis.winIn === null && entry.winIn === null;
  const own = isOpen ? { ...lines[0], chance: LEAST_CHANCE, winIn: null } : lines[0];
  return {
    ...analysis,
    drawChance: undefined,
    ...own,
    best: own.line[0],
    lines,
    depth: Math.max(analysis.depth, entry.depth),
  };
}

/** With `onRecorded`, whatever it finds goes into the book too. Trouble with that never stops a search. */
export function bookAdvisor(book: Book, advisor: Advisor, onRecorded?: (game: Game) => void): Advisor {
  let recordedAt = -Infinity;
  let waiting: (() => void) | undefined;
  let watched: AbortSignal | undefined;
  return async (game, request = {}) => {
    if (request.goal === "solve" || request.goal === "defend") return await advisor(game, request);
    const { signal, onProgress, only, without } = request;
    let entry = book.entry(game);
    if (signal !== watched) (watched = signal)?.addEventListener("abort", () => waiting?.());

    function heed(analysis: Analysis, isLast: boolean): Analysis {
      const record = (): void => {
        [waiting, recordedAt] = [undefined, performance.now()];
        book.record(game, analysis, Boolean(only ?? without?.length)).catch(ignoringFailure);
        if (signal?.aborted) return;
        entry = book.entry(game);
        onRecorded!(game);
      };
      if (onRecorded && analysis.lines.length > 0 && !signal?.aborted) waiting = record;
      const isLong = analysis.ms >= MS_BETWEEN_RECORDS / 20 || analysis.winIn !== null;
      if (
        isLast
          ? isLong || performance.now() - recordedAt >= MS_BETWEEN_RECORDS
          : analysis.ms >= MS_BETWEEN_RECORDS && performance.now() - recordedAt >= MS_BETWEEN_RECORDS
      ) waiting?.();
      return withBook(analysis, entry, request);
    }

    const live = await advisor(game, {
      ...request,
      onProgress: onProgress && ((analysis) => onProgress(heed(analysis, false))),
    });
    return heed(live, true);
  };
}
