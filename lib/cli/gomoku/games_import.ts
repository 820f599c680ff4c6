import { Failure } from "../../failure.ts";
import { RULE_SET_NAMES } from "../../gomoku/rules/rule_sets.ts";
import type { ImportProgress } from "../../play/collection.ts";
import { checkedCharset } from "../../play/gomoku/file_choice.ts";
import { importNotes, importSummary } from "../../present/gomoku/collection.ts";
import { importGames } from "../../store/collection/import.ts";
import { plural } from "../../text.ts";
import { badUsage } from "../arguments.ts";
import { type Command, JSON_OPTION, print, printJson } from "../command.ts";
import { withStore } from "../front_end.ts";
import { Progress } from "../progress.ts";

export const importCommand: Command = {
  name: "gomoku games import",
  summary: "add records, folders of them or a renju.net database to your games",
  operands: "FILE|FOLDER...",
  details:
    "A bad file or game is listed and skipped. A game that is there already only gains the notes of its new copy.",
  options: {
    rules: ["NAME", "the rules of these games, whatever their records say"],
    encoding: ["NAME", "the charset of files that declare none, such as gbk"],
    ...JSON_OPTION,
  },
  async run(args, context) {
    const { host } = context;
    const paths = args.positionals;
    if (paths.length === 0) throw badUsage("Name a FILE or FOLDER to import, or - for standard input.");
    const overrides = { rules: args.choice("rules", RULE_SET_NAMES) };
    const encoding = args.has("encoding") ? await checkedCharset(args.text("encoding")!) : undefined;
    const progress = new Progress(host);
    const onProgress = ({ share, games }: ImportProgress): void => progress.show(share, plural(games, "game"));
    // Nothing else is waiting, so no Worker is needed.
    const report = await withStore(
      context,
      (store) =>
        importGames(store.require("write").ledger, host, { paths, overrides, encoding }, { onProgress })
          .finally(() => progress.clear()),
    );
    const { imported, duplicates, annotated, corrected, skipped } = report;
    if (args.has("json")) {
      for (const note of importNotes(report)) host.err(`${note}\n`);
      printJson(host, { imported, duplicates, annotated, corrected, skipped });
    } else {
      const { counts, details } = importSummary(report);
      print(host, [...details, counts]);
    }
    const isMissing = (path: string): boolean =>
      report.skipped.some(({ file }) => file === path) && !host.hasFile(path);
    if (report.imported + report.duplicates === 0 && paths.every(isMissing)) {
      throw new Failure("outside", "Nothing could be read. Check the path.");
    }
  },
};
