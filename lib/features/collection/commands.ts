/** What can be asked of the list of games. */
import { stonesAmong } from "../../gomoku/board.ts";
import { mainMoves } from "../../gomoku/history/tree.ts";
import type { Database } from "../../host/host.ts";
import { type FileContent, type SaveFormat, SEVERAL_FORMATS } from "../../records/formats.ts";
import type { Command } from "../../session/command.ts";
import { othersTurn } from "../../turns.ts";
import { dayOf, playRow, storedGameOf } from "../../store/plays.ts";
import { parseTree } from "../../store/tree_text.ts";
import { plural } from "../../text.ts";
import { type Thumbnail, thumbnailOf } from "../../ui/board.ts";
import {
  Catalog,
  type CatalogAction,
  type CatalogRow,
  type CatalogView,
  EMPTY_BIN_COMMAND,
  IMPORT_COMMAND,
  type Intake,
  STOPPED_IMPORT,
} from "../catalog.ts";
import { type Port, recordFile } from "../controller.ts";
import type { CatalogDestination, ReviewDestination } from "../destination.ts";
import type { StoredGame } from "../game_store.ts";
import { MY_GAMES } from "../menu/view/menu.ts";
import { gameCard } from "../menu/view/stored_games.ts";
import { REVIEW_LIMITS } from "../review/model/review.ts";
import { reviewGames } from "../review/store/batch.ts";
import { describeBatch } from "../review/view/report.ts";
import { type Collection, type GameQuery, gameTitle, type ImportReport, type ListedGame } from "./model/collection.ts";
import { queryOf } from "./model/search.ts";
import { importsOf, setDeleted } from "./store/bin.ts";
import { correctGames } from "./store/correction.ts";
import { exportGames } from "./store/export.ts";
import { storedText } from "./store/listing.ts";
import {
  correctionForm,
  describeCorrected,
  gameFilters,
  gamesMessage,
  HIDDEN_ONLINE,
  playCells,
  SEARCH_HELP,
} from "./view/games.ts";
import { GAME_ALIGNMENTS, GAME_HEADINGS, gameCells, importSummary, sumOfImports } from "./view/report.ts";

type Row = Command<GamesCatalog, CatalogAction>;

const isInBin = ({ query }: GamesCatalog): boolean => query.kinds?.includes("deleted") ?? false;
const isLive = (games: GamesCatalog): boolean => !isInBin(games);
const hasAny = (games: GamesCatalog): boolean => games.view.count > 0;
const hasRecord = ({ game }: GamesCatalog): boolean => Boolean(game?.opening);
const all = (games: GamesCatalog): string => plural(games.view.count, "game");

