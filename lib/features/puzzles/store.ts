import { Failure } from "../../failure.ts";
import type { Color } from "../../gomoku/board.ts";
import { parsePoint } from "../../gomoku/coordinates.ts";
import { treeAt } from "../../gomoku/cursor.ts";
import type { RuleSet } from "../../gomoku/rules/rule_sets.ts";
import { capitalized } from "../../text.ts";
import type { Slip } from "../review/model/slips.ts";
import { gameTitle } from "../collection/model/collection.ts";
import { type GameStore, type Ledger, noteIds } from "../game_store.ts";
import { type ReportedGame, slipsFor } from "../report/model.ts";
import { positionBefore } from "../review/store/kept.ts";
import type { Services } from "../services.ts";
import { chaptersAfter, journalOf } from "../study/model/journal.ts";
import { UNTITLED } from "../study/model/naming.ts";
import {
  type Course,
  opening,
  type PuzzleChoice,
  type PuzzleProgress,
  puzzlesFor,
  startCourse,
} from "./model/course.ts";
import { nameOfPuzzle, PUZZLES } from "./model/list.ts";
import { gatherMissedWins, storedPuzzles } from "./model/missed.ts";
import { storedResults } from "./model/rating.ts";
import { repertoireOf } from "./model/repertoire.ts";
import { idOf, type Puzzle, unpack } from "./model/row.ts";
import { storedTrials, type Trials } from "./model/schedule.ts";

/** The player's own puzzles, from wherever the store has them, and the courses that begin with them. */

export function isDrilled({ mark, line }: Slip): boolean {
  return (mark === "missed-win" || mark === "missed-defence") && line !== "";
}

type Reviewed = Pick<ReportedGame, "id" | "black" | "white" | "review"> & { readonly own?: Color | null };

function puzzleOfSlip(ledger: Ledger, game: Reviewed, rules: RuleSet, slip: Slip): Puzzle {
  const { id, mark, number, color, plies, line, played } = slip;
  const origin = game.own === color ? undefined : game.id ? gameTitle(game) : "a reviewed game";
  return {
    ...{
      id,
      theme: mark === "missed-win" ? "threats" : "defend",
      rating: 0,
      winIn: plies!,
      rules,
      source: "missed",
      origin,
    },
    line: unpack(line),
    played: parsePoint(played),
    game: () => positionBefore(ledger.database, game.review, number),
  };
}

/** From every review whose game is not in the bin, the latest first. Those that the bot missed are apart. */
function missedInReviews(ledger: Ledger, isOnline = false): Record<"people" | "bot", Puzzle[]> {
  const rows = ledger.read((database) =>
    database.rows<Reviewed & { slips: string; rules: RuleSet }>(
      `SELECT id, black, white, own, key AS review, reviews.rules, slips FROM reviews LEFT JOIN games ON review = key
      WHERE deleted IS NULL AND NOT (? AND reviews.is_offline_only) AND slips LIKE '%missed-%' ORDER BY own IS NULL, id DESC`,
      Number(isOnline),
    )
  ) ?? [];
  const found = { people: [] as Puzzle[], bot: [] as Puzzle[] };
  for (const row of rows) {
    for (const slip of (JSON.parse(row.slips) as Slip[]).filter(isDrilled)) {
      found[row.own && row.own !== slip.color ? "bot" : "people"].push(puzzleOfSlip(ledger, row, row.rules, slip));
    }
  }
  return found;
}

/** A move that missed both a win and a defence is one puzzle: the win. */
function distinct(puzzles: readonly Puzzle[]): Puzzle[] {
  return Array.from(Map.groupBy(puzzles, ({ id }) => id).values(), ([first]) => first);
}

export function storedProgress(store: GameStore, isOnline = false): PuzzleProgress {
  return {
    solved: noteIds(store, "puzzles"),
    results: storedResults(store),
    own: distinct([
      ...storedPuzzles(store, "missed-wins"),
      ...storedPuzzles(store, "problems").reverse(),
      ...missedInReviews(store.ledger, isOnline).people,
    ]),
    trials: storedTrials(store),
    now: Date.now(),
  };
}

type Source = Pick<Services, "store" | "isOnline">;

async function picked(
  { store, isOnline }: Source,
  choice: PuzzleChoice,
  trials: Trials,
): Promise<Puzzle[] | undefined> {
  const { search, figure, study, color = "black" } = choice;
  if (study) {
    const kept = new (await import("../study/store/studies.ts")).StudyStore(store).find(study, UNTITLED);
    const trees = kept ? Array.from(chaptersAfter(journalOf(kept.read())).chapters.values(), treeAt) : [];
    const turnOf = (id: string): number => parseInt(idOf(`${id} ${trials.get(id)?.length}`), 16);
    return repertoireOf(
      trees.filter(({ header }) => !(isOnline && header.isOfflineOnly)),
      color,
      kept?.title ?? "",
      turnOf,
    );
  }
  if (search === undefined) return undefined;
  const [{ reportedGames }, { queryOf }] = await Promise.all([
    import("../report/store.ts"),
    import("../collection/model/search.ts"),
  ]);
  const query = { ...queryOf(search), isOnline };
  const slips = slipsFor(reportedGames(store.ledger, await store.collection(), query), figure).filter(({ slip }) =>
    isDrilled(slip)
  );
  return distinct(
    slips.map(({ game, slip }) =>
      puzzleOfSlip(store.ledger, { ...game, own: query.player ? null : game.color }, game.rules, slip)
    ),
  );
}

/** It begins with the puzzle that has this number or id, if one is given. It throws a `Failure` if there is none. */
export async function courseFor(services: Source, choice: PuzzleChoice, name?: string): Promise<Course> {
  const stored = storedProgress(services.store, services.isOnline);
  const progress = { ...stored, picked: await picked(services, choice, stored.trials) };
  const named = (puzzles: readonly Puzzle[]): Puzzle | undefined =>
    puzzles.find((puzzle) => nameOfPuzzle(puzzle) === name);
  const first = name &&
    (named([...progress.picked ?? [], ...PUZZLES, ...progress.own]) ??
      named(missedInReviews(services.store.ledger, services.isOnline).bot));
  const isEmpty = puzzlesFor(choice, progress).length === 0;
  if (first) return opening({ choice: isEmpty ? {} : choice, progress, seen: [] }, first);
  if (name) throw new Failure("outside", "There is no such puzzle.");
  if (isEmpty) {
    throw new Failure(
      "outside",
      choice.study
        ? `This study has no move of ${capitalized(choice.color!)}'s to drill.`
        : "There is no such puzzle yet.",
    );
  }
  return startCourse(progress, choice);
}

/** The puzzles as a menu opens them, with the wins that were missed in the latest games. */
export async function freshCourse(services: Services): Promise<Course> {
  await gatherMissedWins(services.store, services.advisor);
  return courseFor(services, {});
}
