import { formatMove } from "../../../gomoku/coordinates.ts";
import { createGame } from "../../../gomoku/game.ts";
import { fitsSgf } from "../../../records/sgf/letters.ts";
import { writeRecord } from "../../../records/write.ts";
import { quoted } from "../../../text.ts";
import { type Arguments, badUsage, integer, text } from "../../../ui/cli/arguments.ts";
import { JSON_OPTION, print, printJson, program } from "../../../ui/cli/command.ts";
import { movesOption, rulesOption, statedBoard } from "../../../ui/cli/position.ts";
import { withStore } from "../../../ui/cli/store.ts";
import type { Collection, FoundGames, GameQuery } from "../model/collection.ts";
import { positionAfter } from "../model/search.ts";
import { gamesReport } from "../view/report.ts";

const GAMES_SHOWN = 20;
const MOST_GAMES = 1_000_000_000;

export const FILTER_OPTIONS = {
  moves: movesOption('only games that reach this position, like "h8 i9"; shows what was played next'),
  player: text("NAME", "only games of this player; part of the name will do"),
  rules: rulesOption("only games under these rules"),
};

function readQuery(args: Arguments<typeof FILTER_OPTIONS>): GameQuery {
  const word = args.positionals.find((word) => !/^[-+]?\d/.test(word));
  if (word !== undefined) throw badUsage(`${quoted(word)} is not a board. Did you mean --player, --moves or import?`);
  const settings = statedBoard(args, args.positionals);
  const query = { player: args.player, settings };
  if (!args.moves) return query;
  const position = positionAfter(args.moves, settings);
  if (typeof position === "string") throw badUsage(position);
  return { ...query, position, isAnyBoard: true };
}

function gamesJson({ total, games, next }: FoundGames): object {
  return {
    total,
    games: games.map(({ settings, uid: _, ...game }) => Object.assign(game, settings)),
    next: next.map(({ move, ...tally }) => ({ move: formatMove(move), ...tally })),
  };
}

function recordText(collection: Collection, id: number): string {
  const tree = collection.load(id);
  if (!tree) throw badUsage(`There is no stored game ${id}. See: fives gomoku games`);
  return writeRecord(tree, fitsSgf(tree.start.settings) ? "sgf" : "json").text;
}

export const gamesCommand = program({
  summary: "search your finished and imported games",
  operands: "[BOARD]",
  details: `--moves finds a position in any order of moves, and under any turn or mirror of the board.
Games of every size and rule set are searched, unless BOARD (such as 15 15) or --rules narrows that.`,
  options: {
    ...FILTER_OPTIONS,
    limit: integer("N", "list so many games; with --json, all unless this is given", 0, MOST_GAMES).or(GAMES_SHOWN),
    offset: integer("N", "leave out the first so many", 0, MOST_GAMES).or(0),
    show: integer("N", "print game number N as SGF, to study, review or keep", 1, MOST_GAMES),
    ...JSON_OPTION,
  },
  run(args, context) {
    const { host } = context;
    const query = readQuery(args);
    const { show: id, offset } = args;
    if (id) args.forbid(["moves", "player", "rules", "limit", "offset", "json"], "with --show");
    const limit = args.json && !args.has("limit") ? MOST_GAMES : args.limit;
    return withStore(context.host, async (store) => {
      const collection = await store.require("read").collection();
      if (id) return host.out(recordText(collection, id));
      const found = collection.search(query, { offset, limit });
      if (!args.json) {
        const isSearch = found.total > 0 || collection.search({}, { offset: 0, limit: 0 }).total > 0;
        return print(host, gamesReport(found, offset, isSearch));
      }
      const firstMoves = { ...query, position: createGame(), isAnyBoard: true };
      const { next } = query.position ? found : collection.search(firstMoves, { offset: 0, limit: 0 });
      printJson(host, gamesJson({ ...found, next }));
    });
  },
});
