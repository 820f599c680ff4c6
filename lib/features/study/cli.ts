import { basename } from "node:path";
import { Failure } from "../../failure.ts";
import type { Host } from "../../host/host.ts";
import { type Arguments, badUsage, duration, flag, integer, text } from "../../ui/cli/arguments.ts";
import { DISPLAY_OPTIONS, print, program } from "../../ui/cli/command.ts";
import { levelOption, SEARCH_OPTIONS } from "../../ui/cli/limits.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition, withEnginesRules } from "../../ui/cli/position.ts";
import { withStore } from "../../ui/cli/store.ts";
import { table } from "../../ui/document.ts";
import type { StudyDestination } from "../destination.ts";
import { STUDY_SUMMARY } from "../menu/view/menu.ts";
import { UNTITLED } from "./model/naming.ts";
import { QUESTION_MS } from "./model/session.ts";
import { StudyStore } from "./store/studies.ts";
import { studyCells } from "./view/list.ts";

const NO_STUDIES = "There is no saved study.";

const OPTIONS = {
  ...POSITION_OPTIONS,
  fresh: flag("start from FILE as it is, without your earlier changes"),
  list: flag("list the saved studies, the latest first"),
  open: integer("N", "continue the study with the number N", 1, 1e9),
  browse: flag("open that list, to search, rename, delete, drill and export"),
  engine: text("COMMAND", "an outside engine that speaks the Gomocup protocol is the analyst"),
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
        const rows = new StudyStore(store.require("read")).list().map(studyCells);
        print(host, [rows.length > 0 ? table(rows, "rlll") : NO_STUDIES]);
      });
    }
    if (args.browse) return context.visit(args, () => ({ to: "catalog", name: "studies" }));
    return context.visit(args, async (store, outsider) => {
      const opened = args.resume || args.open
        ? resume(args, new StudyStore(store.require("read")))
        : await begin(outsider ? withEnginesRules(args) : args, host);
      return { to: "study", level, ms, threads, isOutside: outsider !== undefined, ...opened };
    }, args.engine);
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
  const wanted = listed.find(({ number }) => number === (args.open ?? number));
  if (!wanted) throw badUsage(`There is no study ${args.open}. See: fives gomoku study --list`);
  const kept = studies.find(wanted.id, UNTITLED);
  if (!kept) throw new Failure("outside", "That study cannot be opened.");
  return { source: kept };
}
