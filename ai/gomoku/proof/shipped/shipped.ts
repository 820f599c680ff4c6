/** The proofs that ship with Fives, and level 8's use of them. Nothing heavy is loaded until one is wanted. */
import { type Analysis, MAX_LEVEL, NO_ANALYSIS, type Request } from "../../../../lib/gomoku/advisor.ts";
import { isPass, type Point, samePoint, stoneAt } from "../../../../lib/gomoku/board.ts";
import { type Game, stonesOf } from "../../../../lib/gomoku/game.ts";
import { centerOf } from "../../../../lib/gomoku/opening/geometry.ts";
import type { Guide } from "../../../../lib/gomoku/proof/guide.ts";
import type { Proof } from "../../../../lib/gomoku/proof/proof.ts";
import { sameSettings, type Settings } from "../../../../lib/gomoku/settings.ts";
import { pacer } from "../../../../lib/turns.ts";

interface Shipped {
  readonly settings: Settings;
  /** The most that the win takes. With it the first move need not wait for the file. */
  readonly plies: number;
  readonly load: () => Promise<{ default: unknown }>;
}

const loadFifteen = (): Promise<{ default: unknown }> => import("./proofs-15.json", { with: { type: "json" } });

/** In each Black wins from the center of the empty board. A file is listed only once `prove check` has passed it. */
export const SHIPPED: readonly Shipped[] = [
  {
    settings: { rules: "house", rows: 19, columns: 19, win: 5 },
    plies: 69,
    load: () => import("./proof-19.json", { with: { type: "json" } }),
  },
  { settings: { rules: "freestyle", rows: 15, columns: 15, win: 5 }, plies: 67, load: loadFifteen },
  { settings: { rules: "standard", rows: 15, columns: 15, win: 5 }, plies: 69, load: loadFifteen },
];

/** A file takes up to 350 MB as it is read, and its proof stays. */
const LEAST_MEMORY_BYTES = 500 << 20;

const guides = new Map<Shipped, Promise<Guide | undefined>>();

/** The static page fetches a file only now, and has none if it is offline. */
async function read(shipped: Shipped): Promise<Guide | undefined> {
  const file = await shipped.load().catch(() => void guides.delete(shipped));
  if (!file) return;
  const { readInSteps } = await import("../../../../lib/gomoku/proof/file.ts");
  const { Guide } = await import("../../../../lib/gomoku/proof/guide.ts");
  const pause = pacer();
  for (const proof of readInSteps(file.default)) {
    await pause();
    if (!proof || !sameSettings(proof.settings, shipped.settings)) continue;
    // The first move that is looked up would otherwise work all these out in one go.
    for (const entry of proof.entries.values()) {
      proof.citationsOf(entry);
      await pause();
    }
    return new Guide(proof);
  }
}

function shippedFor(settings: Settings): Shipped | undefined {
  return SHIPPED.find((shipped) => sameSettings(shipped.settings, settings));
}

function guideFor(settings: Settings): Promise<Guide | undefined> | undefined {
  const shipped = shippedFor(settings);
  if (shipped && !guides.has(shipped)) guides.set(shipped, read(shipped));
  return shipped && guides.get(shipped);
}

export async function shippedProof(settings: Settings): Promise<Proof | undefined> {
  return (await guideFor(settings))?.proof;
}

/** Every position of a shipped proof but its first has Black's stone in the center. */
export function mayBeInProof(game: Game): boolean {
  return stoneAt(game.board, centerOf(game.settings)) === "black" || stonesOf(game).length === 0;
}

/** Whether level 8 is to play Black in a game that a shipped proof may cover. */
export function mayFollowProof(game: Game, { level, goal, limits }: Request): boolean {
  if (limits?.memoryBytes! < LEAST_MEMORY_BYTES) return false;
  const { settings, setup, moves, turn } = game;
  if (level !== MAX_LEVEL || goal !== undefined || turn !== "black" || !shippedFor(settings)) return false;
  return mayBeInProof(game) && (setup.length > 0 || moves.length === 0 || samePoint(moves[0], centerOf(settings)));
}

function following(best: Point, winIn: number): Analysis {
  const variation = { line: [best], chance: 1, winIn };
  return { ...NO_ANALYSIS, ...variation, best, lines: [variation], depth: winIn, followsProof: true };
}

/** Reading a proof takes seconds. It goes on between moves, so a move with little time does not wait for all of it. */
export async function provedMove(game: Game, { waitsForProof }: Request, ms: number): Promise<Analysis | undefined> {
  const [reading, { load, plies }] = [guideFor(game.settings), shippedFor(game.settings)!];
  if (waitsForProof && stonesOf(game).length === 0 && await load().catch(() => false)) {
    return following(centerOf(game.settings), plies);
  }
  let timer: ReturnType<typeof setTimeout> | undefined;
  const patience = new Promise<undefined>((resolve) => {
    if (!waitsForProof && ms < 2 ** 31) timer = setTimeout(resolve, ms / 2, undefined);
  });
  const guide = await Promise.race([reading, patience]).finally(() => clearTimeout(timer));
  const place = guide?.placeOf(game);
  const [move] = place ? guide!.movesAt(place).moves : [];
  return place && !isPass(move) ? following({ row: move.row, column: move.column }, place.winIn) : undefined;
}
