import { Failure } from "../../../failure.ts";
import { plural } from "../../../text.ts";
import { type Arguments, badUsage, text } from "../../../ui/cli/arguments.ts";
import { JSON_OPTION, print, printJson, program } from "../../../ui/cli/command.ts";
import { rulesOption } from "../../../ui/cli/position.ts";
import { Progress } from "../../../ui/cli/progress.ts";
import { withStore } from "../../../ui/cli/store.ts";
import { describeNote } from "../../../ui/notes.ts";
import { checkedCharset } from "../../files/model.ts";
import type { ImportProgress, ImportRequest } from "../model/collection.ts";
import { importGames } from "../store/import.ts";
import { importNotes, importSummary } from "../view/report.ts";

export const READING_OPTIONS = {
  rules: rulesOption("the rules of these games, whatever their records say"),
  encoding: text("NAME", "the charset of files that declare none, such as gbk"),
};

export async function readImportRequest(
  { positionals: paths, rules, encoding }: Arguments<typeof READING_OPTIONS>,
): Promise<ImportRequest> {
  if (paths.length === 0) throw badUsage("Name a FILE or FOLDER to import, or - for standard input.");
  return { paths, overrides: { rules }, encoding: encoding === undefined ? undefined : await checkedCharset(encoding) };
}

export const importCommand = program({
  summary: "add records, folders of them or a renju.net database to your games",
  operands: "FILE|FOLDER...",
  details:
    "A bad file or game is listed and skipped. A game that is there already only gains the notes of its new copy.",
  options: { ...READING_OPTIONS, ...JSON_OPTION },
  async run(args, context) {
    const { host } = context;
    const request = await readImportRequest(args);
    const progress = new Progress(host);
    const onProgress = ({ share, games }: ImportProgress): void => progress.show(share, plural(games, "game"));
    // Nothing else is waiting, so no Worker is needed.
    const report = await withStore(
      host,
      (store) =>
        importGames(store.require("write").ledger, host, request, { onProgress })
          .finally(() => progress.clear()),
    );
    const { imported, duplicates, annotated, corrected } = report;
    const skipped = report.skipped.map(({ file, reason }) => ({ file, reason: describeNote(reason) }));
    if (args.json) {
      for (const note of importNotes(report)) host.err(`${note}\n`);
      printJson(host, { imported, duplicates, annotated, corrected, skipped, import: report.number ?? null });
    } else {
      const { counts, details } = importSummary(report);
      const undo = report.number ? [`To take it back: fives gomoku games delete --import ${report.number}`] : [];
      print(host, [...details, ...undo, counts]);
    }
    const isMissing = (path: string): boolean =>
      report.skipped.some(({ file }) => file === path) && !host.hasFile(path);
    if (report.imported + report.duplicates === 0 && request.paths.every(isMissing)) {
      throw new Failure("outside", "Nothing could be read. Check the path.");
    }
  },
});
