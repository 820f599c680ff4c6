import { Failure } from "../failure.ts";
import { rememberingAdvice } from "../play/anitroc/recent_advice.ts";
import { type GameStore, gameToResume, isFinished, type ResumedGame, type SavedGame } from "../play/game_store.ts";
import type { Services } from "../play/services.ts";
import { Store } from "../store/store.ts";
import type { Open } from "../tui/app.ts";
import type { Arguments, OptionSpecs } from "./arguments.ts";
import type { Context } from "./command.ts";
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

export function openStore({ host }: Context): Store {
  return new Store(() => host.openFolder(), (text) => host.err(`${text}\n`));
}

/** Runs one front end or the other. `choose` may use the store, and anything that it throws comes before the screen. */
export async function runFrontEnd(
  args: Arguments,
  context: Context,
  choose: (store: GameStore) => FrontEnds | Promise<FrontEnds>,
): Promise<void> {
  const { host, bots } = context;
  const store = openStore(context);
  const early: string[] = [];
  const printWarning = store.warn;
  store.warn = (text) => {
    printWarning(text);
    early.push(text);
  };
  const { inLines, loadScreen } = await choose(store);
  return withBot(context, { isLive: true }, async (advisor, usesWorkers) => {
    const services = { host, store, advisor, usesWorkers, dice: rememberingAdvice(bots.dice) };
    if (isFullScreen(args, context)) {
      const [{ App }, open] = await Promise.all([import("../tui/app.ts"), loadScreen()]);
      await new App(services, { isAscii: args.has("ascii"), warnings: early, loadHome: loadMenu }).run(open);
    } else await inLines(services);
  });
}

/** Takes over the game that `--resume` means. `name` is what the wanted kind of game is called. */
export function resumeLatest(
  store: GameStore,
  { host }: Context,
  name: string,
  isWanted: (saved: SavedGame) => boolean,
): ResumedGame {
  // Without permission the store would only warn, and then find nothing.
  host.openFolder();
  const found = gameToResume(store, isWanted);
  if (!found) throw new Failure("outside", `There is no saved ${name} to resume. Start one without --resume.`);
  if (isFinished(found.saved)) store.warn(`No ${name} is unfinished, so this is the last one that ended.`);
  return store.resume(found);
}
