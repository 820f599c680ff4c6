/** The ways to the analysis board: with a tree, from the list of studies, and from the explorer's games. */
import { type GameTree, treeOf } from "../../gomoku/tree.ts";
import type { ListedGame } from "../../play/collection.ts";
import type { GomokuPlay } from "../../play/gomoku/game.ts";
import { positionShown } from "../../play/gomoku/study.ts";
import { cursorOf } from "../../play/gomoku/study_edits.ts";
import { explore, type StudyOptions, type StudySession } from "../../play/gomoku/study_session.ts";
import { describeExploredGame, EXPLORED_TITLE, exploredOf } from "../../present/gomoku/study_explorer.ts";
import { describeMissingGame, gameTitle } from "../../present/gomoku/collection_view.ts";
import { describeStudy, NEW_STUDY, STUDY_FORM, UNTITLED } from "../../present/gomoku/study_keys.ts";
import { STUDY_TITLE } from "../../present/gomoku/study_links.ts";
import { StudyStore } from "../../store/study_store.ts";
import type { App, Screen } from "../app.ts";
import { formScreen } from "../form_screen.ts";
import { ListScreen, type Row } from "../list_screen.ts";
import { pageScreen } from "../page_screen.ts";
import { StudyScreen } from "./study_screen.ts";

export type { StudyOptions };

function studyScreen(app: App, tree: GameTree, options: StudyOptions = {}): Screen {
  return new StudyScreen(
    app,
    new StudyStore(app.services.store).open(tree, options.title ?? UNTITLED, options),
    options,
  );
}

/** Opens the study of one of the collection's games, at the position that was searched for and turned to match. */
export function openListedGame(app: App, game: ListedGame, options: StudyOptions): void {
  const kept = new StudyStore(app.services.store).find(game.uid, gameTitle(game));
  app.push(() =>
    kept
      ? new StudyScreen(app, kept, { ...options, at: game.reachedAt })
      : pageScreen(app, { title: STUDY_TITLE, blocks: [describeMissingGame(game)] })
  );
}

/** Opens a tree to be studied, above the current screen. */
export function openStudy(app: App, tree: GameTree, options: StudyOptions = {}): void {
  app.push(() => studyScreen(app, tree, options));
}

/** The stored studies and a new one; or, if none is stored, the form for a new one. */
export function studiesScreen(app: App): Screen {
  const store = new StudyStore(app.services.store);
  const form = (): Screen =>
    formScreen(app, STUDY_FORM, (_, { state }) => studyScreen(app, treeOf((state as GomokuPlay).cursor.game)));
  const stored = store.list().map((listed): Row => ({
    ...describeStudy(listed),
    open() {
      const kept = store.find(listed.id, listed.title);
      if (kept) app.replace(() => new StudyScreen(app, kept, {}));
    },
  }));
  const rows = [{ label: NEW_STUDY, open: () => app.replace(form) }, ...stored];
  return stored.length === 0 ? form() : new ListScreen(app, { title: STUDY_TITLE, rows: () => rows });
}

/** Lists the games that reached a study's position. Each opens there, with its own notes. */
export function listExploredGames(app: App, session: StudySession, { level, threads }: StudyOptions): void {
  const { services } = app;
  const say = (text: string): void => app.push(() => pageScreen(app, { title: EXPLORED_TITLE, blocks: [text] }));
  const like = positionShown({ ...session.state, preview: null });
  app.when(explore(services, cursorOf(session.state).game), (action) => {
    session.dispatch(action);
    const found = exploredOf(session.state);
    if (typeof found === "string") return say(found);
    const rows = found.games.map((game) => ({
      label: gameTitle(game),
      note: describeExploredGame(game),
      open: () => openListedGame(app, game, { like, level, threads }),
    }));
    app.push(() => new ListScreen(app, { title: EXPLORED_TITLE, rows: () => rows }));
  });
}
