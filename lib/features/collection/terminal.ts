import { Failure } from "../../failure.ts";
import type { Help } from "../../session/message.ts";
import type { App } from "../../ui/terminal/app.ts";
import { type Cells, TableScreen, type TableView } from "../../ui/terminal/table_screen.ts";
import { FilesScreen } from "../files/terminal/files.ts";
import type { Collection, FoundGames, GameQuery, ListedGame } from "./model/collection.ts";
import { queryOf } from "./model/search.ts";
import { GAME_ALIGNMENTS, GAME_HEADINGS, gameCells } from "./view/report.ts";
import { GAMES_HELP, GAMES_KEYS, gamesMessage, gamesTitle, READING, SEARCH_QUESTION } from "./view/screen.ts";

/** The collection of games, to search and to open. */
export class MyGamesScreen extends TableScreen {
  private collection: Collection | undefined;
  private search = "";
  private query: GameQuery = {};
  /** The page last asked for. */
  private found: (FoundGames & { readonly offset: number; readonly limit: number }) | undefined;

  constructor(app: App) {
    super(app);
    this.load();
  }

  help(): Help {
    return GAMES_HELP;
  }

  /** A game may have been finished or imported meanwhile. */
  override reopen(): void {
    super.reopen();
    this.load();
  }

  protected view(): TableView {
    const { found, search } = this;
    return {
      title: gamesTitle(search, found?.total),
      headings: GAME_HEADINGS,
      alignments: GAME_ALIGNMENTS,
      count: found?.total ?? 0,
      message: found && gamesMessage(found, search),
      keys: GAMES_KEYS,
      rows: (offset, limit) => this.rowsAt(offset, limit),
    };
  }

  protected choose(index: number): void {
    const source = this.gameAt(index);
    if (source) this.app.open({ to: "study", source, at: source.reachedAt, like: this.query.position });
  }

  protected command(key: string): boolean {
    if (key === "/") this.ask({ question: SEARCH_QUESTION, text: this.search }, (text) => this.find(text.trim()));
    else if (key === "v") this.review(this.gameAt(this.selected));
    else if (key === "i") this.app.push((app) => new FilesScreen(app, { isImport: true }));
    else if (key === "escape" && this.search) this.find("");
    else return false;
    return true;
  }

  /** Keys that come in a burst may have left the page that was drawn. */
  private gameAt(index: number): ListedGame | undefined {
    const { found, collection, query } = this;
    return found?.games[index - found.offset] ?? collection?.search(query, { offset: index, limit: 1 }).games[0];
  }

  private review(game: ListedGame | undefined): void {
    if (game) this.app.open({ to: "review", record: this.collection!.load(game.id)!, id: game.uid });
  }

  private load(): void {
    if (!this.found) this.notice = { text: READING };
    this.whenLoaded(this.app.services.store.collection(), (collection) => {
      this.collection = collection;
      this.fetch(0, 0);
    });
  }

  private find(search: string): void {
    const query = queryOf(search);
    if (typeof query === "string") throw new Failure("usage", query);
    [this.search, this.query, this.selected] = [search, query, 0];
    this.fetch(0, 0);
  }

  private fetch(offset: number, limit: number): void {
    this.found = this.collection && { ...this.collection.search(this.query, { offset, limit }), offset, limit };
  }

  private rowsAt(offset: number, limit: number): Cells[] {
    if (this.found && (this.found.offset !== offset || this.found.limit !== limit)) this.fetch(offset, limit);
    return this.found?.games.map(gameCells) ?? [];
  }
}
