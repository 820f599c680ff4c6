/** The files that earlier releases kept in the store's folder. They are only ever read. */
import { Failure } from "../../failure.ts";
import type { Folder, FolderFile } from "../../host/host.ts";
import { type Fields, parseVersioned } from "../../records/save/fields.ts";

export interface OldFile extends FolderFile {
  /** Its name without the folder and the ending. */
  readonly id: string;
}

export class OldFiles {
  constructor(readonly folder: Folder, private readonly tell: (text: string) => void) {}

  /** In the order of their names. */
  in(subfolder: string): OldFile[] {
    const files = this.attempt(subfolder, () => this.folder.list(subfolder)) ?? [];
    return files.filter(({ name }) => name.endsWith(".json"))
      .map(({ name, changed }) => ({ name, changed, id: name.slice(subfolder.length + 1, -".json".length) }));
  }

  /** In the order in which they were written. */
  byAge(subfolder: string): OldFile[] {
    return this.in(subfolder).sort((first, second) => first.changed - second.changed);
  }

  fields<Result>(name: string, parse: (fields: Fields) => Result): Result | undefined {
    return this.attempt(name, () => parse(parseVersioned(this.folder.read(name))));
  }

  /** A file that is damaged, or too new, is named and costs only itself. */
  attempt<Result>(name: string, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.tell(`Left ${this.folder.path}/${name} alone. ${error.message}`);
    }
  }
}
