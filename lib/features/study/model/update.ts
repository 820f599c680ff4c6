/** What each action does on the analysis board. */
import { type Color, isPass, opponent, type Pass, type Point, samePoint, type Stone } from "../../../gomoku/board.ts";
import { type Cursor, depthOf, goToMove, hasLine, nodesBack, toSibling, treeAt } from "../../../gomoku/cursor.ts";
import { type Game, historyOf, passRefusal, replay, squareRefusal, stonesOf } from "../../../gomoku/game.ts";
import { setUpGame } from "../../../gomoku/setup.ts";
import { parsePosition, type TypedPosition } from "../../../records/text/position.ts";
import type { EditorAction, NoteAction, StudyAction, TreeAction } from "./actions.ts";
import { applyEdit, atPlace, type Change, chapterId, type Chapters, cursorOf, placeOf, withCursor } from "./edits.ts";
import { chaptersAfter, type Contents, isSameStudy, journalOf } from "./journal.ts";
import { fromShown, mirrored, turned } from "./orientation.ts";
import {
  type Inquiry,
  isAboutThreat,
  linesOf,
  type Preview,
  type Study,
  type StudyNotice,
  type StudyRefusal,
  withFreeMove,
} from "./study.ts";

type Result = Study | StudyRefusal;

const IN_EDITOR: readonly StudyAction["type"][] = ["put", "side", "color", "clear", "done"];
const ANYWHERE: readonly StudyAction["type"][] = ["turn", "mirror", "leave", "edit"];

/** The tree's actions wait while the editor is open, and the editor's need it. */
export function objectionInStudy({ editor }: Study, { type }: StudyAction): StudyRefusal | undefined {
  if (ANYWHERE.includes(type) || IN_EDITOR.includes(type) === (editor !== null)) return undefined;
  return { code: editor ? "in-editor" : "not-editing" };
}

/** An action makes at most one entry of the log, and `id` is for that. */
export function updateStudy(
  study: Study,
  action: StudyAction,
  id = String(study.journal.contents.entries.length),
): Result {
  switch (action.type) {
    case "stored":
      return study;
    case "found": {
      if (action.game !== cursorOf(study).game) return study;
      const finished = (study.findings.finished ?? []).concat(action.finished ?? []);
      return { ...study, findings: { ...study.findings, ...action.findings, finished } };
    }
    case "pause":
    case "resume":
      return { ...study, isPaused: action.type === "pause" };
    case "refused":
      return action.refusal;
  }
  const objection = objectionInStudy(study, action);
  if (objection) return objection;
  const calm = { ...study, notice: null };
  switch (action.type) {
    case "turn":
      return { ...calm, orientation: turned(study.orientation) };
    case "mirror":
      return { ...calm, orientation: mirrored(study.orientation) };
    case "leave":
      if (study.editor || study.preview) return { ...calm, editor: null, preview: null };
      return { ...calm, question: usualQuestion(study) };
    case "edit": {
      const { game } = study.preview ?? cursorOf(study);
      return study.editor ? calm : withEditor(calm, stonesOf(game), game.turn, game.turn);
    }
    case "put":
    case "side":
    case "color":
    case "clear":
    case "done":
      return updateEditor(calm, action, id);
    default:
      return updateTree(calm, action, id);
  }
}

/** The study with what others have done to it. The player stays in place, or as near as is left. */
export function caughtUp(study: Study, contents: Contents): Study {
  if (contents === study.journal.contents) return study;
  const journal = journalOf(contents, study.journal);
  if (isSameStudy(journal, study.journal)) return { ...study, journal };
  const settingsIn = ({ tree }: Contents): string => JSON.stringify(tree.start.settings);
  let next = chaptersAfter(journal);
  for (const chapter of [...study.chapters.keys(), study.chapter].filter((id) => next.chapters.has(id))) {
    const old = study.chapters.get(chapter)!;
    next = atPlace(next, { chapter, path: historyOf(old.game) });
    // What the engine is doing, and what a front end has drawn, go by the game's identity.
    if (depthOf(cursorOf(next)) === depthOf(old) && settingsIn(contents) === settingsIn(study.journal.contents)) {
      next = withCursor(next, { ...cursorOf(next), game: old.game });
    }
  }
  if (cursorOf(next).game === cursorOf(study).game) return { ...study, ...next, journal };
  return { ...movedTo(study, next), journal, editor: study.editor, notice: { kind: "gone" } };
}

/** Takes back the latest change that was made here; when there is none, the latest of all. */
function undone(study: Study, id: string): Result {
  const { journal: { contents, steps }, made } = study;
  const own = new Set(made.map((entry) => entry.id));
  const step = steps.findLast((step) => own.has(step.id)) ?? steps.at(-1);
  if (!step) return { code: "no-undo" };
  const entry = { id, undoes: step.id };
  const journal = journalOf({ ...contents, entries: [...contents.entries, entry] }, study.journal);
  const moved = movedTo(study, atPlace(chaptersAfter(journal), step.from));
  return { ...moved, journal, made: [...made, entry], notice: { kind: "undone" } };
}

