import type { GameTree } from "../../gomoku/tree.ts";
import type { App } from "../app.ts";
import type { StudyOptions } from "./open_study.ts";

/** Opens a tree for study from a screen that must start without waiting for the analysis board to load. */
export function openStudy(app: App, tree: GameTree, options?: StudyOptions): void {
  app.load(import("./open_study.ts"), (study) => study.openStudy(app, tree, options));
}
