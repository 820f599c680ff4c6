/** The ways to the analysis board: with a tree, and by a study's address. */
import { Failure } from "../../failure.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../../gomoku/advisor.ts";
import type { GameTree } from "../../gomoku/tree.ts";
import type { ListedGame } from "../../play/collection.ts";
import type { StudyOptions } from "../../play/gomoku/study_session.ts";
import { describeMissingGame, gameTitle } from "../../present/gomoku/collection_view.ts";
import { UNTITLED } from "../../present/gomoku/study_keys.ts";
import { STUDY_WORDS } from "../../present/web/study.ts";
import { type StoredStudy, StudyStore } from "../../store/study_store.ts";
import { receiveFile, receiveText } from "../files/receive.ts";
import type { Place, Screen, Tab } from "../screen.ts";
import { placeIn } from "./address.ts";
import { StudyScreen, type WaysOn } from "./study_screen.tsx";

/** Throws a `Failure` if the tree may not be shown in this tab. */
export function checkShowable({ isOnline }: Tab, { header }: GameTree): void {
  if (isOnline && header.isOfflineOnly) throw new Failure("outside", STUDY_WORDS.offlineOnly);
}

function waysOn(tab: Tab): WaysOn {
  return {
    study: (tree, options) => openStudy(tab, tree, options),
    game: (game, options) => tab.show("/study", (tab) => listedGameScreen(tab, game, options)),
    file: (file) => receiveFile(tab, file),
    text: (text) => receiveText(tab, text),
  };
}

/** The screen puts its own address in place of the one that it was opened at. */
function screenOf(tab: Tab, kept: StoredStudy, options: StudyOptions): Screen {
  checkShowable(tab, kept.read().tree);
  return new StudyScreen(tab, kept.addressed(), options, waysOn(tab));
}

export function studyScreenOf(tab: Tab, tree: GameTree, options: StudyOptions = {}): Screen {
  return screenOf(tab, new StudyStore(tab.services.store).open(tree, options.title ?? UNTITLED, options), options);
}

/** The study of one of the collection's games, at the position that was searched for. */
export function listedGameScreen(tab: Tab, game: ListedGame, options: StudyOptions): Screen {
  const kept = new StudyStore(tab.services.store).find(game.uid, gameTitle(game));
  if (!kept) throw new Failure("outside", describeMissingGame(game));
  return screenOf(tab, kept, { ...options, at: game.reachedAt });
}

/** A study by its address. It throws a `Failure` for one that may not be shown here. */
export function studyAt(tab: Tab, id: string): StoredStudy | undefined {
  // A game's study has the game's id, and is help.
  tab.games.peek(id);
  const kept = new StudyStore(tab.services.store).find(id, UNTITLED);
  if (kept) checkShowable(tab, kept.read().tree);
  return kept;
}

/** Opens a tree to be studied, as a new entry in the history. */
export function openStudy(tab: Tab, tree: GameTree, options?: StudyOptions): void {
  checkShowable(tab, tree);
  tab.show("/study", (tab) => studyScreenOf(tab, tree, options));
}

export function studyRoute(tab: Tab, { parts, query }: Place): Screen | undefined {
  const kept = studyAt(tab, parts.id);
  if (!kept) return undefined;
  const level = parseInt(query.get("level") ?? "");
  const options = level >= MIN_LEVEL && level <= MAX_LEVEL ? { level } : {};
  return new StudyScreen(tab, kept, { ...options, ...placeIn(query) }, waysOn(tab));
}