// deno-fmt-ignore
export const GAMES_COMMANDS: readonly Row[] = [
  { id: "undo", label: "Bring back", keys: "u", help: "undo the last delete", group: "answers", when: ({ deleted }) => deleted.length > 0,
    run: (games) => games.bin(games.deleted, false) },
  { id: "take-back", label: "Take the import back", keys: "U", words: "takeback", short: "take back", group: "answers",
    when: ({ imported }) => imported !== undefined, run: (games) => games.bin(games.collection.numbers({ import: games.imported }), true) },
  { id: "show", label: "Show", keys: "f", operand: "[N]", help: "only your own games, an import, the bin",
    run: (games) => games.port.choose(gameFilters(importsOf(games.ledger.database)), (search) => games.find(search)) },
  { ...IMPORT_COMMAND, help: "add files or folders", kind: "primary" },
  { id: "report", label: "Report", keys: "r", help: "the report on these games", when: isLive,
    run: ({ port, state: { search }, query }) => port.open({ to: "catalog", name: query.kinds?.includes("dice") ? "dice-report" : "report", search }) },
  { id: "continue", label: "Continue", keys: "c", short: "", help: "take a game that you played up again", group: "row",
    isEnabled: (games) => games.play !== undefined, run: (games) => games.resume() },
  { id: "review", label: "Review", keys: "v", group: "row", isEnabled: hasRecord, run: (games) => games.port.open(reviewOfGame(games.collection, games.game!)) },
  { id: "study", label: "Study", keys: "a", short: "", group: "row", isEnabled: hasRecord, run: (games) => games.study() },
  { id: "correct", label: "Correct", keys: "e", operand: "black=NAME ...", help: "correct its players, event, date, result or rules", group: "row",
    isEnabled: hasRecord, run: (games) => games.correct([games.game!.id], games.game!) },
  { id: "export", label: "Export", keys: "w", operand: "FILE", group: "row", isEnabled: hasRecord,
    run: ({ port, collection, game }) => port.save(recordFile([collection.load(game!.id)!], gameTitle(game!))) },
  { id: "delete", label: "Delete", keys: "x", group: "row", kind: "danger", when: isLive, run: (games) => games.bin([games.game!.id], true) },
  { id: "restore", label: "Restore", keys: "u", help: "in the bin: restore", group: "row", when: isInBin, run: (games) => games.bin([games.game!.id], false) },
  { id: "review-all", label: "Review all", keys: "V", group: "all", when: isLive, isEnabled: hasAny, run: (games) => games.reviewAll(games.query) },
  { id: "correct-all", label: "Correct all", keys: "E", short: "", operand: "event=TEXT ...", group: "all", when: isLive, isEnabled: hasAny,
    run: (games) => games.correct(games.records) },
  { id: "export-all", label: "Export all", keys: "W", short: "", operand: "FILE", group: "all", isEnabled: hasAny, run: (games) => games.exportAll() },
  { id: "delete-all", label: "Delete all", keys: "X", short: "", group: "all", kind: "danger", when: isLive, isEnabled: hasAny,
    confirm: (games) => `Move ${all(games)} to the bin?`, run: (games) => games.bin(games.collection.numbers(games.query), true) },
  { id: "restore-all", label: "Restore all", keys: "U", help: "in the bin: restore all", group: "all", when: isInBin, isEnabled: hasAny,
    run: (games) => games.bin(games.collection.numbers(games.query), false) },
  { ...EMPTY_BIN_COMMAND, when: isInBin },
];

export function reviewOfGame(
  collection: Collection,
  { id, uid }: Pick<ListedGame, "id" | "uid">,
  at?: number,
): ReviewDestination {
  return { to: "review", record: collection.original(id)!, id: uid, number: id, at };
}

/** A list of what a search of the games finds. */
export abstract class SearchedCatalog extends Catalog {
  constructor(port: Port, destination: CatalogDestination, readonly collection: Collection) {
    super(port, destination);
  }

  /** It throws a `Failure` for a search that makes no sense. */
  protected parsedQuery(): GameQuery {
    return { ...queryOf(this.state.search), isOnline: this.port.services.isOnline };
  }

  async reviewAll(query: GameQuery): Promise<void> {
    const { services } = this.port;
    const ids = this.collection.numbers({ ...query, hasPlays: false });
    const limits = { ...REVIEW_LIMITS, threads: services.host.cores };
    const batch = await this.work("Reviewing", (watch) => reviewGames(services, this.collection, ids, limits, watch));
    this.tell([describeBatch(batch)]);
  }
}

export class GamesCatalog extends SearchedCatalog {
  protected readonly commands = GAMES_COMMANDS;
  override readonly searchHelp = { example: "ann renju h8 i9", note: SEARCH_HELP };
  query: GameQuery = {};
  /** What the last command deleted, and the number of the import that it made. */
  deleted: readonly number[] = [];
  imported: number | undefined;

  get game(): ListedGame | undefined {
    const id = Number(this.selected);
    return id > 0 ? this.collection.search({ ...this.query, id }, { offset: 0, limit: 1 }).games[0] : undefined;
  }

  get play(): StoredGame | undefined {
    const { game } = this;
    return game && this.port.services.store.find(game.uid);
  }

  /** The games of Gomoku among those found. */
  get records(): number[] {
    return this.collection.numbers({ ...this.query, hasPlays: false });
  }

  override select(id: string): boolean {
    this.selected = id;
    return this.game !== undefined;
  }

  choose(): unknown {
    return this.game && (this.game.opening ? this.study() : this.resume());
  }

  resume(): unknown {
    const { id, saved } = this.play!;
    return this.port.open({ to: "game", saved, id });
  }

  study(): unknown {
    const source = this.game!;
    return this.port.open({ to: "study", source, at: source.reachedAt, like: this.query.position });
  }

