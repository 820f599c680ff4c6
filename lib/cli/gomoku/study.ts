import { basename } from "node:path";
import { Failure } from "../../failure.ts";
import { DEFAULT_LEVEL, MAX_LEVEL, MIN_LEVEL } from "../../gomoku/advisor.ts";
import { type KeptStudy, QUESTION_MS, type StudyOptions } from "../../play/gomoku/study_session.ts";
import { table } from "../../present/document.ts";
import { describeStudy, UNTITLED } from "../../present/gomoku/study_keys.ts";
import { STUDY_SUMMARY } from "../../present/gomoku/study_links.ts";
import { StudyStore } from "../../store/study_store.ts";
import type { Arguments } from "../arguments.ts";
import { type Command, type Context, print } from "../command.ts";
import { DISPLAY_OPTIONS, runFrontEnd, withStore } from "../front_end.ts";
import { limitOptions, readThreads } from "../search_arguments.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "./position_arguments.ts";

const NO_STUDIES = "There is no saved study.";

type Opened = { kept: KeptStudy } & Pick<StudyOptions, "at" | "notes">;

export const studyCommand: Command = {
  name: "gomoku study",
  summary: `the analysis board: ${STUDY_SUMMARY}`,
  operands: "[BOARD] [FILE]",
  details: `${POSITION_DETAILS}
A study saves itself, and never writes to FILE unasked. The same FILE opens with your changes.`,
  options: {
    ...POSITION_OPTIONS,
    fresh: ["", "start from FILE as it is, without your earlier changes"],
    list: ["", "list the saved studies, the latest first"],
    open: ["N", "continue study N of that list"],
    resume: ["", "continue the latest study"],
    level: ["N", `the bot's strength when you play on, ${MIN_LEVEL} to ${MAX_LEVEL} (default ${DEFAULT_LEVEL})`],
    time: ["TIME", `in line mode, the time for each question (default ${QUESTION_MS / 1000}s)`],
    threads: limitOptions("").threads,
    ...DISPLAY_OPTIONS,
  },
  run(args, context) {
    const { host } = context;
    const chosen = {
      level: args.integer("level", MIN_LEVEL, MAX_LEVEL),
      ms: args.milliseconds("time"),
      threads: readThreads(args),
    };
    if (args.has("list")) {
      return withStore(context, (store) => {
        const studies = new StudyStore(store.require("read")).list().map(describeStudy);
        const rows = studies.map(({ label, note }, index) => [`${index + 1}.`, label, note]);
        print(host, [rows.length > 0 ? table(rows, "rll") : NO_STUDIES]);
      });
    }
    return runFrontEnd(args, context, async (store) => {
      const { kept, ...opened } = args.has("resume") || args.has("open")
        ? resume(args, new StudyStore(store.require("read")))
        : await begin(args, context, new StudyStore(store));
      const options = { ...chosen, ...opened };
      return {
        inLines: async (services) =>
          (await import("../../plain/gomoku/study.ts")).studyInLines(services, kept, options),
        async loadScreen() {
          const { StudyScreen } = await import("../../tui/gomoku/study_screen.ts");
          return (app) => new StudyScreen(app, kept, options);
        },
      };
    });
  },
};

/** Typed moves open at their end, and a file where it was left. */
async function begin(args: Arguments, { host }: Context, studies: StudyStore): Promise<Opened> {
  const { tree, notes } = await readPosition(args, host);
  const path = args.positionals.find((word) => host.hasFile(word));
  const title = path ? basename(path) : args.text("moves") || UNTITLED;
  return {
    kept: studies.open(tree, title, { isFresh: args.has("fresh") }),
    at: args.has("moves") ? Infinity : undefined,
    notes,
  };
}

function resume(args: Arguments, studies: StudyStore): Opened {
  const reason = "with a saved study, which continues as it was left";
  args.forbidPositionals(reason);
  args.forbid([...Object.keys(POSITION_OPTIONS), "fresh"], reason);
  const listed = studies.list();
  if (listed.length === 0) throw new Failure("outside", NO_STUDIES);
  const kept = studies.find(listed[(args.integer("open", 1, listed.length) ?? 1) - 1].id, UNTITLED);
  if (!kept) throw new Failure("outside", "That study cannot be opened.");
  return { kept };
}
