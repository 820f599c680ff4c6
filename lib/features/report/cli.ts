import { formatNumber } from "../../text.ts";
import { JSON_OPTION, print, printJson, program } from "../../ui/cli/command.ts";
import { withStore } from "../../ui/cli/store.ts";
import { table } from "../../ui/document.ts";
import { FILTER_OPTIONS, readQuery } from "../collection/cli/games.ts";
import { NO_MATCH } from "../collection/view/report.ts";
import { ratedDiceGames, reportedGames } from "./store.ts";
import { describeDiceSlip, diceCosts, diceSlips, diceSummary, NO_DICE_GAMES } from "./view/dice.ts";
import { describePlayers, reportJson, reportLines, reportSummary } from "./view/gomoku.ts";

export const reportCommand = program({
  summary: "a player's results, and what they keep getting wrong",
  operands: "[BOARD]",
  details:
    "Without --player it is on your own games against the bot. Slips are counted in the games that have been reviewed.",
  options: { ...FILTER_OPTIONS, ...JSON_OPTION },
  run(args, { host }) {
    const query = readQuery(args);
    return withStore(host, async (store) => {
      const games = reportedGames(store.ledger, await store.require("read").collection(), query);
      if (args.json) return printJson(host, reportJson(games));
      if (games.length === 0) {
        return print(host, [
          query.player ? NO_MATCH : "No finished game against the bot yet. For imported games, add: --player NAME",
        ]);
      }
      const groups = [...Map.groupBy(reportLines(games), ({ group }) => group)];
      print(host, [
        ...query.player ? [`${describePlayers(games)}.`] : [],
        ...reportSummary(games),
        ...groups.flatMap(([group, lines]) => ["", group, table(lines.map(({ cells }) => ["", ...cells]), "llrl")]),
        ...games.some(({ slips }) => !slips)
          ? ["", "To review the rest, run the same with review in place of report."]
          : [],
      ]);
    });
  },
});

export const diceReportCommand = program({
  summary: "what your choices have cost, and your commonest slips",
  options: JSON_OPTION,
  run: (args, { host, bots }) =>
    withStore(host, async (store) => {
      const games = await ratedDiceGames({ store: store.require("read"), dice: bots.dice });
      const slips = diceSlips(games);
      if (args.json) {
        const [pointsLostEachRound, chanceLostEachDuel] = [diceCosts(games, false), diceCosts(games, true)];
        return printJson(host, {
          games: games.length,
          pointsLostEachRound,
          chanceLostEachDuel,
          slips: slips.map(({ name, count }) => ({ name, count })),
        });
      }
      const rows = slips.map(({ name, count, worst }) => [name, formatNumber(count), describeDiceSlip(worst.rating)]);
      print(host, games.length > 0 ? [...diceSummary(games), "", table(rows, "lrl")] : [NO_DICE_GAMES]);
    }),
});
