import { describeStorePlace, scoresPage } from "../present/scores.ts";
import { scoresOf } from "../store/scores.ts";
import { type Command, print } from "./command.ts";
import { openStore } from "./front_end.ts";

export const scoresCommand: Command = {
  name: "scores",
  summary: "show your record against each level, and your high scores",
  options: {},
  run(args, context) {
    args.forbidPositionals();
    const { path } = context.host.openFolder();
    print(context.host, [...scoresPage(scoresOf(openStore(context))).blocks, "", describeStorePlace(path)]);
  },
};
