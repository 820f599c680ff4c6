import { Failure } from "../failure.ts";
import { isFinished, isUnplayed, type SavedGame } from "../store/saved_game.ts";
import { type Autosave, Store, type StoredGame } from "../store/store.ts";
import type { Surroundings } from "../surroundings.ts";
import { App, type Open } from "../tui/app.ts";
import { menuScreen } from "../tui/menu_screen.ts";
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

export interface FrontEnds {
  readonly inLines: (surroundings: Surroundings) => Promise<void> | void;
  readonly onScreen: Open;
}

export function isFullScreen(args: Arguments, { host }: Context): boolean {
  return host.isInteractive && !args.has("plain");
}

export function openStore({ host }: Context): Store {
  return new Store(() => host.openFolder(), (text) => host.err(`${text}\n`));
}

/** Runs one front end or the other. `choose` may use the store, and anything that it throws comes before the screen. */
export function runFrontEnd(args: Arguments, context: Context, choose: (store: Store) => FrontEnds): Promise<void> {
  const { host, bots } = context;
  const store = openStore(context);
  const early: string[] = [];
  const printWarning = store.warn;
  store.warn = (text) => {
    printWarning(text);
    early.push(text);
  };
  const { inLines, onScreen } = choose(store);
  return withBot(context, { isLive: true }, async (advisor) => {
    const surroundings = { host, store, advisor, dice: bots.dice };
    if (isFullScreen(args, context)) {
      await new App(surroundings, { isAscii: args.has("ascii"), warnings: early, home: menuScreen }).run(onScreen);
    } else await inLines(surroundings);
  });
}

/**
 * The latest game of a kind that has been played in; failing that an unplayed one, or the last to have been finished.
 */
export function resumeLatest(
  store: Store,
  { host }: Context,
  name: string,
  isWanted: (saved: SavedGame) => boolean,
): ReturnType<Store["resume"]> {
  // Without permission the store would only warn, and then find nothing.
  host.openFolder();
  const findIn = (games: Iterable<StoredGame>, needsMoves: boolean): StoredGame | undefined =>
    Iterator.from(games).find(({ saved }) => isWanted(saved) && !(needsMoves && isUnplayed(saved)));
  const found = findIn(store.unfinished(), true) ?? findIn(store.unfinished(), false) ??
    findIn(store.finished(), false);
  if (!found) throw new Failure("outside", `There is no saved ${name} to resume. Start one without --resume.`);
  if (isFinished(found.saved)) store.warn(`No ${name} is unfinished, so this is the last one that ended.`);
  return store.resume(found);
}

/** Closes the autosave when a game in line mode ends, however it does. */
export async function closing(autosave: Autosave, game: Promise<void>): Promise<void> {
  await game.finally(() => autosave.close());
}
