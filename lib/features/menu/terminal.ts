import { remembering } from "../../session/form.ts";
import type { App } from "../../ui/terminal/app.ts";
import { drawSquare } from "../../ui/terminal/board/squares.ts";
import { edgesOf } from "../../ui/terminal/board/stones.ts";
import { formScreen } from "../../ui/terminal/form_screen.ts";
import { type List, ListScreen, type Row } from "../../ui/terminal/list_screen.ts";
import { pageScreen } from "../../ui/terminal/page_screen.ts";
import type { Screen } from "../../ui/terminal/screen.ts";
import type { CatalogName } from "../destination.ts";
import { DICE_FORM } from "../dice/view/form.ts";
import { newGameForm } from "../game/view/form.ts";
import { gameInPlay, isNewPlayer, type SavedGame } from "../game_store.ts";
import { BANNER, MENU_TITLE, type MenuItem, menuItems, TUTORIAL_OFFER } from "./view/menu.ts";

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

export function menuScreen(app: App): Screen {
  const { store } = app.services;
  let latest = gameInPlay(store);
  let isNew = isNewPlayer(store);
  const list = (name: CatalogName) => (): void => app.open({ to: "catalog", name });
  const begin = (saved: SavedGame): void => app.open({ to: "game", saved }, { replaces: true });
  const later = <Module>(load: () => Promise<Module>, open: (module: Module) => Screen) => () =>
    app.load(load(), (module) => app.push(() => open(module)));
  const actions: Record<MenuItem["id"], () => void> = {
    continue: () => app.open({ to: "game", ...store.resume(latest!) }),
    gomoku: () => app.push(() => formScreen(app, newGameForm(store), begin)),
    tutorial: () =>
      app.load(
        import("../tutorial/model/tutorial.ts"),
        (tutorial) => app.open({ to: "tutorial", start: tutorial.resumeTutorial(store) }),
      ),
    puzzles: () =>
      app.load(
        import("../puzzles/store.ts").then(({ freshCourse }) => freshCourse(app.services)),
        (course) => app.open({ to: "puzzle", course }),
      ),
    games: list("games"),
    report: list("report"),
    book: list("book"),
    file: later(() => import("../files/terminal/files.ts"), ({ FilesScreen }) => new FilesScreen(app)),
    studies: list("studies"),
    dice: () => app.push(() => formScreen(app, remembering(DICE_FORM, store), begin)),
    scores: later(
      () => Promise.all([import("../scores/view.ts"), import("../scores/store.ts")]),
      ([{ scoresPage }, { scoresOf }]) => pageScreen(app, scoresPage(scoresOf(store))),
    ),
    quit: () => app.quit(),
  };
  const rows = (): Row[] => menuItems(latest).map((item) => ({ ...item, open: actions[item.id] }));
  const reopen = (): void => void ([latest, isNew] = [gameInPlay(store), isNewPlayer(store)]);
  return new ListScreen(app, {
    title: MENU_TITLE,
    rows,
    message: () => isNew ? TUTORIAL_OFFER : undefined,
    banner,
    reopen,
  });
}