  async bin(ids: readonly number[], isDeleted: boolean): Promise<void> {
    await setDeleted(this.ledger, "games", ids, isDeleted);
    this.tell([
      `${isDeleted ? "Moved" : "Brought"} ${plural(ids.length, "game")} ${isDeleted ? "to the bin" : "back"}.`,
    ]);
    this.deleted = isDeleted ? ids : [];
  }

  correct(ids: readonly number[], one?: ListedGame): unknown {
    return this.port.fill(correctionForm(one ?? ids.length, this.query.player), async (correction) => {
      const corrected = await this.work("Correcting", () => correctGames(this.ledger, ids, correction));
      // The games would otherwise drop out of the search that found them.
      const others = this.state.search.split(/\s+/).filter((word) =>
        !correction.player?.words.split(" ").includes(word.toLowerCase())
      );
      if (correction.player) this.find([correction.player.name, ...others].join(" "));
      this.tell(describeCorrected(corrected));
    });
  }

  exportAll(): unknown {
    const { records: ids, collection } = this;
    const write = (format: SaveFormat): Promise<FileContent> =>
      this.work("Writing", (watch) => exportGames(collection, ids, format, watch));
    return this.port.save({ name: "games", formats: SEVERAL_FORMATS, games: ids.length, write });
  }

  override async takeIn({ requests, count }: Intake): Promise<void> {
    let sum: ImportReport | undefined;
    const isStopped = await this.work("Importing", async ({ signal, onProgress }) => {
      let done = 0;
      for await (const request of requests(signal)) {
        const before = sum ? sum.imported + sum.duplicates : 0;
        const report = await this.collection.import({ ...request, number: sum?.number }, {
          signal,
          onProgress: ({ share, games }) => onProgress((done + share) / count, plural(before + games, "game")),
        });
        [sum, done] = [sum ? sumOfImports(sum, report) : report, done + 1];
      }
      // The collection remembers the search, so that it and the drawing of the list do not hold other tabs up together.
      this.collection.search(this.query, { offset: 0, limit: 0 });
      await othersTurn();
      return signal.aborted || done < count;
    });
    const { counts = "", details = [] } = sum ? importSummary(sum, this.port.frontEnd) : {};
    this.tell([`${isStopped ? `${STOPPED_IMPORT} ` : ""}${counts}`, ...details]);
    this.imported = sum?.number;
  }

  protected override forget(): void {
    [this.deleted, this.imported] = [[], undefined];
  }

  protected list(): CatalogView {
    const { collection, state: { search }, port: { services: { isOnline } } } = this;
    const query = this.query = { ...this.parsedQuery(), hasPlays: true };
    const found = collection.search(query, { offset: 0, limit: 0 });
    return {
      title: isInBin(this) ? "The bin" : MY_GAMES,
      subtitle: plural(found.total, "game"),
      headings: GAME_HEADINGS,
      alignments: GAME_ALIGNMENTS,
      count: found.total,
      message: gamesMessage(found, search),
      note: isOnline ? HIDDEN_ONLINE : undefined,
      rows: (offset, limit) => collection.search(query, { offset, limit }).games.map((game) => this.rowOf(game)),
    };
  }

  private rowOf(game: ListedGame): CatalogRow {
    const { database } = this.ledger;
    const id = `${game.id}`;
    if (game.opening) return { id, cells: gameCells(game), picture: () => pictureOf(database, game) };
    const row = playRow(database, game.uid)!;
    const { saved, ended = saved } = storedGameOf(row);
    return {
      id,
      cells: playCells(game.id, ended, dayOf(row.changed)),
      picture: () => gameCard(ended).thumbnail ?? "dice",
    };
  }
}

/** A larger tree would hold up its list. */
const LONGEST_PICTURED = 100_000;

function pictureOf(database: Database, { id, moves, settings }: ListedGame): Thumbnail {
  const text = storedText(database, id)!;
  const tree = text.length > LONGEST_PICTURED ? undefined : parseTree(text);
  return thumbnailOf(settings, tree ? [...tree.start.setup, ...stonesAmong(mainMoves(tree.root).slice(0, moves))] : []);
}
