import { type Help, type Message, ROW_HELP } from "../../session/message.ts";
import { quoted } from "../../text.ts";
import { layOut } from "../../ui/line/layout.ts";
import { App } from "../../ui/terminal/app.ts";
import { ControlScreen } from "../../ui/terminal/control_screen.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { withPasted } from "../../ui/terminal/prompt.ts";
import { STYLES } from "../../ui/terminal/style.ts";
import { type Cells, Table } from "../../ui/terminal/table.ts";
import { drawBar, footerHeight } from "../../ui/terminal/widgets.ts";
import { Catalog, describeWork, type OpenCatalog } from "../catalog.ts";
import type { ImportRequest } from "../collection/model/collection.ts";
import { FilesScreen } from "../files/terminal/files.ts";

/** So many rows of the table stay in view, however long the summary is. */
const LEAST_ROWS = 7;
const BAR_WIDTH = 12;
const LEAST_COLUMNS_FOR_BARS = 100;

export class CatalogScreen extends ControlScreen<Catalog> {
  private readonly table = new Table();
  private search: string;

  constructor(app: App, open: OpenCatalog) {
    super(app, open);
    const { controller: catalog } = this;
    this.search = catalog.state.search;
    const onPick = (
      request: ImportRequest,
    ): void => (app.back(), app.follow(catalog.takeIn!({ count: 1, requests: () => [request] })));
    catalog.pickFiles = () => app.push(() => new FilesScreen(app, onPick));
    catalog.session.onChange(({ outcome }, before) => {
      if (outcome !== before.outcome && outcome.length > 1) this.show({ title: outcome[0], blocks: outcome.slice(1) });
    });
    app.after(0, () => app.follow(catalog.begin()));
  }

  override help(): Help {
    const help = super.help();
    return { ...help, keys: [...ROW_HELP, ...help.keys] };
  }

  override key(key: string): boolean {
    const { controller: catalog, table, asker: { prompt } } = this;
    if (!prompt && table.key(key, catalog.view.count)) return true;
    // A question is about the row that it was asked of.
    if (!prompt) catalog.selected = catalog.view.rows(table.selected, 1)[0]?.id;
    if (super.key(key)) return true;
    const endsSearch = key === "escape" && catalog.state.search !== (catalog.destination.search ?? "");
    if (endsSearch) catalog.find(catalog.destination.search ?? "");
    return endsSearch;
  }

  paste(text: string): void {
    this.asker.prompt &&= withPasted(this.asker.prompt, text);
  }

  wheel(_: number, down: number): void {
    this.table.wheel(down, this.controller.view.count);
  }

  draw(frame: Frame): void {
    const { controller: catalog, table } = this;
    const { view, state: { search, working, outcome } } = catalog;
    if (search !== this.search) [this.search, table.selected] = [search, 0];
    const summary = layOut(view.summary ?? []).slice(0, Math.max(0, frame.rows - footerHeight(frame) - LEAST_ROWS - 3));
    summary.forEach((line, index) => frame.text(2, 1 + index, line, STYLES.text, frame.columns - 3));
    const title = [search ? `${view.title}, ${quoted(search)}` : view.title, view.subtitle].filter(Boolean).join(": ");
    const hasGroups = view.rows(0, 1)[0]?.group !== undefined;
    const rows = (offset: number, limit: number): Cells[] => {
      const page = view.rows(offset, limit);
      catalog.selected = page[table.selected - offset]?.id;
      return page.map(({ group, cells, share }, index) =>
        !hasGroups ? cells : [
          group === page[index - 1]?.group ? "" : group!,
          ...cells,
          share === undefined || frame.columns < LEAST_COLUMNS_FOR_BARS
            ? ""
            : "#".repeat(Math.round(BAR_WIDTH * share)),
        ]
      );
    };
    const alignments = hasGroups ? `l${view.alignments}l` : view.alignments;
    table.draw(frame, { ...view, title, alignments, rows }, summary.length, () => this.key("enter"));
    const said: Message | undefined = outcome.length > 0 ? { text: outcome[0], tone: "notable" } : view.message;
    this.drawFooter(frame, working ? { text: describeWork(working) } : said);
    if (working) drawBar(frame, { x: 1, y: frame.rows - 2, width: frame.columns - 2 }, working.share);
  }
}
