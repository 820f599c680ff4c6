import { Failure } from "../../../failure.ts";
import type { Analysis } from "../../../gomoku/advisor.ts";
import { type Game, replay } from "../../../gomoku/game.ts";
import { type GameTree, mainGame } from "../../../gomoku/tree.ts";
import { MAX_RECORD_BYTES } from "../../../records/record.ts";
import type { Watch } from "../../../session/timers.ts";
import { capitalized, plural, printable } from "../../../text.ts";
import type { ImportRequest } from "../../collection/model/collection.ts";
import { noteIds } from "../../game_store.ts";
import { ownPuzzleId } from "../../review/model/slips.ts";
import type { Services } from "../../services.ts";
import { withFreeMove } from "../../study/model/study.ts";
import { fieldsOf } from "./missed.ts";
import { judgeDefense } from "./verdict.ts";

/** Positions from a player's own files and links, with the solver as their judge. */

const LIMITS = { nodes: 1_000_000 };
const TO_SHORTEN = { nodes: 200_000 };

/** Stones that were set up are the problem, and any moves its answer. Otherwise the moves lead to it. */
export function problemIn(tree: GameTree): Game {
  return tree.start.setup.length > 0 ? tree.start : mainGame(tree);
}

/** Keeps a position as a puzzle and gives its id, or throws a `Failure` that says why it is none. */
export async function addProblem(
  { store, advisor }: Pick<Services, "store" | "advisor">,
  game: Game,
  origin: string,
  signal?: AbortSignal,
): Promise<string> {
  const id = ownPuzzleId(game);
  if (noteIds(store, "problems").has(id)) return id;
  if (game.outcome) throw new Failure("outside", "The game is over in it.");
  const solve = (position: Game): Promise<Analysis> => advisor(position, { goal: "solve", limits: LIMITS, signal });
  const win = await solve(game);
  const best = await advisor(game, { goal: "analyze", limits: TO_SHORTEN, signal });
  const [shortest] = [best, win].filter(({ line, winIn }) =>
    winIn! > 0 && replay(game, line).game.outcome === game.turn
  ).sort((first, second) => first.winIn! - second.winIn!);
  const threat = !shortest && best.best ? (await solve(withFreeMove(game))).winIn : null;
  const holds = threat && (await judgeDefense(advisor, replay(game, [best.best!]).game, signal)).kind === "holds";
  if (signal?.aborted || (!shortest && !holds)) {
    throw new Failure(
      "outside",
      `The solver finds no win by threats for ${capitalized(game.turn)} in it, and no threat that can be stopped.`,
    );
  }
  const { line, winIn } = shortest ?? { line: [best.best!], winIn: threat };
  const theme = shortest ? "threats" : "defend";
  store.addNote("problems", id, { ...fieldsOf({ game, line, winIn: winIn! }), theme, origin });
  return id;
}

export interface ProblemFile {
  readonly ids: readonly string[];
  readonly skipped: readonly string[];
}

export async function addProblems(
  services: Pick<Services, "store" | "advisor" | "host">,
  { paths: [path], bytes, ...options }: ImportRequest,
  { signal, onProgress }: Partial<Watch> = {},
): Promise<ProblemFile> {
  const name = printable(path.replace(/.*[/\\]/, ""));
  const games = [
    ...(await import("../../../records/read.ts")).readGames(bytes ?? services.host.readFile(path, MAX_RECORD_BYTES), {
      ...options,
      name: path,
    }),
  ];
  const [ids, skipped]: string[][] = [[], []];
  for (const read of games) {
    const origin = games.length > 1 ? `${name} #${read.number}` : name;
    if (signal?.aborted) break;
    onProgress?.((read.number - 1) / games.length, plural(ids.length, "problem"));
    try {
      if (!read.ok) throw read.failure;
      ids.push(await addProblem(services, problemIn(read.record.tree), origin, signal));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (!signal?.aborted) skipped.push(`Skipped ${origin}: ${error.message}`);
    }
  }
  return { ids, skipped };
}
