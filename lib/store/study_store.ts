import { createHash } from "node:crypto";
import { Failure } from "../failure.ts";
import { RULE_SET_NAMES } from "../gomoku/rules/rule_sets.ts";
import type { GameTree } from "../gomoku/tree.ts";
import type { Folder } from "../host/host.ts";
import type { Edit } from "../play/gomoku/study_edits.ts";
import type { KeptStudy, ListedStudy } from "../play/gomoku/study_session.ts";
import type { Services } from "../play/services.ts";
import { type Fields, parseVersioned, SAVE_VERSION } from "../records/json_fields.ts";
import { malformed } from "../records/record.ts";
import { printable } from "../text.ts";
import { editsFields, parseEdits, parsePlace, placeFields } from "./study_journal.ts";
import { formatTree, parseTree } from "./study_tree.ts";

/** A card for each study: what the menu lists, and where it was left. */
const CARDS = "studies";
/** The tree that a study began with, named by its digest and written once. */
const TREES = "study-trees";
/** The trees that were last given an address, edited or not. */
const ADDRESSED = "study-addresses";
const MOST_ADDRESSED = 100;
/** Each visit writes its edits to files of its own, so that two running copies lose nothing. */
const EDITS_PER_FILE = 50;

function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 24);
}

function jsonOf(fields: object): string {
  return `${JSON.stringify({ version: SAVE_VERSION, ...fields })}\n`;
}

function uniqueName(): string {
  return crypto.randomUUID().slice(0, 8);
}

function idOf(tree: GameTree, text: string, isFresh: boolean): string {
  const isEmpty = tree.root.children.length + tree.start.setup.length === 0 && !tree.root.comment;
  return digestOf(text) + (isFresh || isEmpty ? `-${uniqueName()}` : "");
}

function checkedTree(id: string, text: string): GameTree {
  if (!id.startsWith(digestOf(text))) throw malformed("The study's moves are missing or damaged.");
  return parseTree(text);
}

/** The stored studies. Trouble with the disk goes to the store's `warn` once, and the study goes on. */
export class StudyStore {
  private folder: Folder | undefined;
  private readonly told = new Set<string>();

  constructor(private readonly services: Pick<Services, "host" | "store">) {}

  /** The latest first. */
  list(): ListedStudy[] {
    return this.namesIn(CARDS).flatMap((name) =>
      this.read(name, (card) => {
        const board = card.object("settings");
        const [rows, columns, win] = ["rows", "columns", "win"].map((name) => board.integer(name));
        const settings = { rows, columns, win, rules: board.choice("rules", RULE_SET_NAMES) };
        return {
          id: name.slice(CARDS.length + 1, -".json".length),
          title: card.text("title"),
          settings,
          date: card.text("date"),
          ...card.flag("isOfflineOnly") && { isOfflineOnly: true },
        };
      }) ?? []
    );
  }

  /** The study of a tree, with whatever was done to the same tree before. An empty board always starts a new one. */
  open(tree: GameTree, title: string, isFresh = false): KeptStudy {
    const text = formatTree(tree);
    return this.kept(idOf(tree, text, isFresh), tree, title, text);
  }

  /** As `open`, but `find` will open it again by its id, even in a later run and though it is never edited. */
  openAddressed(tree: GameTree, title: string): KeptStudy {
    const text = formatTree(tree);
    const id = idOf(tree, text, false);
    this.guarded("The study is not being saved.", (folder) => {
      folder.write(`${ADDRESSED}/${id}.json`, jsonOf({ title, tree: text }));
      for (const name of this.namesIn(ADDRESSED).slice(MOST_ADDRESSED)) folder.remove(name);
    });
    return this.kept(id, tree, title, text);
  }

