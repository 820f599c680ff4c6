/** The list of studies, and the form for a new one. */
import { createGame } from "../../../gomoku/game.ts";
import { type Settings, settingsProblem, withDefaults } from "../../../gomoku/settings.ts";
import { type GameTree, treeOf } from "../../../gomoku/tree.ts";
import { describeRules } from "../../../gomoku/wording.ts";
import type { Form } from "../../../session/form.ts";
import { describeBoard } from "../../collection/view/report.ts";
import { BOARD_FIELDS, withUsualBoard } from "../../game/view/form.ts";
import type { ListedStudy } from "../model/session.ts";

export const STUDY_FORM: Form<Settings, GameTree> = {
  title: "New study",
  fields: BOARD_FIELDS,
  defaults: withDefaults({}),
  adjust: withUsualBoard,
  problem: settingsProblem,
  about: describeRules,
  start: (settings) => treeOf(createGame(settings)),
};

export const ABOUT_STUDIES =
  "Try moves with the engine's help. A study saves itself as you change it, and is then listed here.";

export const STUDY_HEADINGS = ["No.", "Name", "Board", "Date"];

export function studyCells({ number, title, settings, date }: ListedStudy): string[] {
  return [`${number}`, title.slice(0, 60), describeBoard(settings), date];
}
