import { describeMisreading, formatNumber } from "../../text.ts";
import { type Block, table } from "../../ui/document.ts";
import { Conversation } from "../../ui/line/conversation.ts";
import { Dialogue } from "../../ui/line/dialogue.ts";
import { unquoted } from "../../ui/saving.ts";
import type { CatalogState, CatalogView, OpenCatalog } from "../catalog.ts";
import type { Destination } from "../destination.ts";

const PAGE_ROWS = 20;

/** A report is shown whole. */
export function catalogBlocks(
  { title, subtitle, summary = [], headings, alignments, count, message, rows }: CatalogView,
  offset = 0,
): Block[] {
  const page = rows(offset, rows(0, 1)[0]?.group ? count : PAGE_ROWS);
  const tables = [...Map.groupBy(page, ({ group }) => group)].flatMap(([group, rows]): Block[] =>
    group
      ? ["", group, table(rows.map(({ id, cells }) => [`${id}.`, ...cells]), `r${alignments}`)]
      : [table([...headings ? [headings] : [], ...rows.map(({ cells }) => cells)], alignments)]
  );
  const rest = count - offset - page.length;
  return [
    [title, subtitle].filter(Boolean).join(": "),
    ...summary,
    ...message ? [message.text] : [],
    ...tables,
    ...rest > 0 ? [`Type more for the next of ${formatNumber(rest)}.`] : [],
  ];
}

export function catalogInLines(dialogue: Dialogue, open: OpenCatalog): Promise<Destination | undefined> {
  const conversation = new Conversation<CatalogState>(dialogue);
  const catalog = open(conversation);
  let [offset, hasBegun] = [0, false];
  catalog.pickFiles = () =>
    conversation.ask(
      { question: "", text: "" },
      (path) => path !== "" && catalog.takeIn!({ count: 1, requests: () => [{ paths: [unquoted(path)] }] }),
    );
  const typed = catalog.typed.bind(catalog);
  catalog.typed = (text) => {
    if (text !== "more" && text !== "list") return typed(text);
    offset = text === "more" && offset + PAGE_ROWS < catalog.view.count ? offset + PAGE_ROWS : 0;
    return dialogue.say(catalogBlocks(catalog.view, offset)), true;
  };
  return conversation.run(catalog, {
    introduce: () => [],
    async between() {
      if (!hasBegun) await catalog.begin(), dialogue.say(catalogBlocks(catalog.view));
      hasBegun = true;
    },
    narrate: ({ search, outcome, working }, before) => [
      ...working && !before.working ? [`${working.label}...`] : [],
      ...search === before.search ? [] : catalogBlocks(catalog.view, offset = 0),
      ...outcome === before.outcome ? [] : outcome,
    ],
    prompt: () => catalog.view.title,
    typing: [["list, more", "print the list, or its next page"]],
    describeMisreading: (line) =>
      `${describeMisreading(line, "a row's number or a command")} Type help for the commands.`,
  });
}
