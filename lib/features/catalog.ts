import { Failure } from "../failure.ts";
import { type Command, type Offer, offersOf } from "../session/command.ts";
import type { Help, Message } from "../session/message.ts";
import { Session } from "../session/session.ts";
import type { Watch } from "../session/timers.ts";
import { formatPercent, listed, plural } from "../text.ts";
import type { Thumbnail } from "../ui/board.ts";
import type { Block } from "../ui/document.ts";
import type { ImportRequest } from "./collection/model/collection.ts";
import { type BinCount, binCount, emptyBin } from "./collection/store/bin.ts";
import { Controller, type Port } from "./controller.ts";
import type { CatalogDestination } from "./destination.ts";
import type { Ledger } from "./game_store.ts";

/** A list to search and to act on: of games, of studies, of a report's figures. Each front end has one screen for all. */

export interface CatalogRow {
  /** Line mode takes it as the row's number. */
  readonly id: string;
  readonly cells: readonly string[];
  /** A heading for it and for the rows that follow with the same one. */
  readonly group?: string;
  /** From 0 to 1: it is drawn as a bar. */
  readonly share?: number;
  /** Only a browser asks for it. */
  picture?(): Thumbnail | "dice";
}

export interface CatalogView {
  readonly title: string;
  readonly subtitle?: string;
  /** Comes before the rows. */
  readonly summary?: readonly Block[];
  readonly headings?: readonly string[];
  /** An `l` or an `r` for each column. */
  readonly alignments: string;
  readonly count: number;
  readonly message?: Message;
  /** Comes after the rows, where there is room. */
  readonly note?: string;
  rows(offset: number, limit: number): readonly CatalogRow[];
}

export interface CatalogState {
  readonly search: string;
  readonly working: { readonly label: string; readonly share: number; readonly detail: string } | null;
  /** What the last command has to say: the gist, and then any details. */
  readonly outcome: readonly string[];
}

export type CatalogAction = Partial<CatalogState>;

/** Files that the player has chosen. A browser sends them one by one, each when it is asked for. */
export interface Intake {
  readonly count: number;
  requests(signal: AbortSignal): AsyncIterable<ImportRequest> | Iterable<ImportRequest>;
}

export const LONGEST_SEARCH = 2000;
export const STOPPED_IMPORT = "The import was stopped, which does no harm. Run it again to add the rest.";

export function describeBin({ games, studies }: BinCount): string {
  const parts = [...games > 0 ? [plural(games, "game")] : [], ...studies > 0 ? [plural(studies, "study")] : []];
  return listed(parts) || "nothing";
}

export const IMPORT_COMMAND = {
  id: "import",
  label: "Import",
  keys: "i",
  operand: "FILE",
  run: (catalog: Catalog): unknown => catalog.pickFiles(),
};

export const EMPTY_BIN_COMMAND = {
  id: "empty",
  label: "Empty the bin",
  keys: "X",
  group: "all",
  kind: "danger",
  confirm: ({ ledger }: Catalog): string =>
    `Remove ${describeBin(binCount(ledger.database))} for good? That cannot be undone.`,
  run: async (catalog: Catalog): Promise<void> =>
    catalog.tell([`Removed ${describeBin(await catalog.work("Emptying the bin", () => emptyBin(catalog.ledger)))}.`]),
} as const;

// deno-fmt-ignore
const SHARED_COMMANDS: readonly Command<Catalog, CatalogAction>[] = [
  { id: "stop", label: "Stop", keys: "Esc", words: "", help: "", group: "answers", when: ({ state }) => state.working !== null, run: (catalog) => catalog.stop() },
  { id: "open", label: "Open", keys: "Enter", group: "row", run: (catalog) => catalog.choose() },
  { id: "search", label: "Search", keys: "/", operand: "[WORDS]", group: "keys", has: ({ searchHelp }) => searchHelp !== undefined,
    run: (catalog) => catalog.port.ask({ question: `Search (such as ${catalog.searchHelp!.example}):`, text: catalog.state.search, mayBeEmpty: true }, (text) => catalog.find(text)) },
];

export function viewOfRows(view: Omit<CatalogView, "count" | "rows">, rows: readonly CatalogRow[]): CatalogView {
  return { ...view, count: rows.length, rows: (offset, limit) => rows.slice(offset, offset + limit) };
}

