import { describeStorePlace, scoresPage } from "../present/scores.ts";
import { scoresOf } from "../store/scores.ts";
import { type Command, print } from "./command.ts";
import { withStore } from "./front_end.ts";

export const scoresCommand: Command = {
  name: "scores",
  summary: "show your record against each level, and your high scores",
  options: {},
  run(args, context) {
    args.forbidPositionals();
    return withStore(context, (store) => {
      const { blocks } = scoresPage(scoresOf(store.require("read")));
      print(context.host, [...blocks, "", describeStorePlace(store.ledger.folder.path)]);
    });
  },
};
