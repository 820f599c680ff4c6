import { Failure } from "../../../failure.ts";
import { treeAt } from "../../../gomoku/cursor.ts";
import type { GameTree } from "../../../gomoku/tree.ts";
import type { Command } from "../../../session/command.ts";
import { remembering } from "../../../session/form.ts";
import { listed, plural } from "../../../text.ts";
import { Catalog, type CatalogAction, type CatalogView, EMPTY_BIN_COMMAND } from "../../catalog.ts";
import { nameKey, nameWords } from "../../collection/model/names.ts";
import { setDeleted } from "../../collection/store/bin.ts";
import { recordFile } from "../../controller.ts";
import { STUDY_TITLE } from "../../menu/view/menu.ts";
import { chaptersAfter, journalOf } from "../model/journal.ts";
import { UNTITLED } from "../model/naming.ts";
import type { KeptStudy, ListedStudy } from "../model/session.ts";
import { StudyStore } from "../store/studies.ts";
import { ABOUT_STUDIES, STUDY_FORM, STUDY_HEADINGS, studyCells } from "../view/list.ts";
import { drillStudy } from "./board.ts";

/** What can be asked of the list of studies. */

const IN_BIN = "is:deleted";

const isInBin = ({ state }: StudiesCatalog): boolean => state.search.includes(IN_BIN);
const isLive = (list: StudiesCatalog): boolean => !isInBin(list);

// deno-fmt-ignore
const STUDIES_COMMANDS: readonly Command<StudiesCatalog, CatalogAction>[] = [
  { id: "undo", label: "Bring back", keys: "u", help: "undo the last delete", group: "answers", when: ({ deleted }) => deleted.length > 0,
    run: (list) => list.bin(list.deleted, false) },
  { id: "new", label: STUDY_FORM.title, keys: "n", operand: "[RULES]", kind: "primary", run: (list) => list.startNew() },
  { id: "bin", label: (list) => isInBin(list) ? "Studies" : "The bin", keys: "f", help: "the deleted studies", run: (list) => list.find(isInBin(list) ? "" : IN_BIN) },
  { id: "rename", label: "Rename", keys: "e", operand: "NAME", group: "row", run: (list) => list.rename() },
  { id: "drill", label: "Drill", keys: "d", operand: "COLOR", help: "drill it as a repertoire", group: "row", run: ({ port, study }) => drillStudy(port, study.id) },
  { id: "export", label: "Export", keys: "w", operand: "FILE", help: "write it with all its chapters", group: "row",
    run: (list) => list.port.save(recordFile(treesOf(list.kept), list.study.title)) },
  { id: "delete", label: "Delete", keys: "x", group: "row", kind: "danger", when: isLive, run: (list) => list.bin([list.study.number], true) },
  { id: "restore", label: "Restore", keys: "u", group: "row", when: isInBin, run: (list) => list.bin([list.study.number], false) },
  { ...EMPTY_BIN_COMMAND, when: isInBin },
];

function treesOf(kept: KeptStudy): GameTree[] {
  return Array.from(chaptersAfter(journalOf(kept.read())).chapters.values(), treeAt);
}

export class StudiesCatalog extends Catalog {
  protected readonly commands = STUDIES_COMMANDS;
  override readonly searchHelp = {
    example: "kagetsu renju",
    note: "A search looks at each study's name, board and date.",
  };
  deleted: readonly number[] = [];
  private readonly store = new StudyStore(this.port.services.store);
  private studies: readonly ListedStudy[] = [];

  get study(): ListedStudy {
    return this.studies.find(({ number }) => `${number}` === this.selected)!;
  }

  get kept(): KeptStudy {
    const kept = this.store.find(this.study.id, UNTITLED);
    if (!kept) throw new Failure("outside", "That study has been removed.");
    return kept;
  }

  /** With nothing to list, the player has come for a new one. */
  override begin(): unknown {
    return this.view.count === 0 && this.state.search === "" && this.port.frontEnd === "terminal" && this.startNew();
  }

  startNew(): unknown {
    const { port } = this;
    return port.fill(remembering(STUDY_FORM, port.services.store), (source) => port.open({ to: "study", source }));
  }

  choose(): unknown {
    return this.port.open({ to: "study", source: this.kept });
  }

  rename(): unknown {
    const { id, title } = this.study;
    return this.port.ask({ question: "Name:", text: title }, (name) => {
      this.store.rename(id, name);
      this.tell([]);
    });
  }

  async bin(numbers: readonly number[], isDeleted: boolean): Promise<void> {
    await setDeleted(this.ledger, "studies", numbers, isDeleted);
    this.tell([
      `${isDeleted ? "Moved" : "Brought"} study ${listed(numbers.map(String))} ${isDeleted ? "to the bin" : "back"}.`,
    ]);
    this.deleted = isDeleted ? numbers : [];
  }

  protected override forget(): void {
    this.deleted = [];
  }

  protected list(): CatalogView {
    const words = nameWords(this.state.search.replace(IN_BIN, ""));
    const all = this.store.list({ isOnline: this.port.services.isOnline, isDeleted: isInBin(this) });
    const isFound = (study: ListedStudy): boolean =>
      words.every((word) => nameKey(studyCells(study).join(" ")).includes(word));
    const studies = this.studies = words.length > 0 ? all.filter(isFound) : all;
    const lack = words.length > 0 ? "No study matches." : isInBin(this) ? "No study is in the bin." : ABOUT_STUDIES;
    return {
      title: isInBin(this) ? "The bin" : STUDY_TITLE,
      subtitle: plural(studies.length, "study"),
      headings: STUDY_HEADINGS,
      alignments: "rlll",
      count: studies.length,
      message: studies.length === 0 ? { text: lack } : undefined,
      rows: (offset, limit) =>
        studies.slice(offset, offset + limit).map((study) => ({ id: `${study.number}`, cells: studyCells(study) })),
    };
  }
}
