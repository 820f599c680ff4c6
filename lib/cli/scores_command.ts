import { scoreLines } from "../store/scores.ts";
import { type Command, print } from "./command.ts";
import { openStore } from "./front_end.ts";

export const scoresCommand: Command = {
  name: "scores",
  summary: "show your record against each level, and your high scores",
  options: {},
  run(args, context) {
    args.forbidPositionals();
    const { path } = context.host.openFolder();
    print(context.host, [...scoreLines(openStore(context)), "", `Games are kept in ${path}`]);
  },
};
