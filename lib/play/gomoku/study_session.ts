import { Failure } from "../../failure.ts";
import type { Pass, Point } from "../../gomoku/board.ts";
import { treeAt } from "../../gomoku/cursor.ts";
import type { Game } from "../../gomoku/game.ts";
import type { Settings } from "../../gomoku/settings.ts";
import { type GameTree, mainMoves } from "../../gomoku/tree.ts";
import type { Host } from "../../host/host.ts";
import type { Collection, ListedGame } from "../collection.ts";
import type { Services } from "../services.ts";
import { type Chore, Session, type Task } from "../session.ts";
import { delay } from "../timers.ts";
import { unquoted, writeRecordFile } from "./record_file.ts";
import {
  placeOf,
  positionShown,
  type Question,
  startStudy,
  type Study,
  type StudyRefusal,
  withFreeMove,
} from "./study.ts";
import { findDefences } from "./study_defences.ts";
import { applyEdit, atPlace, chaptersOf, cursorOf, type Edit, type StudyPlace } from "./study_edits.ts";
import { findBest, findThreat, type Pace, Searches } from "./study_engine.ts";
import type { StudyAction } from "./study_actions.ts";
import { updateStudy } from "./study_update.ts";

export type StudySession = Session<Study, StudyAction, StudyRefusal>;

/** A study as a store has it. One that is never edited leaves nothing there. */
export interface KeptStudy {
  readonly id: string;
  readonly tree: GameTree;
  readonly title: string;
  /** Those made on earlier visits. */
  readonly edits: readonly Edit[];
  readonly place?: StudyPlace;
  /** Keeps all the edits of this visit. They are fewer after an undo. */
  save(edits: readonly Edit[]): void;
  close(place: StudyPlace): void;
}

export interface ListedStudy {
  readonly id: string;
  readonly title: string;
  readonly settings: Settings;
  /** Of its last change, as YYYY-MM-DD. */
  readonly date: string;
  /** It began as one of renju.net's games. */
  readonly isOfflineOnly?: boolean;
}

/** How a front end is asked to open a tree. */
export interface StudyOptions {
  /** What the study is called in the menu, such as a file's name. */
  readonly title?: string;
  /** What to show at first: so many moves of the main line, or these moves. Otherwise it is where the study was left. */
  readonly at?: number | readonly (Point | Pass)[];
  /** Said at first. */
  readonly notes?: readonly string[];
  /** The bot's, in a game that is played on from here. */
  readonly level?: number;
  /** Starts from the tree as it is, though it has been studied before. */
  readonly isFresh?: boolean;
  readonly threads?: number;
  /** The explorer leaves out the games that may not be shown online. */
  readonly isOnline?: boolean;
  /** The time for each question in line mode. */
  readonly ms?: number;
}

export const QUESTION_MS = 2000;
const LISTED_GAMES = 200;
/** The collection answers in this thread, so a key that is held down goes past positions without asking it. */
const EXPLORE_AFTER_MS = 60;

function reopened({ tree, title, edits, place }: KeptStudy, at: StudyOptions["at"], isEngineOn: boolean): Study {
  const start = chaptersOf(tree);
  const edited = edits.reduce(applyEdit, start);
  const path = typeof at === "number" ? mainMoves(tree.root).slice(0, at) : at;
  const wanted = path ? { chapter: start.chapter, path } : place;
  const study = startStudy(wanted ? atPlace(edited, wanted) : edited, title, isEngineOn);
  return { ...study, notice: edits.length > 0 ? { kind: "found-again" } : null };
}

/** With `mostMs` the engine answers only when asked, and within that time. Otherwise it thinks all the while. */
export function studySession(
  services: Services,
  kept: KeptStudy,
  { at, threads, isOnline, mostMs }: Pick<StudyOptions, "at" | "threads" | "isOnline"> & { readonly mostMs?: number } =
    {},
): StudySession {
  const isLive = mostMs === undefined;
  const pace = { isSliced: isLive && !services.usesWorkers, mostMs: mostMs ?? Infinity, threads };
  return new Session<Study, StudyAction, StudyRefusal>(reopened(kept, at, isLive), {
    update: updateStudy,
    noteRefusal: (study, refusal): Study => ({ ...study, notice: { kind: "refused", refusal } }),
    taskOf(study) {
      const { question, findings, editor, isPaused } = study;
      const isDue = question && !findings.finished?.includes(question) && !cursorOf(study).game.outcome;
      return isDue && !editor && !isPaused ? engineTask(services, pace, study, question) : undefined;
    },
    choresOf: (study) =>
      isLive && study.isExploring && study.findings.explored === undefined
        ? [exploring(services, study, isOnline)]
        : [],
    save({ edits }, before) {
      if (edits !== before.edits) kept.save(edits);
    },
    close: (study) => kept.close(placeOf(study)),
  });
}

function engineTask({ advisor }: Services, pace: Pace, study: Study, question: Question): Task<StudyAction> {
  const { game } = cursorOf(study);
  return {
    key: [game, question],
    async run(signal, report) {
      const searches = new Searches(advisor, pace, signal, (findings) => report({ type: "found", game, findings }));
      if (question === "best") await findBest(searches, game, study.findings.best);
      else {
        const threat = study.findings.threat ?? await findThreat(searches, withFreeMove(game));
        if (question === "defences" && typeof threat === "object") {
          await findDefences(searches, game, threat, study.findings.defences);
        }
      }
      return { type: "found", game, findings: {}, finished: question };
    },
  };
}

/** Gives the reason instead, if the collection cannot be read. */
async function fromCollection<Result>(
  { store }: Services,
  ask: (collection: Collection) => Result,
): Promise<Result | string> {
  try {
    const collection = await store.collection();
    return collection ? ask(collection) : "";
  } catch (error) {
    if (error instanceof Failure) return error.message;
    throw error;
  }
}

/** Asks what was played in the position, in games under the same rules. */
export async function explore(services: Services, position: Game, isOnline?: boolean): Promise<StudyAction> {
  const query = { position, settings: position.settings, isOnline };
  const explored = await fromCollection(services, (games) => games.search(query, { offset: 0, limit: LISTED_GAMES }));
  return { type: "found", game: position, findings: { explored } };
}

function exploring(services: Services, study: Study, isOnline?: boolean): Chore<StudyAction> {
  const { game } = cursorOf(study);
  return {
    key: [game],
    async run(signal) {
      await delay(EXPLORE_AFTER_MS, signal);
      return signal.aborted ? undefined : explore(services, game, isOnline);
    },
  };
}

/** One of the explorer's games, turned to lie as the board is shown. */
export async function loadExplored(services: Services, study: Study, { id }: ListedGame): Promise<GameTree | string> {
  const shown = positionShown({ ...study, preview: null });
  const position = shown.settings.rows === cursorOf(study).game.settings.rows ? shown : cursorOf(study).game;
  return await fromCollection(services, (games) => games.load(id, { position })) ?? "";
}

/** Writes the chapter to a file. Gives nothing if that would replace one, unless the player has said that it may. */
export function writeStudy(host: Host, study: Study, path: string, mayReplace: boolean): StudyAction | undefined {
  if (!mayReplace && host.hasFile(unquoted(path))) return undefined;
  return { type: "filed", result: writeRecordFile(host, treeAt(cursorOf(study)), path) };
}
