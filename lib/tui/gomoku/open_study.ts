import type { GameTree } from "../../gomoku/tree.ts";
import type { App } from "../app.ts";
import { openReview } from "./game_screen.ts";

export interface StudyOptions {
  /** What the study is called in the menu, such as a file's name. */
  readonly title?: string;
  /** How many moves of the main line to show at first. */
  readonly at?: number;
  /** Said on the message line at first. */
  readonly notes?: readonly string[];
}

/** Opens a tree to be studied, above the current screen. */
export function openStudy(app: App, tree: GameTree, _options: StudyOptions = {}): void {
  app.push(() => openReview(app, tree, {}));
}
