import { Failure } from "../../../failure.ts";
import type { Offer } from "../../../session/command.ts";
import { formatNumber } from "../../../text.ts";
import { Blocks } from "../../../ui/web/components/blocks.tsx";
import { LinkButton } from "../../../ui/web/components/controls.tsx";
import { CloseRow, Dialog, HelpButton } from "../../../ui/web/components/dialogs.tsx";
import { Card, PageLayout, Status } from "../../../ui/web/components/layout.tsx";
import { Offers } from "../../../ui/web/components/offers.tsx";
import { type PicturedRow, Rows } from "../../../ui/web/components/rows.tsx";
import { ControlScreen } from "../../../ui/web/control_screen.tsx";
import { type JSX, React } from "../../../ui/web/preact.ts";
import type { Commands, SentFile, Tab, View } from "../../../ui/web/screen.ts";
import type { Input } from "../../../ui/web/wire.ts";
import { Catalog, type CatalogView, describeWork, LONGEST_SEARCH, type OpenCatalog } from "../../catalog.ts";
import type { ImportOptions } from "../../collection/model/collection.ts";
import type { CatalogDestination, CatalogName } from "../../destination.ts";
import { FILE_WORDS } from "../../files/view/page.ts";
import { FilePicker, ReadingFields, readingIn } from "../../files/web/parts.tsx";
import { receiveFile, receiveText } from "../../files/web/receive.ts";
import { Batches } from "./files.ts";

const PAGE_ROWS = 30;

export const CATALOG_PATHS: Readonly<Record<CatalogName, string>> = {
  "games": "/games",
  "studies": "/study",
  "report": "/report",
  "positions": "/report/positions",
  "dice-report": "/report/dice",
  "book": "/book",
  "problems": "/problems",
};

export function addressOfCatalog({ name, search, figure }: CatalogDestination, page = 1): string {
  const query = new URLSearchParams({
    ...search && { search },
    ...figure && { figure },
    ...page > 1 && { page: `${page}` },
  });
  return CATALOG_PATHS[name] + (query.size > 0 ? `?${query}` : "");
}

export class CatalogScreen extends ControlScreen<Catalog> {
  private readonly batches: Batches;
  private reading: ImportOptions;
  private page: number;
  /** The rows are read again only when the list or the page changes. */
  private shown:
    | { readonly view: CatalogView; readonly page: number; readonly rows: readonly PicturedRow[] }
    | undefined;

  constructor(tab: Tab, open: OpenCatalog, query = new URLSearchParams()) {
    super(tab, open);
    const { controller: catalog } = this;
    this.page = Math.max(1, parseInt(query.get("page")?.slice(0, 9) ?? "") || 1);
    this.reading = readingIn({ fields: Object.fromEntries(query) });
    this.batches = new Batches((intake) => catalog.takeIn!(intake), () => this.reading);
    const onRow = (work: () => unknown) => ({ value = "" }: Input): unknown => catalog.select(value) && work();
    Object.assign(
      this.commands,
      {
        reading: (input) => this.reading = readingIn(input),
        find: ({ fields }) => void (!catalog.state.working && (this.page = 1, catalog.find(fields?.search ?? ""))),
        pick: onRow(() => this.request("open")),
        row: onRow(() => this.dialog = { view: () => this.rowDialog() }),
        ...!catalog.takeIn && { paste: ({ value = "" }) => receiveText(tab, value) },
      } satisfies Commands,
    );
    catalog.pickFiles = () => this.dialog = { view: () => <ImportDialog reading={this.reading} /> };
    catalog.session.onChange(({ search }, before) => search !== before.search && (this.page = 1));
    tab.after(0, () => catalog.begin());
  }

  upload(file: SentFile): unknown {
    const { takeIn, state: { working } } = this.controller;
    if (!takeIn) return receiveFile(this.tab, file);
    if (working && !file.batch?.index) {
      throw new Failure("usage", `${describeWork(working)}. Wait for that, or stop it.`);
    }
    this.dialog = undefined;
    return this.batches.add(file);
  }

