/** The way to each activity, in lines and on the full screen. Each is loaded only when it is wanted. */
import type { OpenCatalog } from "../../features/catalog.ts";
import type { CatalogDestination, Destination } from "../../features/destination.ts";
import { rememberingAdvice } from "../../features/dice/model/recent_advice.ts";
import type { Services } from "../../features/services.ts";
import { type Context, isFullScreen } from "../../ui/cli/command.ts";
import { withBot } from "../../ui/cli/limits.ts";
import { withStore } from "../../ui/cli/store.ts";
import type { Dialogue } from "../../ui/line/dialogue.ts";
import type { App, Open } from "../../ui/terminal/app.ts";
import type { Screen } from "../../ui/terminal/screen.ts";

function takenUp(destination: Destination, { store }: Services): Destination {
  return destination.to === "game" && destination.id
    ? { to: "game", ...store.resume({ id: destination.id, saved: destination.saved }) }
    : destination;
}

async function catalogAt(services: Services, destination: CatalogDestination): Promise<OpenCatalog> {
  return (await import("../catalogs.ts")).loadCatalog(services, destination);
}

async function talkAt(given: Destination, dialogue: Dialogue): Promise<Destination | void> {
  const destination = takenUp(given, dialogue.services);
  switch (destination.to) {
    case "catalog":
      return (await import("../../features/catalog/line.ts")).catalogInLines(
        dialogue,
        await catalogAt(dialogue.services, destination),
      );
    case "game":
      return destination.saved.kind === "gomoku"
        ? (await import("../../features/game/line.ts")).playInLines(dialogue, destination)
        : (await import("../../features/dice/line.ts")).playDiceInLines(dialogue, destination);
    case "review":
      return (await import("../../features/review/line.ts")).reviewInLines(dialogue, destination);
    case "study":
      return (await import("../../features/study/line.ts")).studyInLines(dialogue, destination);
    case "puzzle":
      return (await import("../../features/puzzles/line.ts")).puzzleInLines(dialogue, destination.course);
    case "tutorial":
      return (await import("../../features/tutorial/line.ts")).tutorialInLines(dialogue, destination.start);
  }
}

async function loadScreen(given: Destination, services: Services): Promise<Open> {
  const destination = takenUp(given, services);
  const opener = <Given>(Screen: new (app: App, given: Given) => Screen, given: Given): Open => (app) =>
    new Screen(app, given);
  switch (destination.to) {
    case "game":
      return destination.saved.kind === "gomoku"
        ? opener((await import("../../features/game/terminal.ts")).GomokuScreen, destination)
        : opener((await import("../../features/dice/terminal/screen.ts")).DiceScreen, destination);
    case "review":
      return opener((await import("../../features/review/terminal.ts")).ReviewScreen, destination);
    case "study":
      return opener((await import("../../features/study/terminal/screen.ts")).StudyScreen, destination);
    case "puzzle":
      return opener((await import("../../features/puzzles/terminal.ts")).PuzzleScreen, destination.course);
    case "tutorial":
      return opener((await import("../../features/tutorial/terminal.ts")).TutorialScreen, destination.start);
    case "catalog":
      return opener(
        (await import("../../features/catalog/terminal.ts")).CatalogScreen,
        await catalogAt(services, destination),
      );
    case "menu":
      return (await import("../../features/menu/terminal.ts")).menuScreen;
  }
}

export function visit(
  world: Pick<Context, "host" | "bots">,
  ...[args, choose, engine]: Parameters<Context["visit"]>
): Promise<void> {
  const { host, bots } = world;
  return withStore(host, async (store) => {
    const outsider = engine === undefined
      ? engine
      : (await import("../../gomocup/outsider.ts")).outsiderOf(host, engine);
    const destination = await choose(store, outsider);
    return withBot(world, { isLive: true }, async (advisor, usesWorkers) => {
      const services = {
        host,
        store,
        bots,
        advisor,
        usesWorkers,
        dice: rememberingAdvice(bots.dice),
        outsider,
        pageAddress: host.pageAddress,
      };
      if (!isFullScreen(args, host)) {
        return new (await import("../../ui/line/dialogue.ts")).Dialogue(services, talkAt).visit(destination);
      }
      const [{ App }, open] = await Promise.all([
        import("../../ui/terminal/app.ts"),
        loadScreen(destination, services),
      ]);
      await new App(services, { isAscii: args.ascii, warnings: [...store.ledger.told], loadScreen }).run(open);
    }).finally(() => outsider?.close());
  });
}
