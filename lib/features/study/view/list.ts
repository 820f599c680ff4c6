/** The list of studies, and the form for a new one. */
import { createGame } from "../../../gomoku/game.ts";
import { type Settings, settingsProblem, withDefaults } from "../../../gomoku/settings.ts";
import { type GameTree, treeOf } from "../../../gomoku/tree.ts";
import { describeRules, describeSettings } from "../../../gomoku/wording.ts";
import type { Form } from "../../../session/form.ts";
import { printable } from "../../../text.ts";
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

export function describeStudy({ title, settings, date }: ListedStudy): { label: string; note: string } {
  return { label: printable(title).slice(0, 40), note: `${describeSettings(settings)}, ${date}` };
}
