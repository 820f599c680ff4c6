/** Studies for the tests of the analysis board. */
import assert from "node:assert/strict";
import { StudyController } from "../../lib/features/study/commands/board.ts";
import { cursorOf } from "../../lib/features/study/model/edits.ts";
import { startStudy } from "../../lib/features/study/model/study.ts";
import { updateStudy } from "../../lib/features/study/model/update.ts";
import { formatMove, parsePoint } from "../../lib/gomoku/coordinates.ts";
import { treeAt } from "../../lib/gomoku/cursor.ts";
import { treeOf } from "../../lib/gomoku/tree.ts";
import { after } from "./games.ts";

/** Black has an open three, h8 to j8, and White is to move. */
export const OPEN_THREE = "h8 h9 i8 i7 j8";

export const newStudy = (settings = {}) => startStudy({ tree: treeOf(after("", settings)), entries: [] }, "Study");

/** The action for a line as it is typed in line mode. */
export function typed(study, line) {
  const [word] = line.split(" ");
  let action;
  const answer = (_, onAnswer) => onAnswer(port.rest);
  const point = (_, onPoint) => {
    const [name] = port.rest.split(" ");
    return onPoint(parsePoint(name), port.rest = port.rest.slice(name.length).trim());
  };
  const port = { rest: line.slice(word.length).trim(), ask: answer, point };
  const session = { state: study, dispatch: (each) => void (action = each) };
  const controller = Object.assign(Object.create(StudyController.prototype), { port, session, switches: new Set() });
  const named = controller.offers().filter(({ words }) => words.includes(word));
  if (named.length > 0) (named.find(({ isDue }) => isDue) ?? named[0]).run(port.rest);
  else controller.typed(line);
  return action;
}

export const tried = (study, line) => updateStudy(study, typed(study, line));

/** The study after lines that are parted by commas. */
export function studied(lines, start = newStudy()) {
  return lines.split(", ").reduce((study, line) => {
    const next = tried(study, line);
    assert.equal(next.code, undefined, line);
    return next;
  }, start);
}

export const finding = (study, findings, finished) =>
  updateStudy(study, { type: "found", game: cursorOf(study).game, findings, finished });

/** The chapter's tree, with the branches of each fork in parentheses. */
export function outline(study) {
  const below = ({ children }) =>
    children.map((node) => `${formatMove(node.move)} ${below(node)}`.trim())
      .map((line) => children.length > 1 ? `(${line})` : line).join(" ");
  return below(treeAt(cursorOf(study)).root);
}
