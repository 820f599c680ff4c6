/** The store, as the commands use it. */
import { Failure } from "../../failure.ts";
import { type GameSort, isFinished, type ResumedGame } from "../../features/game_store.ts";
import type { Host } from "../../host/host.ts";
import { Store } from "../../store/store.ts";
import { flag } from "./arguments.ts";
import { DISPLAY_OPTIONS } from "./command.ts";
import { seedOption } from "./limits.ts";
import { Progress } from "./progress.ts";

export const PLAY_OPTIONS = {
  seed: seedOption("repeat a game"),
  resume: flag("continue the last unfinished game"),
  ...DISPLAY_OPTIONS,
};

/** Why an option that describes a new game is refused. */
export const WITH_RESUME = "with --resume, which continues a game as it was saved";

/** Opens the store for the length of some work. */
export async function withStore<Result>(host: Host, work: (store: Store) => Result | Promise<Result>): Promise<Result> {
  const progress = new Progress(host);
  const store = await Store.open(
    host,
    (share) => progress.show(share, "of your earlier games moved into the new store"),
  );
  progress.clear();
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

/** Takes over the game that `--resume` means. `name` is what the wanted sorts of game are called. */
export function resumeLatest(store: Store, name: string, sorts: readonly GameSort[]): ResumedGame {
  const found = store.require("read").latest(sorts);
  if (!found) throw new Failure("outside", `There is no saved ${name} to resume. Start one without --resume.`);
  if (isFinished(found.saved)) store.ledger.tell(`No ${name} is unfinished, so this is the last one that ended.`);
  return store.resume(found);
}