  /** A stored study, or one of those that were last given an address. */
  find(id: string): KeptStudy | undefined {
    if (!/^[0-9a-f]{24}(-[0-9a-f]{8})?$/.test(id)) return undefined;
    const title = this.read(`${CARDS}/${id}.json`, (card) => card.text("title"));
    if (title !== undefined) return this.reopen({ id, title });
    return this.read(`${ADDRESSED}/${id}.json`, (fields) => {
      const text = fields.text("tree");
      return this.kept(id, checkedTree(id, text), fields.text("title"), text);
    });
  }

  reopen({ id, title }: Pick<ListedStudy, "id" | "title">): KeptStudy | undefined {
    const [digest] = id.split("-");
    const name = `${TREES}/${digest}.json`;
    const tree = this.guarded(`Left ${name} alone.`, (folder) => checkedTree(id, folder.read(name) ?? ""));
    return tree && this.kept(id, tree, title);
  }

  private kept(id: string, tree: GameTree, title: string, unwrittenTree?: string): KeptStudy {
    const [card, journal] = [`${CARDS}/${id}.json`, `study-${id}`];
    const files = this.namesIn(journal).sort();
    const earlier = files.flatMap((name) => this.read(name, (file) => parseEdits(file.list("edits"))) ?? []);
    const known = this.read(card, (fields) => ({
      date: fields.text("date"),
      place: fields.has("place") ? parsePlace(fields.object("place")) : undefined,
    }));
    // Visits sort by their number, whatever the clock says.
    const number = (parseInt(files.at(-1)?.slice(journal.length + 1) ?? "") || 0) + 1;
    const visit = `${journal}/${String(number).padStart(6, "0")}-${uniqueName()}`;
    let date = known?.date;
    let written: readonly Edit[] = [];
    let isBegun = false;
    const cardText = (place?: object): string =>
      jsonOf({ title, settings: tree.start.settings, date, place, isOfflineOnly: tree.header.isOfflineOnly });
    const writing = (work: (folder: Folder) => void): void => this.guarded("The study is not being saved.", work);
    return {
      id,
      tree,
      title,
      edits: earlier,
      place: known?.place,
      save: (edits) =>
        writing((folder) => {
          if (!isBegun) {
            if (unwrittenTree) folder.write(`${TREES}/${id.split("-")[0]}.json`, unwrittenTree);
            // Without a place, a study whose program was killed opens at its last edit.
            date = new Date().toISOString().slice(0, 10);
            folder.write(card, cardText());
            [isBegun, unwrittenTree] = [true, undefined];
          }
          for (let first = 0; first < Math.max(edits.length, written.length); first += EDITS_PER_FILE) {
            const [part, old] = [edits, written].map((all) => all.slice(first, first + EDITS_PER_FILE));
            const name = `${visit}-${String(first).padStart(8, "0")}.json`;
            if (part.length === 0) folder.remove(name);
            else if (part.at(-1) !== old.at(-1)) folder.write(name, jsonOf({ edits: editsFields(part) }));
          }
          written = edits;
        }),
      close: (place) => {
        if (earlier.length + written.length > 0) writing((folder) => folder.write(card, cardText(placeFields(place))));
        else if (isBegun && this.namesIn(journal).length === 0) writing((folder) => folder.remove(card));
      },
    };
  }

  private namesIn(subfolder: string): string[] {
    const names = this.guarded("The study is not being saved.", (folder) => folder.list(subfolder));
    return names?.filter((name) => name.endsWith(".json")) ?? [];
  }

  private read<Result>(name: string, parse: (fields: Fields) => Result): Result | undefined {
    const path = this.guarded("The study is not being saved.", (folder) => folder.path);
    if (path === undefined) return undefined;
    return this.guarded(`Left ${path}/${name} alone.`, (folder) => {
      const text = folder.read(name);
      return text === undefined ? undefined : parse(parseVersioned(text));
    });
  }

  private guarded<Result>(trouble: string, work: (folder: Folder) => Result): Result | undefined {
    try {
      return work(this.folder ??= this.services.host.openFolder());
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (!this.told.has(trouble)) this.services.store.warn(printable(`${trouble} ${error.message}`));
      this.told.add(trouble);
    }
  }
}
