import { Failure } from "../failure.ts";
import { rememberingAdvice } from "../play/anitroc/recent_advice.ts";
import { type GameSort, isFinished, type ResumedGame } from "../play/game_store.ts";
import type { Services } from "../play/services.ts";
import { Store } from "../store/store.ts";
import type { Open } from "../tui/app.ts";
import type { Arguments, OptionSpecs } from "./arguments.ts";
import type { Context } from "./command.ts";
import { Progress } from "./progress.ts";
import { withBot } from "./search_arguments.ts";

export const DISPLAY_OPTIONS: OptionSpecs = {
  plain: ["", "read and print lines, instead of using the full screen"],
  ascii: ["", "draw with ASCII characters only"],
};

export const PLAY_OPTIONS: OptionSpecs = {
  seed: ["N", "repeat a game"],
  resume: ["", "continue the last unfinished game"],
  ...DISPLAY_OPTIONS,
};

/** Why an option that describes a new game is refused. */
export const WITH_RESUME = "with --resume, which continues a game as it was saved";

/** Each imports what it needs when it is called, so that neither waits for the other to load. */
export interface FrontEnds {
  readonly inLines: (services: Services) => Promise<void> | void;
  readonly loadScreen: () => Promise<Open>;
}

export async function loadMenu(): Promise<Open> {
  return (await import("../tui/menu_screen.ts")).menuScreen;
}

export function isFullScreen(args: Arguments, { host }: Context): boolean {
  return host.isInteractive && !args.has("plain");
}

/** Opens the store for the length of some work. */
export async function withStore<Result>(
  { host }: Context,
  work: (store: Store) => Result | Promise<Result>,
): Promise<Result> {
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

/** Runs one front end or the other. `choose` may use the store, and anything that it throws comes before the screen. */
export function runFrontEnd(
  args: Arguments,
  context: Context,
  choose: (store: Store) => FrontEnds | Promise<FrontEnds>,
): Promise<void> {
  const { host, bots } = context;
  return withStore(context, async (store) => {
    const { inLines, loadScreen } = await choose(store);
    return withBot(context, { isLive: true }, async (advisor, usesWorkers) => {
      const services = { host, store, advisor, usesWorkers, dice: rememberingAdvice(bots.dice) };
      if (isFullScreen(args, context)) {
        const [{ App }, open] = await Promise.all([import("../tui/app.ts"), loadScreen()]);
        const warnings = [...store.ledger.told];
        await new App(services, { isAscii: args.has("ascii"), warnings, loadHome: loadMenu }).run(open);
      } else await inLines(services);
    });
  });
}

/** Takes over the game that `--resume` means. `name` is what the wanted sorts of game are called. */
export function resumeLatest(store: Store, name: string, sorts: readonly GameSort[]): ResumedGame {
  const found = store.require("read").latest(sorts);
  if (!found) throw new Failure("outside", `There is no saved ${name} to resume. Start one without --resume.`);
  if (isFinished(found.saved)) store.ledger.tell(`No ${name} is unfinished, so this is the last one that ended.`);
  return store.resume(found);
}
