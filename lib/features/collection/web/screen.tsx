/** "My games": the collection, to search, to open and to add to. */
import { Failure } from "../../../failure.ts";
import type { Message } from "../../../session/message.ts";
import { plural } from "../../../text.ts";
import { Button, LinkButton } from "../../../ui/web/components/controls.tsx";
import { PageLayout, Status } from "../../../ui/web/components/layout.tsx";
import { type JSX, React } from "../../../ui/web/preact.ts";
import type { Commands, NamedFile, Place, Screen, SentFile, Tab, View } from "../../../ui/web/screen.ts";
import type { Input } from "../../../ui/web/wire.ts";
import { collectionMessage, describeRange, FILE_WORDS } from "../../files/view.ts";
import { FilePicker, GamesTable, ReadingFields, readingIn } from "../../files/web/parts.tsx";
import { MY_GAMES } from "../../menu/view/menu.ts";
import { studyScreen } from "../../study/web/screen.tsx";
import type { Collection, FoundGames, GameQuery, ImportOptions } from "../model/collection.ts";
import { queryOf } from "../model/search.ts";
import { gameCells, importSummary } from "../view/report.ts";
import { describeProgress, GAMES_HELP } from "../view/screen.ts";
import { Importer } from "./importer.ts";

const PAGE_GAMES = 50;
const LONGEST_SEARCH = 2000;

/** What is wrong with the search is thrown as a `Failure`. */
function queryFor({ isOnline }: Tab, search: string): GameQuery {
  const query = queryOf(search.slice(0, LONGEST_SEARCH));
  if (typeof query === "string") throw new Failure("usage", query);
  return { ...query, isOnline };
}

function addressOf(path: string, search: string, page = 1): string {
  const query = new URLSearchParams({ ...search && { search }, ...page > 1 && { page: String(page) } });
  return query.size > 0 ? `${path}?${query}` : path;
}

class CollectionScreen implements Screen {
  readonly commands: Commands = {
    search: (input) => this.find(input),
    reading: (input) => this.reading = readingIn(input),
    stop: () => {
      this.importer.stop();
      this.message = { text: FILE_WORDS.stopped, tone: "notable" };
    },
  };
  private readonly importer: Importer;
  private found: FoundGames | undefined;
  private message: Message | undefined;
  private reading: ImportOptions = {};

  constructor(
    private readonly tab: Tab,
    private readonly collection: Collection,
    private search: string,
    private page: number,
  ) {
    this.importer = new Importer(tab, collection, () => this.fetch());
    this.fetch();
  }

  upload(file: NamedFile | SentFile): Promise<void> {
    return this.importer.add({ reading: this.reading, ...file });
  }

  view(): View {
    const { found, search, page, message, importer: { current, report } } = this;
    const total = plural(found?.total ?? 0, "game");
    const rows = found?.games.map((game) => ({
      cells: gameCells(game),
      address: addressOf(`/games/${game.id}`, search),
    })) ?? [];
    const main = (
      <PageLayout
        title={MY_GAMES}
        subtitle={total}
        width="wide"
        actions={<FilePicker label={FILE_WORDS.import} kind="primary" takesMany />}
      >
        <div class="games-report">{this.importCard()}</div>
        <form role="search" data-command="search" data-change="search">
          <input
            type="search"
            name="search"
            value={search}
            maxlength={LONGEST_SEARCH}
            placeholder={FILE_WORDS.searchExample}
            aria-label={FILE_WORDS.search}
            title={GAMES_HELP.note}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
          />
        </form>
        <Status message={current && !search ? undefined : message} />
        {rows.length > 0 && <GamesTable rows={rows} />}
        {found && found.total > PAGE_GAMES && this.pager(found)}
        {this.tab.isOnline && <p class="muted">{FILE_WORDS.hidden}</p>}
      </PageLayout>
    );
    return {
      title: MY_GAMES,
      address: addressOf("/games", search, page),
      regions: { main },
      announcement: current?.name ?? (report && !search ? importSummary(report).counts : message?.text ?? total),
    };
  }

  private find({ fields }: Input): void {
    [this.search, this.page] = [fields?.search?.slice(0, LONGEST_SEARCH) ?? "", 1];
    this.fetch();
  }

  private fetch(): void {
    try {
      const query = queryFor(this.tab, this.search);
      const found = this.collection.search(query, { offset: (this.page - 1) * PAGE_GAMES, limit: PAGE_GAMES });
      const lastPage = Math.max(1, Math.ceil(found.total / PAGE_GAMES));
      if (this.page > lastPage) {
        this.page = lastPage;
        return this.fetch();
      }
      [this.found, this.message] = [found, collectionMessage(found, this.search.trim())];
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      [this.found, this.message] = [undefined, { text: error.message, tone: "error" }];
    }
  }

  private importCard(): JSX.Element | undefined {
    const { current, report } = this.importer;
    if (current) {
      return (
        <section class="card">
          <div class="row games-import">
            <p>
              <strong>{current.name}</strong> <span class="muted">{describeProgress(current.progress)}</span>
            </p>
            <Button command="stop">{FILE_WORDS.stop}</Button>
          </div>
          <progress max={1} value={current.progress.share} aria-label={current.name} />
        </section>
      );
    }
    if (!report) return undefined;
    const { counts, details } = importSummary(report, "web");
    return (
      <section class="card">
        <strong class={details.length > 0 ? "notable" : "good"}>{counts}</strong>
        {details.map((text, index) => <p key={index} class="muted">{text}</p>)}
        {(details.length > 0 || this.reading.overrides) && <ReadingFields reading={this.reading} />}
      </section>
    );
  }

  private pager({ total, games }: FoundGames): JSX.Element {
    const { page, search } = this;
    const link = (page: number, label: string, keys: string): JSX.Element => (
      <LinkButton address={addressOf("/games", search, page)} keys={keys}>{label}</LinkButton>
    );
    return (
      <nav class="games-pager">
        <span>{page > 1 && link(page - 1, FILE_WORDS.previous, ", ArrowLeft")}</span>
        <span class="muted">{describeRange((page - 1) * PAGE_GAMES, games.length, total)}</span>
        <span>{page * PAGE_GAMES < total && link(page + 1, FILE_WORDS.next, ". ArrowRight")}</span>
      </nav>
    );
  }
}

/** With a file, it begins by importing that. */
export async function collectionScreen(tab: Tab, query: URLSearchParams, file?: SentFile): Promise<Screen> {
  const page = Math.max(1, parseInt(query.get("page")?.slice(0, 9) ?? "") || 1);
  const screen = new CollectionScreen(tab, await tab.services.store.collection(), query.get("search") ?? "", page);
  if (file) tab.after(0, () => screen.upload(file));
  return screen;
}

/** The study of a stored game, at the position that was searched for. */
export async function storedGameRoute(tab: Tab, { parts, query }: Place): Promise<Screen | undefined> {
  if (!/^\d{1,15}$/.test(parts.id)) return undefined;
  const [id, collection] = [Number(parts.id), await tab.services.store.collection()];
  const wanted = queryFor(tab, query.get("search") ?? "");
  const [game] = collection.search({ ...wanted, id }, { offset: 0, limit: 1 }).games;
  return game && studyScreen(tab, { to: "study", source: game, at: game.reachedAt, like: wanted.position });
}