  protected draw(offers: readonly Offer[]): View {
    const { controller: catalog, controller: { view, searchHelp, state: { search, working, outcome } } } = this;
    const rows = this.rowsOf(view);
    const addressOf = (page: number): string => addressOfCatalog({ ...catalog.destination, search }, page);
    const message = this.said ?? view.message;
    const main = (
      <PageLayout
        title={view.title}
        subtitle={view.subtitle}
        width="wide"
        actions={<Offers offers={offers} group="others" />}
      >
        {(working || outcome.length > 0) && (
          <section class="card catalog-outcome">
            <div class="row">
              <strong class={outcome.length > 1 ? "notable" : undefined}>
                {working ? describeWork(working) : outcome[0]}
              </strong>
              <Offers offers={offers} group="answers" />
            </div>
            {working && <progress max={1} value={working.share} aria-label={working.label} />}
            {outcome.slice(1).map((text, index) => <p key={index} class="muted">{text}</p>)}
            {outcome.length > 1 && catalog.takeIn && !this.dialog && <ReadingFields reading={this.reading} />}
          </section>
        )}
        {searchHelp && (
          <form role="search" data-command="find" data-change="find">
            <input
              {...{ type: "search", name: "search", value: search, maxlength: LONGEST_SEARCH, title: searchHelp.note }}
              {...{ autocomplete: "off", autocapitalize: "off", spellcheck: false }}
              placeholder={`Search, such as ${searchHelp.example}`}
              aria-label="Search"
            />
          </form>
        )}
        <Status message={message} />
        {view.summary && (
          <Card>
            <Blocks blocks={view.summary} />
          </Card>
        )}
        <Offers offers={offers} group="all" kind="quiet" look="buttons" />
        {Array.from(Map.groupBy(rows, ({ group }) => group), ([group, rows]) => (
          <section key={group} class="stack">
            {group && <h2>{group}</h2>}
            <Rows {...view} rows={rows} hasMenu={offers.filter(({ group }) => group === "row").length > 1} />
          </section>
        ))}
        {view.count > rows.length && (
          <nav class="pager" aria-label="Pages">
            <span>
              {this.page > 1 && <LinkButton address={addressOf(this.page - 1)} keys=", ArrowLeft">Previous</LinkButton>}
            </span>
            <span class="muted">{describeRange((this.page - 1) * PAGE_ROWS, rows.length, view.count)}</span>
            <span>
              {this.page * PAGE_ROWS < view.count && (
                <LinkButton address={addressOf(this.page + 1)} keys=". ArrowRight">Next</LinkButton>
              )}
            </span>
          </nav>
        )}
        {view.note && <p class="muted">{view.note}</p>}
        <div class="buttons">
          <HelpButton kind="quiet" />
        </div>
      </PageLayout>
    );
    const announcement = working?.label ?? outcome[0] ?? message?.text ?? view.subtitle;
    return { title: view.title, address: addressOf(this.page), regions: { main }, announcement };
  }

  private rowsOf(view: CatalogView): readonly PicturedRow[] {
    const page = this.page = Math.max(1, Math.min(this.page, Math.ceil(view.count / PAGE_ROWS)));
    if (this.shown?.view === view && this.shown.page === page) return this.shown.rows;
    const some = view.rows((page - 1) * PAGE_ROWS, PAGE_ROWS);
    const rows = (some[0]?.group ? view.rows(0, view.count) : some).map((row) => ({
      ...row,
      picture: row.picture?.(),
    }));
    return (this.shown = { view, page, rows }).rows;
  }

  private rowDialog(): JSX.Element {
    const { controller: catalog, shown } = this;
    const offers = catalog.offers().filter(({ id, isEnabled }) => id !== "open" && isEnabled);
    return (
      <Dialog
        title={shown?.rows.find(({ id }) => id === catalog.selected)?.cells.slice(0, 3).filter(Boolean).join(" · ") ??
          ""}
      >
        <Offers offers={offers} group="row" look="study-grid" />
        <CloseRow />
      </Dialog>
    );
  }
}

function describeRange(offset: number, count: number, total: number): string {
  return `${formatNumber(offset + 1)} to ${formatNumber(offset + count)} of ${formatNumber(total)}`;
}

function ImportDialog({ reading }: { readonly reading: ImportOptions }): JSX.Element {
  return (
    <Dialog title="Import">
      <ReadingFields reading={reading} />
      <div class="file-drop">
        <FilePicker label={FILE_WORDS.files} kind="primary" takes="many" />
        <FilePicker label={FILE_WORDS.folder} takes="folder" />
        <span class="muted">or drop them here</span>
      </div>
      <CloseRow />
    </Dialog>
  );
}
