import { Failure } from "../../failure.ts";
import { RULE_SET_NAMES } from "../../gomoku/rules/rule_sets.ts";
import type { Host } from "../../host/host.ts";
import type { Import, ImportReport } from "../../play/collection.ts";
import { checkedCharset } from "../../play/gomoku/file_choice.ts";
import { describeMisread, importSummary } from "../../present/gomoku/collection.ts";
import { plural } from "../../text.ts";
import { badUsage } from "../arguments.ts";
import { type Command, JSON_OPTION, print, printJson } from "../command.ts";
import { openStore } from "../front_end.ts";
import { Progress } from "../progress.ts";

function finish(steps: Import, host: Host): ImportReport {
  const progress = new Progress(host);
  try {
    for (let step = steps.next();; step = steps.next()) {
      if (step.done) return step.value;
      progress.show(step.value.share, plural(step.value.games, "game"));
    }
  } finally {
    progress.clear();
  }
}

export const importCommand: Command = {
  name: "gomoku games import",
  summary: "add records, folders of them or a renju.net database to your games",
  operands: "FILE|FOLDER...",
  details: "A bad file or game is listed and skipped, and a game that is there already is not added again.",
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
    const collection = await openStore(context).openCollection();
    const report = finish(collection.import(host, paths, { overrides, encoding }), host);
    const { misread, ...promised } = report;
    if (args.has("json")) {
      for (const note of describeMisread(misread)) host.err(`${note}\n`);
      printJson(host, promised);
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