export abstract class Catalog extends Controller<CatalogState, CatalogAction> {
  /** Those of the group `row` act on the selected row, and those of `all` on all that the search finds. */
  protected abstract readonly commands: readonly Command<never, CatalogAction>[];
  readonly searchHelp?: { readonly example: string; readonly note: string };
  readonly ledger: Ledger;
  selected: string | undefined;
  /** Each front end has its own way to choose files, and then calls `takeIn`. */
  pickFiles: () => unknown = () => {};
  private listed: CatalogView | undefined;
  private stopper = new AbortController();

  constructor(port: Port, readonly destination: CatalogDestination) {
    const state: CatalogState = {
      search: destination.search?.slice(0, LONGEST_SEARCH) ?? "",
      working: null,
      outcome: [],
    };
    super(
      port,
      new Session<CatalogState, CatalogAction>(state, {
        update: (state, change) => ({ ...state, ...change }),
        taskOf: () => undefined,
      }),
    );
    this.ledger = port.services.store.ledger;
  }

  /** A `Failure` that it throws is shown in place of the rows. */
  protected abstract list(): CatalogView;

  /** Opens the selected row. */
  abstract choose(): unknown;

  takeIn?(intake: Intake): Promise<void>;

  /** Whatever answered the last outcome is out of date. */
  protected forget(): void {}

  /** What it does once it is shown. */
  begin(): unknown {
    const { request } = this.destination;
    return request && this.takeIn?.({ count: 1, requests: () => [request] });
  }

  get view(): CatalogView {
    try {
      return this.listed ??= this.list();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return this.listed = viewOfRows({
        title: "Search",
        alignments: "",
        message: { text: error.message, tone: "error" },
      }, []);
    }
  }

  offers(): Offer[] {
    const { view: { count }, state: { working } } = this;
    const rows = [...SHARED_COMMANDS, ...this.commands as typeof SHARED_COMMANDS].map((row): typeof row => ({
      ...row,
      repeats: true,
      isEnabled: (catalog) =>
        (row.id === "stop" || !working) && (row.group !== "row" || count > 0) && (row.isEnabled?.(catalog) ?? true),
    }));
    return offersOf<CatalogAction, Catalog>(rows, this);
  }

  help(): Omit<Help, "keys"> {
    return { title: `${this.view.title}: keys`, note: this.searchHelp?.note };
  }

  position(): readonly unknown[] {
    return [];
  }

  override select(id: string): boolean {
    this.selected = id;
    return this.view.rows(0, Infinity).some((row) => row.id === id);
  }

  /** A row's number alone opens it. */
  override typed(text: string): unknown {
    return /^\d+$/.test(text) && this.select(text) && (this.choose() ?? true);
  }

  /** A game may have been played or a study changed meanwhile. */
  override cover(isCovered: boolean): void {
    if (!isCovered) this.listed = undefined;
  }

  override close(): void {
    this.stop();
    super.close();
  }

  find(search: string): void {
    this.tell([], { search: search.slice(0, LONGEST_SEARCH).trimStart() });
  }

  /** Says how a command went, and reads the list again. */
  tell(outcome: readonly string[], change?: CatalogAction): void {
    this.listed = undefined;
    this.forget();
    this.dispatch({ outcome, ...change });
  }

  stop(): void {
    this.stopper.abort();
  }

  /** Shows long work, which the player may stop. No other command is taken meanwhile. */
  async work<Result>(label: string, run: (watch: Watch) => Promise<Result>): Promise<Result> {
    const { signal } = this.stopper = new AbortController();
    const onProgress = (share: number, detail: string): void =>
      void this.dispatch({ working: { label, share, detail } });
    this.forget();
    this.dispatch({ working: { label, share: 0, detail: "" }, outcome: [] });
    try {
      return await run({ signal, onProgress });
    } finally {
      this.listed = undefined;
      this.dispatch({ working: null });
    }
  }
}

export type OpenCatalog = (port: Port) => Catalog;

export function describeWork({ label, share, detail }: NonNullable<CatalogState["working"]>): string {
  return `${label}: ${[formatPercent(share), detail].filter(Boolean).join(", ")}`;
}
