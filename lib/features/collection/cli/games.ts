import { COLORS } from "../../../gomoku/board.ts";
import { formatMove, formatMoves } from "../../../gomoku/coordinates.ts";
import { createGame } from "../../../gomoku/game.ts";
import { fitsSgf } from "../../../records/sgf/letters.ts";
import { writeRecord } from "../../../records/write.ts";
import { dayOf } from "../../../store/plays.ts";
import { formatNumber, printable, quoted } from "../../../text.ts";
import { type Arguments, badUsage, choice, flag, integer, text } from "../../../ui/cli/arguments.ts";
import { DISPLAY_OPTIONS, JSON_OPTION, print, printJson, program } from "../../../ui/cli/command.ts";
import { movesOption, rulesOption, statedBoard } from "../../../ui/cli/position.ts";
import { withStore } from "../../../ui/cli/store.ts";
import { table } from "../../../ui/document.ts";
import type { Collection, FoundGames, GameQuery } from "../model/collection.ts";
import { positionAfter } from "../model/search.ts";
import { importsOf } from "../store/bin.ts";
import { gamesReport } from "../view/report.ts";

const GAMES_SHOWN = 20;
const MOST_GAMES = 1_000_000_000;

export const FILTER_OPTIONS = {
  moves: movesOption('only games that reach this position, like "h8 i9"; shows what was played next'),
  player: text("NAME", "only games of this player; part of the name will do"),
  rules: rulesOption("only games under these rules"),
  result: choice("RESULT", "only games that ended so", [...COLORS, "draw"] as const),
  color: choice("COLOR", "only games in which the player, or else you, had this colour", COLORS),
  opening: text("NAME", "only games with this opening, as the list names it"),
  import: integer("N", "the games of import N; games --imports lists them", 1, MOST_GAMES),
};

export function readQuery(args: Arguments<typeof FILTER_OPTIONS>): GameQuery {
  const word = args.positionals.find((word) => !/^[-+]?\d/.test(word));
  if (word !== undefined) throw badUsage(`${quoted(word)} is not a board. Did you mean --player, --moves or import?`);
  const settings = statedBoard(args, args.positionals);
  const { player, result, color, opening } = args;
  const query = { player, settings, result, color, opening, import: args.import };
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
    deleted: flag("list the bin instead"),
    imports: flag("list the imports instead"),
    browse: flag("open the list, with unfinished games and dice too, and act on its games"),
    ...JSON_OPTION,
    ...DISPLAY_OPTIONS,
  },
  run(args, context) {
    const { host } = context;
    if (args.browse) {
      args.forbid(["limit", "offset", "json", "show", "imports"], "with --browse");
      const filters = Object.entries({
        result: args.result,
        as: args.color,
        opening: args.opening,
        import: args.import,
        is: args.deleted && "deleted",
      });
      const words = [
        args.player,
        args.rules,
        args.moves && formatMoves(args.moves),
        ...filters.map(([name, value]) => value && `${name}:${value}`),
      ];
      return context.visit(args, () => ({ to: "catalog", name: "games", search: words.filter(Boolean).join(" ") }));
    }
    const query: GameQuery = { ...readQuery(args), kinds: args.deleted ? ["deleted"] : [], hasPlays: false };
    const { show: id, offset } = args;
    if (id) args.forbid(["moves", "player", "rules", "limit", "offset", "json"], "with --show");
    const limit = args.json && !args.has("limit") ? MOST_GAMES : args.limit;
    return withStore(context.host, async (store) => {
      const collection = await store.require("read").collection();
      if (args.imports) {
        const imports = importsOf(store.ledger.database).map(({ time, name, ...counts }) => ({
          ...counts,
          name: printable(name),
          date: dayOf(time),
        }));
        const rows = imports.map((
          { id, date, games, deleted, name },
        ) => [`${id}`, date, formatNumber(games), formatNumber(deleted), name]);
        return args.json
          ? printJson(host, { imports })
          : print(host, [table([["No.", "Date", "Games", "Deleted", "From"], ...rows], "rlrrl")]);
      }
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
