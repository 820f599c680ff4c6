import { formatMove } from "../../gomoku/coordinates.ts";
import { RULE_SET_NAMES } from "../../gomoku/rules/rule_sets.ts";
import { createGame } from "../../gomoku/game.ts";
import { describeNotAPoint } from "../../gomoku/wording.ts";
import type { Collection, FoundGames, GameQuery } from "../../play/collection.ts";
import { positionAfter } from "../../play/gomoku/game_search.ts";
import { gamesReport } from "../../present/gomoku/collection.ts";
import { parseMoves } from "../../records/move_list.ts";
import { fitsSgf } from "../../records/sgf_letters.ts";
import { writeRecord } from "../../records/write.ts";
import { listed, quoted } from "../../text.ts";
import { type Arguments, badUsage } from "../arguments.ts";
import { type Command, JSON_OPTION, print, printJson } from "../command.ts";
import { withStore } from "../front_end.ts";
import { statedBoard } from "./position_arguments.ts";

const GAMES_SHOWN = 20;
const MOST_GAMES = 1_000_000_000;

function readQuery(args: Arguments): GameQuery {
  const word = args.positionals.find((word) => !/^[-+]?\d/.test(word));
  if (word !== undefined) throw badUsage(`${quoted(word)} is not a board. Did you mean --player, --moves or import?`);
  const settings = statedBoard(args, args.positionals);
  const query = { player: args.text("player"), settings };
  if (!args.has("moves")) return query;
  const moves = parseMoves(args.text("moves")!);
  if (typeof moves === "string") throw badUsage(`In --moves, ${describeNotAPoint(moves)}`);
  const position = positionAfter(moves, settings);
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

export const gamesCommand: Command = {
  name: "gomoku games",
  summary: "search your finished and imported games",
  operands: "[BOARD]",
  details: `--moves finds a position in any order of moves, and under any turn or mirror of the board.
Games of every size and rule set are searched, unless BOARD (such as 15 15) or --rules narrows that.`,
  options: {
    moves: ["LIST", 'only games that reach this position, like "h8 i9"; shows what was played next'],
    player: ["NAME", "only games of this player; part of the name will do"],
    rules: ["NAME", `only games under these rules: ${listed(RULE_SET_NAMES, "or")}`],
    limit: ["N", `list so many games (default ${GAMES_SHOWN}; with --json, all)`],
    offset: ["N", "leave out the first so many"],
    show: ["N", "print game number N as SGF, to study, review or keep"],
    ...JSON_OPTION,
  },
  run(args, context) {
    const { host } = context;
    const query = readQuery(args);
    const id = args.integer("show", 1, MOST_GAMES);
    if (id) args.forbid(["moves", "player", "rules", "limit", "offset", "json"], "with --show");
    const offset = args.integer("offset", 0, MOST_GAMES) ?? 0;
    const limit = args.integer("limit", 0, MOST_GAMES) ?? (args.has("json") ? MOST_GAMES : GAMES_SHOWN);
    return withStore(context, async (store) => {
      const collection = await store.require("read").collection();
      if (id) return host.out(recordText(collection, id));
      const found = collection.search(query, { offset, limit });
      if (!args.has("json")) {
        const isSearch = found.total > 0 || collection.search({}, { offset: 0, limit: 0 }).total > 0;
        return print(host, gamesReport(found, offset, isSearch));
      }
      const firstMoves = { ...query, position: createGame(), isAnyBoard: true };
      const { next } = query.position ? found : collection.search(firstMoves, { offset: 0, limit: 0 });
      printJson(host, gamesJson({ ...found, next }));
    });
  },
};
