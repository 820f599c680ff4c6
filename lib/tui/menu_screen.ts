import { type DiceSeat, startSolo } from "../play/anitroc/game.ts";
import { gamesInPlay, isNewPlayer, type StoredGame } from "../play/game_store.ts";
import { latestResults } from "../play/gomoku/game_level.ts";
import { DUEL_FORM } from "../present/anitroc/form.ts";
import { gomokuFormAfter } from "../present/gomoku/form.ts";
import { TUTORIAL_OFFER } from "../present/gomoku/learning_links.ts";
import { BANNER, describeSavedGame, MENU_TITLE, type MenuItem, menuItems, NO_GAMES } from "../present/menu.ts";
import { DiceScreen } from "./anitroc/game_screen.ts";
import type { App, Screen } from "./app.ts";
import { formScreen } from "./form_screen.ts";
import { drawSquare } from "./gomoku/squares.ts";
import { edgesOf } from "./gomoku/stones.ts";
import { type List, ListScreen, type Row } from "./list_screen.ts";
import { openGame } from "./open_game.ts";
import { pageScreen } from "./page_screen.ts";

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

function resumed(app: App, stored: StoredGame): Screen {
  const { saved, autosave } = app.services.store.resume(stored);
  return openGame(app, saved, autosave);
}

function gamesScreen(app: App, title: string, games: IteratorObject<StoredGame>): Screen {
  const rows = games.take(MOST_GAMES_LISTED).toArray().map((stored) => ({
    label: describeSavedGame(stored.ended ?? stored.saved),
    open: () => app.replace(() => resumed(app, stored)),
  }));
  return rows.length === 0
    ? pageScreen(app, { title, blocks: [NO_GAMES] })
    : new ListScreen(app, { title, rows: () => rows });
}

export function menuScreen(app: App): Screen {
  const { store, host } = app.services;
  let inPlay = gamesInPlay(store);
  let isNew = isNewPlayer(store);
  const solo = (seat: DiceSeat, rounds?: null): Screen =>
    new DiceScreen(app, startSolo(seat, host.randomSeed(), rounds));
  const now = (open: (label: string) => Screen) => (label: string) => app.push(() => open(label));
  const later = <Module>(load: () => Promise<Module>, open: (module: Module) => Screen) => () =>
    app.load(load(), (module) => app.push(() => open(module)));
  const actions: Record<MenuItem["id"], (label: string) => void> = {
    continue: now(() => resumed(app, inPlay.latest!)),
    gomoku: now(() => formScreen(app, gomokuFormAfter(latestResults(store)))),
    tutorial: later(() => import("./gomoku/tutorial_screen.ts"), ({ TutorialScreen }) => new TutorialScreen(app)),
    puzzles: later(
      async () => (await import("./gomoku/puzzle_screen.ts")).loadPuzzles(app.services),
      (open) => open(app),
    ),
    collection: later(() => import("./gomoku/my_games_screen.ts"), ({ MyGamesScreen }) => new MyGamesScreen(app)),
    file: later(() => import("./gomoku/files_screen.ts"), ({ FilesScreen }) => new FilesScreen(app)),
    study: later(() => import("./gomoku/open_study.ts"), ({ studiesScreen }) => studiesScreen(app)),
    solo: now(() => solo("human")),
    endless: now(() => solo("human", null)),
    duel: now(() => formScreen(app, DUEL_FORM)),
    watch: now(() => solo("optimal")),
    unfinished: now((label) => gamesScreen(app, label, store.unfinished())),
    finished: now((label) => gamesScreen(app, label, store.finished())),
    scores: later(
      () => Promise.all([import("../present/scores.ts"), import("../store/scores.ts")]),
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
