import { DEFAULT_RULE_SET } from "../../gomoku/rules/rule_sets.ts";
import type { App } from "../../ui/terminal/app.ts";
import { drawSquare } from "../../ui/terminal/board/squares.ts";
import { edgesOf } from "../../ui/terminal/board/stones.ts";
import { formScreen } from "../../ui/terminal/form_screen.ts";
import { type List, ListScreen, type Row } from "../../ui/terminal/list_screen.ts";
import { pageScreen } from "../../ui/terminal/page_screen.ts";
import type { Screen } from "../../ui/terminal/screen.ts";
import { type DiceSeat, startSolo } from "../dice/model/game.ts";
import { DUEL_FORM } from "../dice/view/form.ts";
import { latestResults } from "../game/model/level.ts";
import { gomokuForm } from "../game/view/form.ts";
import { gamesInPlay, isNewPlayer, type SavedGame, type StoredGame } from "../game_store.ts";
import {
  BANNER,
  describeSavedGame,
  MENU_TITLE,
  type MenuItem,
  menuItems,
  NO_GAMES,
  TUTORIAL_OFFER,
} from "./view/menu.ts";

const MOST_GAMES_LISTED = 200;

const banner: List["banner"] = {
  heightIn: (frame, room) =>
    BANNER.length *
    ([2, 1].find((scale) => scale * BANNER.length <= room && 2 * scale * BANNER[0].length <= frame.columns) ?? 0),
  draw(frame, top, height) {
    const scale = height / BANNER.length;
    BANNER.forEach((line, row) =>
      [...line].forEach((letter, column) => {
        const square = letter === "X" ? "black" : letter === "O" ? "white" : "empty";
        if (square === "empty" && !frame.look.hasColor) return;
        const x = (frame.columns >> 1) + scale * (2 * column - line.length);
        const edges = edgesOf({ row: BANNER.length - 1 - row, column }, { rows: BANNER.length, columns: line.length });
        drawSquare(frame, x, top + scale * row, scale, { square, edges });
      })
    );
  },
};

function resume(app: App, stored: StoredGame, options?: { readonly replaces: boolean }): void {
  app.open({ to: "game", ...app.services.store.resume(stored) }, options);
}

function gamesScreen(app: App, title: string, games: IteratorObject<StoredGame>): Screen {
  const rows = games.take(MOST_GAMES_LISTED).toArray().map((stored) => ({
    label: describeSavedGame(stored.ended ?? stored.saved),
    open: () => resume(app, stored, { replaces: true }),
  }));
  return rows.length === 0
    ? pageScreen(app, { title, blocks: [NO_GAMES] })
    : new ListScreen(app, { title, rows: () => rows });
}

export function menuScreen(app: App): Screen {
  const { store, host } = app.services;
  let inPlay = gamesInPlay(store);
  let isNew = isNewPlayer(store);
  const solo = (seat: DiceSeat, rounds?: null) => (): void =>
    app.open({ to: "game", saved: { kind: "anitroc", state: startSolo(seat, host.randomSeed(), rounds) } });
  const begin = (saved: SavedGame): void => app.open({ to: "game", saved }, { replaces: true });
  const now = (open: (label: string) => Screen) => (label: string) => app.push(() => open(label));
  const later = <Module>(load: () => Promise<Module>, open: (module: Module) => Screen) => () =>
    app.load(load(), (module) => app.push(() => open(module)));
  const actions: Record<MenuItem["id"], (label: string) => void> = {
    continue: () => resume(app, inPlay.latest!),
    gomoku: now(() => formScreen(app, gomokuForm(latestResults(store)), begin)),
    tutorial: () =>
      app.load(
        import("../tutorial/model/tutorial.ts"),
        (tutorial) => app.open({ to: "tutorial", start: tutorial.startTutorial(DEFAULT_RULE_SET) }),
      ),
    puzzles: () =>
      app.load(
        import("../puzzles/model/course.ts").then(({ freshCourse }) => freshCourse(app.services)),
        (course) => app.open({ to: "puzzle", course }),
      ),
    collection: later(() => import("../collection/terminal.ts"), ({ MyGamesScreen }) => new MyGamesScreen(app)),
    file: later(() => import("../files/terminal/files.ts"), ({ FilesScreen }) => new FilesScreen(app)),
    study: later(() => import("../study/terminal/studies.ts"), ({ studiesScreen }) => studiesScreen(app)),
    solo: solo("human"),
    endless: solo("human", null),
    duel: now(() => formScreen(app, DUEL_FORM, begin)),
    watch: solo("optimal"),
    unfinished: now((label) => gamesScreen(app, label, store.unfinished())),
    finished: now((label) => gamesScreen(app, label, store.finished())),
    scores: later(
      () => Promise.all([import("../scores/view.ts"), import("../scores/store.ts")]),
      ([{ scoresPage }, { scoresOf }]) => pageScreen(app, scoresPage(scoresOf(store))),
    ),
    quit: () => app.quit(),
  };
  const rows = (): Row[] => menuItems(inPlay).map((item) => ({ ...item, open: () => actions[item.id](item.label) }));
  const reopen = (): void => void ([inPlay, isNew] = [gamesInPlay(store), isNewPlayer(store)]);
  return new ListScreen(app, {
    title: MENU_TITLE,
    rows,
    message: () => isNew ? TUTORIAL_OFFER : undefined,
    banner,
    reopen,
  });
}