function updateTree(study: Study, action: TreeAction, id: string): Result {
  const { preview, chapters } = study;
  const cursor = cursorOf(study);
  switch (action.type) {
    case "play":
      return playMoves(study, action.moves.map((move) => own(study, move)), id);
    case "keep":
      return preview ? playMoves(study, [], id) : { code: "no-line" };
    case "paste": {
      const position = parsePosition(action.text);
      if (typeof position === "string") return { code: "unreadable", word: position };
      const { stones, turn, moves } = position;
      if (stones.length + moves.length === 0 && turn === "black") return { code: "no-position" };
      const [ownStones, ownMoves] = [stones.map((stone) => own(study, stone)), moves.map((move) => own(study, move))];
      return atPosition(study, { stones: ownStones, turn, moves: ownMoves }, id);
    }
    case "step": {
      const next = preview
        ? { ...study, preview: stepped(preview, preview.count + action.by) }
        : walked(study, goToMove(cursor, depthOf(cursor) + action.by));
      const isStuck = next.preview?.count === preview?.count && depthOf(cursorOf(next)) === depthOf(cursor);
      return isStuck ? { code: action.by < 0 ? "at-start" : "at-end" } : next;
    }
    case "go":
      return walked(study, goToMove(cursor, action.count));
    case "sibling": {
      const sibling = toSibling(cursor, action.by);
      return sibling ? walked(study, sibling) : { code: "no-variation" };
    }
    case "chapter": {
      const ids = [...chapters.keys()];
      const chapter = ids.at((ids.indexOf(study.chapter) + action.by) % ids.length)!;
      return ids.length > 1 ? movedTo(study, { chapters, chapter }) : { code: "no-chapter" };
    }
    case "undo":
      return undone(study, id);
    case "review":
      return edited(study, id, action.edit, "reviewed");
    case "engine":
      return { ...study, isEngineOn: !study.isEngineOn, question: study.isEngineOn ? null : "best", preview: null };
    case "explorer":
      return { ...study, isExploring: !study.isExploring };
    case "ask": {
      if (cursor.game.outcome) return { code: "ended" };
      const finished = study.findings.finished?.filter((question) => question !== action.question);
      return {
        ...study,
        question: action.question,
        openingRule: action.rule ?? study.openingRule,
        preview: null,
        findings: { ...study.findings, finished },
      };
    }
    case "lines":
      return afresh({ ...study, lineCount: action.count });
    case "all":
    case "afresh":
      return afresh(action.type === "all" ? { ...study, among: {} } : study);
    case "only":
    case "without": {
      const points = action.points.map((point) => own(study, point));
      const refusal = points.map((point) => refusalAmong(cursor.game, [point])).find(Boolean);
      const old = study.among[action.type] ?? [];
      const list = [...old, ...points].filter((point, _, all) =>
        all.filter((other) => samePoint(other, point)).length === 1
      );
      return refusal ??
        afresh({ ...study, among: { ...study.among, [action.type]: list.length > 0 ? list : undefined } });
    }
    case "line": {
      const variation = linesOf(study)[action.rank];
      const start = isAboutThreat(study) ? withFreeMove(cursor.game) : cursor.game;
      return variation ? { ...study, preview: stepped({ start, variation }, action.count ?? 1) } : { code: "no-line" };
    }
  }
  if (preview) return { code: "in-line" };
  switch (action.type) {
    case "promote":
      return nodesBack(cursor).some(({ rank }) => rank > 0)
        ? edited(study, id, action, "promoted")
        : { code: "is-main" };
    case "delete":
      return cursor.trail || study.chapter !== [...chapters.keys()][0]
        ? edited(study, id, action, "deleted")
        : { code: "no-move" };
    default:
      return noted(study, action, id);
  }
}

function own<Item extends Point | Pass>(study: Study, item: Item): Item {
  return fromShown(item, cursorOf(study).game.settings, study.orientation);
}

function usualQuestion({ isEngineOn }: Study): Inquiry | null {
  return isEngineOn ? "best" : null;
}

function keyOf(game: Game): string {
  return chapterId(stonesOf(game), game.turn);
}

function movedTo(study: Study, next: Chapters): Study {
  const moved = { ...study, ...next, preview: null, editor: null };
  const [left, reached] = [cursorOf(study).game, cursorOf(next).game];
  if (left === reached) return moved;
  return { ...moved, findings: {}, among: {}, question: usualQuestion(study) };
}

function afresh(study: Study): Study {
  return { ...study, findings: {}, preview: null, question: usualQuestion(study), round: study.round + 1 };
}

function walked(study: Study, cursor: Cursor): Study {
  return movedTo(study, withCursor(study, cursor));
}

