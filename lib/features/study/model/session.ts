import { Failure, type Note } from "../../../failure.ts";
import type { Pass, Point } from "../../../gomoku/board.ts";
import type { Game } from "../../../gomoku/game.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import { mainMoves } from "../../../gomoku/tree.ts";
import { type Chore, Session, type Task } from "../../../session/session.ts";
import { delay, watching } from "../../../session/timers.ts";
import type { Services } from "../../services.ts";
import type { StudyAction } from "./actions.ts";
import { findDefences } from "./defences.ts";
import { atPlace, chaptersOf, cursorOf, type ReviewChange, type StudyPlace } from "./edits.ts";
import { findBest, findThreat, type Pace, Searches } from "./engine.ts";
import type { Contents, Entry } from "./journal.ts";
import { type Orientation, orientationLike, UPRIGHT } from "./orientation.ts";
import {
  type Findings,
  type Inquiry,
  placeOf,
  startStudy,
  type Study,
  type StudyRefusal,
  withFreeMove,
} from "./study.ts";
import { caughtUp, updateStudy } from "./update.ts";

export type StudySession = Session<Study, StudyAction, StudyRefusal>;

/** A study as the store has it. One that is never edited is not listed there. */
export interface KeptStudy {
  readonly id: string;
  readonly title: string;
  /** Where it was left. */
  readonly place?: StudyPlace;
  /** What it holds now. That is the same object for as long as nothing has changed. */
  read(): Contents;
  append(entries: readonly Entry[]): void;
  close(place: StudyPlace): void;
}

export interface ListedStudy {
  readonly id: string;
  readonly title: string;
  readonly settings: Settings;
  /** Of its last change, as YYYY-MM-DD. */
  readonly date: string;
}

/** How a front end is asked to open a tree. */
export interface StudyOptions {
  /** That of the game or the study that the tree comes from, whose notes it then has. */
  readonly id?: string;
  /** What the study is called in the menu, such as a file's name. */
  readonly title?: string;
  /** What to show at first: so many moves of the main line, or these moves. Otherwise it is where the study was left. */
  readonly at?: number | readonly (Point | Pass)[];
  /** The chapter that those are in, if not the first. */
  readonly chapter?: string;
  /** The board is turned so that the position lies as this one does. */
  readonly like?: Game;
  readonly orientation?: Orientation;
  /** Findings to add, as a change that can be undone. */
  readonly review?: ReviewChange & StudyPlace;
  /** Said at first. */
  readonly notes?: readonly Note[];
  /** The bot's, in a game that is played on from here, if not the player's usual. */
  readonly level?: number;
  /** Starts from the tree as it is, though it has been studied before. */
  readonly isFresh?: boolean;
  readonly threads?: number;
  /** The explorer leaves out the games that may not be shown online. */
  readonly isOnline?: boolean;
  /** The time for each question in line mode. */
  readonly ms?: number;
}

export const UNTITLED = "Study";
export const QUESTION_MS = 2000;
const LISTED_GAMES = 200;
/** The collection answers in this thread, so a key that is held down goes past positions without asking it. */
const EXPLORE_AFTER_MS = 60;

function reopened(
  kept: KeptStudy,
  { at, chapter, like, review, orientation = UPRIGHT }: StudyOptions,
  isEngineOn: boolean,
): Study {
  const stored = startStudy(kept.read(), kept.title, isEngineOn);
  let study: Study = { ...stored, notice: stored.journal.steps.length > 0 ? { kind: "found-again" } : null };
  if (review) {
    study = updateStudy(study, { type: "review", edit: review }, newEntryId()) as Study;
    kept.append(study.made);
  }
  const { tree } = study.journal.contents;
  const path = typeof at === "number" ? mainMoves(tree.root).slice(0, at) : at;
  const wanted = path ? { chapter: chapter ?? chaptersOf(tree).chapter, path } : kept.place;
  const placed = { ...study, ...wanted && atPlace(study, wanted) };
  return { ...placed, orientation: like ? orientationLike(cursorOf(placed).game, like) : orientation };
}

function newEntryId(): string {
  return crypto.getRandomValues(new Uint8Array(8)).toHex();
}

/** A key that turns out to have meant something else takes its entry back. */
function entriesFor({ made }: Study, before: Study): Entry[] {
  const cancelled = before.made.slice(made.length).map(({ id }) => ({ id: newEntryId(), undoes: id }));
  return [...made.slice(before.made.length), ...cancelled];
}

/** With `mostMs` the engine answers only when asked, and within that time. Otherwise it thinks all the while. */
export function studySession(
  services: Services,
  kept: KeptStudy,
  options: StudyOptions & { readonly mostMs?: number } = {},
): StudySession {
  const { threads, isOnline, mostMs } = options;
  const isLive = mostMs === undefined;
  const pace = { isSliced: isLive && !services.usesWorkers, mostMs: mostMs ?? Infinity, threads };
  return new Session<Study, StudyAction, StudyRefusal>(reopened(kept, options, isLive), {
    update: (study, action) => updateStudy(study, action, newEntryId()),
    noteRefusal: (study, refusal): Study => ({ ...study, notice: { kind: "refused", refusal } }),
    taskOf(study) {
      const { question, findings, editor, isPaused } = study;
      const isDue = question && !findings.finished?.includes(question) && !cursorOf(study).game.outcome;
      return isDue && !editor && !isPaused ? engineTask(services, pace, study, question) : undefined;
    },
    choresOf: (study) => [
      watching([study.journal.contents], () => kept.read() !== study.journal.contents, { type: "stored" }),
      ...isLive && study.isExploring && study.findings.explored === undefined
        ? [exploring(services, study, isOnline)]
        : [],
    ],
    save(study, before) {
      if (study.made !== before.made) kept.append(entriesFor(study, before));
      return caughtUp(study, kept.read());
    },
    close: (study) => kept.close(placeOf(study)),
  });
}

function engineTask({ advisor }: Services, pace: Pace, study: Study, question: Inquiry): Task<StudyAction> {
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

/** Asks what was played in the position, in games under the same rules. */
export async function explore({ store }: Services, position: Game, isOnline?: boolean): Promise<StudyAction> {
  const query = { position, settings: position.settings, isOnline };
  const found = (explored: Findings["explored"]): StudyAction => ({
    type: "found",
    game: position,
    findings: { explored },
  });
  try {
    return found((await store.collection()).search(query, { offset: 0, limit: LISTED_GAMES }));
  } catch (error) {
    if (error instanceof Failure) return found(error.message);
    throw error;
  }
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
