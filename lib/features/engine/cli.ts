import type { BookAccess } from "../../gomocup/database.ts";
import { RULE_SWITCHES } from "../../gomocup/info.ts";
import { Random } from "../../random.ts";
import { Store } from "../../store/store.ts";
import { flag } from "../../ui/cli/arguments.ts";
import { program } from "../../ui/cli/command.ts";
import { seedOption } from "../../ui/cli/limits.ts";
import { type Book, BOOK_FORMATS } from "../book/model/book.ts";

export const engineCommand = program({
  summary: "speak the Gomocup protocol on standard input and output",
  details: `Besides the usual INFO keys it takes win_length 3-15, ${
    RULE_SWITCHES.map((key) => `${key} 0|1`).join(", ")
  } and level 1-8.
It also serves as the engine of Yixin-Board. To be stopped in mid-search, and to ponder, it needs --allow-read.`,
  options: {
    seed: seedOption("repeat the choice of opening moves"),
    "force-utf8": flag("changes nothing, since all text is UTF-8; a fork of Yixin-Board passes it"),
  },
  async run(args, context) {
    const { host, bots } = context;
    const random = new Random(args.seed ?? host.randomSeed());
    const [{ Brain }, { serve }] = await Promise.all([
      import("../../gomocup/brain.ts"),
      import("../../gomocup/server.ts"),
    ]);
    const bot = bots.gomoku({ workers: true });
    let opened: Promise<Store> | undefined;
    const book = async (): Promise<Book> => (await (opened ??= Store.open(host))).book();
    const access: BookAccess = {
      book,
      async import(path, rules) {
        const [known, { describeBookImport }] = await Promise.all([book(), import("../book/view.ts")]);
        return describeBookImport(await known.import(bots, { paths: [path], overrides: { rules } })).join(" ");
      },
      async export(path, start) {
        const [known, { saveFile }] = await Promise.all([book(), import("../../ui/saving.ts")]);
        return saveFile(
          host,
          { name: "book", formats: BOOK_FORMATS, write: (format) => known.export([start], format) },
          path,
          "line",
        );
      },
    };
    try {
      await serve(
        new Brain(bot.advise, random, bot.usesWorkers, access),
        host.lines(),
        (line) => host.out(`${line}\n`),
      );
    } finally {
      bot.close();
      await (await opened)?.close();
    }
  },
});
