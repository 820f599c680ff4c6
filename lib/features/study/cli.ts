import { basename } from "node:path";
import { Failure } from "../../failure.ts";
import type { Host } from "../../host/host.ts";
import { type Arguments, duration, flag, integer, parseInteger } from "../../ui/cli/arguments.ts";
import { DISPLAY_OPTIONS, print, program } from "../../ui/cli/command.ts";
import { levelOption, SEARCH_OPTIONS } from "../../ui/cli/limits.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "../../ui/cli/position.ts";
import { withStore } from "../../ui/cli/store.ts";
import { table } from "../../ui/document.ts";
import type { StudyDestination } from "../destination.ts";
import { STUDY_SUMMARY } from "../menu/view/menu.ts";
import { QUESTION_MS, UNTITLED } from "./model/session.ts";
import { StudyStore } from "./store/studies.ts";
import { describeStudy } from "./view/list.ts";

const NO_STUDIES = "There is no saved study.";

const OPTIONS = {
  ...POSITION_OPTIONS,
  fresh: flag("start from FILE as it is, without your earlier changes"),
  list: flag("list the saved studies, the latest first"),
  open: integer("N", "continue study N of that list", 1, 1e9),
  resume: flag("continue the latest study"),
  level: levelOption("the bot's strength when you play on"),
  time: duration("in line mode, the time for each question").or(`${QUESTION_MS / 1000}s`),
  threads: SEARCH_OPTIONS.threads,
  ...DISPLAY_OPTIONS,
};

type Given = Arguments<typeof OPTIONS>;
type Opened = Omit<StudyDestination, "to">;

export const studyCommand = program({
  summary: `the analysis board: ${STUDY_SUMMARY}`,
  operands: "[BOARD] [FILE]",
  details: `${POSITION_DETAILS}
A study saves itself, and never writes to FILE unasked. The same FILE opens with your changes.`,
  options: OPTIONS,
  run(args, context) {
    const [{ host }, { level, time: ms, threads }] = [context, args];
    if (args.list) {
      return withStore(context.host, (store) => {
        const studies = new StudyStore(store.require("read")).list().map(describeStudy);
        const rows = studies.map(({ label, note }, index) => [`${index + 1}.`, label, note]);
        print(host, [rows.length > 0 ? table(rows, "rll") : NO_STUDIES]);
      });
    }
    return context.visit(args, async (store) => {
      const opened = args.resume || args.open
        ? resume(args, new StudyStore(store.require("read")))
        : await begin(args, host);
      return { to: "study", level, ms, threads, ...opened };
    });
  },
});

/** Typed moves open at their end, and a file where it was left. */
async function begin(args: Given, host: Host): Promise<Opened> {
  const { tree, notes } = await readPosition(args, host);
  const path = args.positionals.find((word) => host.hasFile(word));
  const title = path ? basename(path) : args.typed("moves") || UNTITLED;
  return { source: tree, title, isFresh: args.fresh, at: args.moves && Infinity, notes };
}

function resume(args: Given, studies: StudyStore): Opened {
  const reason = "with a saved study, which continues as it was left";
  args.forbidPositionals(reason);
  args.forbid([...Object.keys(POSITION_OPTIONS), "fresh"], reason);
  const listed = studies.list();
  if (listed.length === 0) throw new Failure("outside", NO_STUDIES);
  const kept = studies.find(listed[parseInteger("--open", args.open ?? 1, 1, listed.length) - 1].id, UNTITLED);
  if (!kept) throw new Failure("outside", "That study cannot be opened.");
  return { source: kept };
}