function edited(
  study: Study,
  id: string,
  change: Change,
  kind?: Exclude<StudyNotice["kind"], "refused">,
  place = placeOf(study),
): Study {
  const { chapters, chapter, journal: { contents, steps }, made } = study;
  const entry = { id, edit: { ...place, ...change } };
  const after = applyEdit({ chapters, chapter }, entry.edit);
  const entries = [...contents.entries, entry];
  return {
    ...movedTo(study, after),
    journal: { contents: { ...contents, entries }, steps: [...steps, { id, from: placeOf(study), after }] },
    made: [...made, entry],
    notice: kind ? { kind } : null,
  };
}

function stepped({ start, variation }: Pick<Preview, "start" | "variation">, wanted: number): Preview {
  const count = Math.max(0, Math.min(variation.line.length, wanted));
  return { start, variation, count, game: replay(start, variation.line.slice(0, count)).game };
}

function refusalAmong(start: Game, moves: readonly (Point | Pass)[]): StudyRefusal | undefined {
  const { game, refusal } = replay(start, moves);
  const [played, firstPass] = [historyOf(start).length, moves.findIndex(isPass)];
  const isCutShort = historyOf(game).length < played + moves.length;
  return refusal ?? (firstPass < 0 ? undefined : passRefusal(start, played + firstPass)) ??
    (isCutShort ? { code: "ended" } : undefined);
}

/** A move in the middle of the engine's line keeps the line so far. */
function playMoves(study: Study, moves: readonly (Point | Pass)[], id: string): Result {
  const { chapters, chapter, preview } = study;
  const { game, node } = cursorOf(study);
  if (preview && preview.start !== game) return { code: "free-move" };
  const line = [...preview?.variation.line.slice(0, preview.count) ?? [], ...moves];
  const refusal = refusalAmong(game, line);
  if (refusal) return refusal;
  const place = { chapter, path: [...historyOf(game), ...line] };
  return hasLine(node, line)
    ? movedTo(study, atPlace({ chapters, chapter }, place))
    : edited(study, id, { type: "add" }, undefined, place);
}

/** Goes to the chapter that starts with these stones, which is added if there is none. */
function atPosition(study: Study, { stones, turn, moves }: TypedPosition, id: string): Result {
  const start = setUpGame(cursorOf(study).game.settings, stones, turn);
  if ("code" in start) return start;
  const refusal = refusalAmong(start, moves);
  if (refusal) return refusal;
  const place = { chapter: chapterId(stones, turn), path: moves };
  const known = study.chapters.get(place.chapter);
  if (!known) return edited(study, id, { type: "chapter", stones, turn }, "new-chapter", place);
  return hasLine(treeAt(known).root, moves)
    ? movedTo(study, atPlace(study, place))
    : edited(study, id, { type: "add" }, undefined, place);
}

function noted(study: Study, action: NoteAction, id: string): Result {
  const seen = "seen" in action && action.seen || study;
  const { game, trail, node } = cursorOf(seen);
  const note = (change: Change): Study => edited(study, id, change, undefined, placeOf(seen));
  if (action.type === "comment") return note({ type: "comment", text: action.text.trim(), was: node.comment ?? "" });
  if (action.type === "judge") return trail ? note(action) : { code: "no-move" };

  const { row, column } = own(seen, action.point);
  const point = { row, column };
  const refusal = squareRefusal(game.board, point);
  if (refusal?.code === "off-board") return refusal;
  return note(action.type === "shape" ? { ...action, point } : { type: "label", point, text: action.text.trim() });
}

function withEditor(study: Study, stones: readonly Stone[], turn: Color, color: Color): Result {
  const game = setUpGame(cursorOf(study).game.settings, stones, turn);
  return "code" in game ? game : { ...study, preview: null, editor: { game, turn, color } };
}

function updateEditor(study: Study, action: EditorAction, id: string): Result {
  const editor = study.editor!;
  const { game: { setup, board }, turn, color } = editor;
  switch (action.type) {
    case "color":
      return { ...study, editor: { ...editor, color: opponent(color) } };
    case "side":
      return withEditor(study, setup, action.turn ?? opponent(turn), color);
    case "clear":
      return withEditor(study, [], turn, color);
    case "put": {
      const indexOf = ({ row, column }: Point): number => row * board[0].length + column;
      const stones = new Map(setup.map((stone) => [indexOf(stone), stone]));
      for (const { row, column } of action.points.map((point) => own(study, point))) {
        const [key, refusal] = [indexOf({ row, column }), squareRefusal(board, { row, column })];
        if (refusal?.code === "off-board") return refusal;
        const wanted = action.color ?? (stones.has(key) ? "empty" : color);
        if (wanted === "empty") stones.delete(key);
        else stones.set(key, { row, column, color: wanted });
      }
      return withEditor(study, [...stones.values()], turn, color);
    }
    case "done": {
      const { game } = cursorOf(study);
      const isUnchanged = chapterId(setup, turn) === keyOf(game);
      return isUnchanged ? { ...study, editor: null } : atPosition(study, { stones: setup, turn, moves: [] }, id);
    }
  }
}
