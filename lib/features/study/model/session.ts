import { Failure, type Note } from "../../../failure.ts";
import { type Analysis, NO_ANALYSIS } from "../../../gomoku/advisor.ts";
import type { Pass, Point } from "../../../gomoku/board.ts";
import type { Game } from "../../../gomoku/game.ts";
import type { Settings } from "../../../gomoku/settings.ts";
import { mainMoves } from "../../../gomoku/tree.ts";
import { type Chore, Session, type Task } from "../../../session/session.ts";
import { delay, watching } from "../../../session/timers.ts";
import { plural } from "../../../text.ts";
import { bookAdvisor, withBook } from "../../book/model/advisor.ts";
import type { Services } from "../../services.ts";
import type { StudyAction } from "./actions.ts";
import { findDefences } from "./defences.ts";
import { atPlace, chaptersOf, cursorOf, placeOf, type ReviewChange, type StudyPlace } from "./edits.ts";
import { findBest, findThreat, type Pace, Searches } from "./engine.ts";
import type { Contents, Entry } from "./journal.ts";
import { type Orientation, orientationLike, UPRIGHT } from "./orientation.ts";
import {
  type Findings,
  type Inquiry,
  startStudy,
  type Study,
  type StudyRefusal,
  USUAL_LINES,
  withFreeMove,
} from "./study.ts";
import { caughtUp, updateStudy } from "./update.ts";
import { findOpening, findOutside, findProof } from "./workbench.ts";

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
  /** Makes sure that it will be found by its id, even in a later run and though it is never edited. */
  addressed(): this;
}

export interface ListedStudy {
  readonly id: string;
  /** It never changes. */
  readonly number: number;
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
  /** The outside engine is the analyst. */
  readonly isOutside?: boolean;
  /** The time for each question in line mode. */
  readonly ms?: number;
}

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
  const { threads, mostMs } = options;
  const isLive = mostMs === undefined;
  const pace = { isSliced: isLive && !services.usesWorkers, mostMs: mostMs ?? Infinity, threads };
  const lineCount = Number(services.store.setting("lines")) || USUAL_LINES;
  return new Session<Study, StudyAction, StudyRefusal>({ ...reopened(kept, options, isLive), lineCount }, {
    update: (study, action) => updateStudy(study, action, newEntryId()),
    noteRefusal: (study, refusal): Study => ({ ...study, notice: { kind: "refused", refusal } }),
    taskOf(study) {
      const { question, findings, editor, isPaused } = study;
      const isDue = question && !findings.finished?.includes(question) && !cursorOf(study).game.outcome;
      return isDue && !editor && !isPaused ? engineTask(services, pace, study, question, options.isOutside) : undefined;
    },
    choresOf: (study) => [
      watching([study.journal.contents], () => kept.read() !== study.journal.contents, { type: "stored" }),
      ...isLive && study.isExploring && study.findings.explored === undefined ? [exploring(services, study)] : [],
      ...isLive ? [consulting(services, kept.id, study)] : [],
    ],
    save(study, before) {
      if (study.made !== before.made) kept.append(entriesFor(study, before));
      if (study.lineCount !== before.lineCount) services.store.remember("lines", `${study.lineCount}`);
      return caughtUp(study, kept.read());
    },
    close: (study) => kept.close(placeOf(study)),
  });
}

function engineTask(
  services: Services,
  pace: Pace,
  study: Study,
  question: Inquiry,
  isOutside = false,
): Task<StudyAction> {
  const { game } = cursorOf(study);
  const { store, outsider, isOnline, bots } = services;
  return {
    key: [game, question, study.round, study.openingRule],
    async run(signal, report) {
      const book = await store.book(isOnline);
      const tell = (findings: Findings): void => report({ type: "found", game, findings });
      const advisor = bookAdvisor(book, services.advisor, () => tell({ book: book.entry(game) }));
      const searches = new Searches(advisor, pace, signal, tell);
      const request = { ...study.among, lines: study.lineCount };
      // What the book has is there at once.
      const showKnown = (): Analysis | undefined => {
        const known = withBook(NO_ANALYSIS, book.entry(game), request);
        return known.best ? (tell({ best: known }), known) : undefined;
      };
      if (question === "best" && isOutside) showKnown(), await findOutside(searches, game, outsider!, book);
      else if (question === "best") await findBest(searches, game, request, study.findings.best ?? showKnown());
      else if (question === "opening") await findOpening(searches, game, study.openingRule);
      else if (question === "proof") await findProof(searches, game, bots, book), showKnown();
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

/** Asks the book, with the notes of every study in it. */
export async function consult(
  { store, isOnline }: Services,
  id: string,
  study: Study,
  signal?: AbortSignal,
): Promise<StudyAction> {
  const [{ game }, book] = [cursorOf(study), await store.book(isOnline)];
  if (!signal?.aborted) await book.readStudies({ id, journal: study.journal }, signal);
  return { type: "found", game, findings: signal?.aborted ? {} : { book: book.entry(game) } };
}

function consulting(services: Services, id: string, study: Study): Chore<StudyAction> {
  return {
    key: [cursorOf(study).game, study.journal.contents, study.round, "book"],
    run: (signal) => consult(services, id, study, signal),
  };
}

/** Asks what was played in the position, in games under the same rules. Failing that, it says where such games are. */
export async function explore({ store, isOnline }: Services, position: Game): Promise<StudyAction> {
  const found = (explored: Findings["explored"]): StudyAction => ({
    type: "found",
    game: position,
    findings: { explored },
  });
  try {
    const [collection, page] = [await store.collection(), { offset: 0, limit: LISTED_GAMES }];
    const own = collection.search({ position, settings: position.settings, isOnline }, page);
    const { total, games: [other] } = own.total > 0
      ? { total: 0, games: [] }
      : collection.search({ position, isAnyBoard: true, isOnline }, page);
    if (!other) return found(own);
    const { rows, columns, rules } = other.settings;
    return found(
      `No ${position.settings.rules} game has this position, but ${plural(total, "other")} ${
        total === 1 ? "does" : "do"
      }. Start a study of ${rules} on ${rows}x${columns}.`,
    );
  } catch (error) {
    if (error instanceof Failure) return found(error.message);
    throw error;
  }
}

function exploring(services: Services, study: Study): Chore<StudyAction> {
  const { game } = cursorOf(study);
  return {
    key: [game],
    async run(signal) {
      await delay(EXPLORE_AFTER_MS, signal);
      return signal.aborted ? undefined : explore(services, game);
    },
  };
}
