/** The ways to the analysis board: with a tree, and by a study's address. */
import { Failure } from "../../failure.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../../gomoku/advisor.ts";
import type { GameTree } from "../../gomoku/tree.ts";
import type { StudyOptions } from "../../play/gomoku/study_session.ts";
import { UNTITLED } from "../../present/gomoku/study_keys.ts";
import { STUDY_WORDS } from "../../present/web/study.ts";
import { StudyStore } from "../../store/study_store.ts";
import { receiveFile, receiveText } from "../files/receive.ts";
import type { Place, Screen, Tab } from "../screen.ts";
import { atAddress } from "./address.ts";
import { StudyScreen, type WaysOn } from "./study_screen.tsx";

/** Throws a `Failure` if the tree may not be shown in this tab. */
export function checkShowable({ isOnline }: Tab, { header }: GameTree): void {
  if (isOnline && header.isOfflineOnly) throw new Failure("outside", STUDY_WORDS.offlineOnly);
}

function waysOn(tab: Tab): WaysOn {
  return {
    study: (tree, options) => openStudy(tab, tree, options),
    review: (tree, title) => tab.go(`/study/${new StudyStore(tab.services).openAddressed(tree, title).id}/review`),
    file: (file) => receiveFile(tab, file),
    text: (text) => receiveText(tab, text),
  };
}

/** The screen puts its own address in place of the one that it was opened at. */
export function studyScreenOf(tab: Tab, tree: GameTree, options: StudyOptions = {}): Screen {
  checkShowable(tab, tree);
  const kept = new StudyStore(tab.services).openAddressed(tree, options.title ?? UNTITLED);
  return new StudyScreen(tab, kept, options, waysOn(tab));
}

/** Opens a tree to be studied, as a new entry in the history. */
export function openStudy(tab: Tab, tree: GameTree, options?: StudyOptions): void {
  checkShowable(tab, tree);
  tab.show("/study", (tab) => studyScreenOf(tab, tree, options));
}

export function studyRoute(tab: Tab, { parts, query }: Place): Screen | undefined {
  const kept = new StudyStore(tab.services).find(parts.id);
  if (!kept) return undefined;
  checkShowable(tab, kept.tree);
  const level = parseInt(query.get("level") ?? "");
  const options = level >= MIN_LEVEL && level <= MAX_LEVEL ? { level } : {};
  return new StudyScreen(tab, atAddress(kept, query), options, waysOn(tab));
}
