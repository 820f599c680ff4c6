import { print, program } from "../../ui/cli/command.ts";
import { withStore } from "../../ui/cli/store.ts";
import { scoresOf } from "./store.ts";
import { describeStorePlace, scoresPage } from "./view.ts";

export const scoresCommand = program({
  summary: "show your record against each level, and your high scores",
  options: {},
  run(_, context) {
    return withStore(context.host, (store) => {
      const { blocks } = scoresPage(scoresOf(store.require("read")));
      print(context.host, [...blocks, "", describeStorePlace(store.ledger.folder.path)]);
    });
  },
});
