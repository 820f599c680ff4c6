import { formatPoint } from "../../gomoku/coordinates.ts";
import { stonesOf } from "../../gomoku/game.ts";
import type { Command } from "../../session/command.ts";
import { plural } from "../../text.ts";
import { thumbnailOf } from "../../ui/board.ts";
import { type CatalogAction, type CatalogRow, type CatalogView, viewOfRows } from "../catalog.ts";
import { reviewOfGame, SearchedCatalog } from "../collection/commands.ts";
import { gameTitle } from "../collection/model/collection.ts";
import { SEARCH_HELP } from "../collection/view/games.ts";
import { NO_MATCH } from "../collection/view/report.ts";
import { REPORT_TITLE } from "../menu/view/menu.ts";
import { unpack } from "../puzzles/model/row.ts";
import { courseFor, isDrilled } from "../puzzles/store.ts";
import type { Slip } from "../review/model/slips.ts";
import { positionBefore } from "../review/store/kept.ts";
import { type FoundSlip, type ReportedGame, slipsFor } from "./model.ts";
import { ownQuery, ratedDiceGames, type RatedGame, reportedGames } from "./store.ts";
import { describeDiceSlip, diceSlips, diceSummary, NO_DICE_GAMES } from "./view/dice.ts";
import {
  describeKind,
  describePlayers,
  MARK_FIGURES,
  markCharts,
  type ReportLine,
  reportLines,
  reportSummary,
} from "./view/gomoku.ts";

/** What can be asked of a report, and of the positions that its figures lead to. */

const SEARCH = {
  example: "ann renju",
  note: `Without a name the report is on your own games against the bot. ${SEARCH_HELP}`,
};

abstract class GamesReport extends SearchedCatalog {
  games: readonly ReportedGame[] = [];

  get slips(): FoundSlip[] {
    return slipsFor(this.games, this.destination.figure);
  }

  get mayDrill(): boolean {
    return this.slips.some(({ slip }) => isDrilled(slip));
  }

  /** The first is that of a slip, if one is given. */
  async drill(first?: Slip): Promise<unknown> {
    const { port, state: { search }, destination: { figure = "" } } = this;
    return port.open({
      to: "puzzle",
      course: await courseFor(port.services, { search: search || " ", figure }, first?.id),
    });
  }

  protected read(): void {
    this.games = [];
    this.games = reportedGames(this.ledger, this.collection, this.parsedQuery());
  }
}

const DRILL_COMMAND: Command<GamesReport, CatalogAction> = {
  id: "drill",
  label: "Drill",
  keys: "d",
  help: "solve the missed wins and defences as puzzles",
  isEnabled: ({ mayDrill }) => mayDrill,
  run: (report) => report.drill(),
};

class ReportCatalog extends GamesReport {
  override readonly searchHelp = SEARCH;
  private lines: readonly ReportLine[] = [];

  // deno-fmt-ignore
  protected readonly commands: readonly Command<ReportCatalog, CatalogAction>[] = [
    { id: "review", label: "Review the rest", keys: "V", short: "review", kind: "primary", when: ({ games }) => games.some(({ slips }) => !slips),
      run: () => this.reviewAll(ownQuery(this.parsedQuery())) },
    DRILL_COMMAND,
    { id: "charts", label: "Charts", keys: "c", help: "each sort of slip over time", isEnabled: ({ games }) => games.some(({ slips }) => slips),
      run: ({ port, games }) => port.show({ title: "Over time", blocks: markCharts(games) }) },
    { id: "dice", label: "Dice", keys: "D", help: "the report on your games of dice", run: ({ port }) => port.open({ to: "catalog", name: "dice-report" }) },
  ];

  choose(): unknown {
    const [{ figure, search: more }, { search }] = [this.lines[Number(this.selected) - 1], this.state];
    if (figure) return this.port.open({ to: "catalog", name: "positions", search, figure });
    const own = this.parsedQuery().player ? "" : "is:against-bot";
    return this.port.open({ to: "catalog", name: "games", search: [search, own, more].filter(Boolean).join(" ") });
  }

  protected list(): CatalogView {
    this.read();
    const [{ games }, { player }] = [this, this.parsedQuery()];
    this.lines = reportLines(games);
    const lack = player
      ? NO_MATCH
      : "No finished game against the bot yet. For a player of imported games, search for their name.";
    return viewOfRows({
      title: player ? "Report" : REPORT_TITLE,
      subtitle: player && describePlayers(games),
      summary: games.length > 0 ? reportSummary(games) : undefined,
      alignments: "lrl",
      message: games.length > 0 ? undefined : { text: lack },
    }, this.lines.map((line, index) => ({ ...line, id: `${index + 1}` })));
  }
}

class PositionsCatalog extends GamesReport {
  // deno-fmt-ignore
  protected readonly commands: readonly Command<PositionsCatalog, CatalogAction>[] = [
    { id: "solve", label: "Solve", keys: "z", help: "solve it as a puzzle", group: "row",
      isEnabled: ({ chosen }) => chosen !== undefined && isDrilled(chosen.slip), run: ({ chosen }) => this.drill(chosen!.slip) },
    { ...DRILL_COMMAND, label: "Drill all", kind: "primary" },
  ];

  get chosen(): FoundSlip | undefined {
    return this.slips[Number(this.selected) - 1];
  }

  choose(): unknown {
    const { game, slip } = this.chosen!;
    return this.port.open(reviewOfGame(this.collection, game, slip.number));
  }

  protected list(): CatalogView {
    this.read();
    const { slips, destination: { figure = "" }, ledger } = this;
    const markTitle = MARK_FIGURES[figure as keyof typeof MARK_FIGURES];
    const kindTitle = figure && !markTitle && slips[0] && describeKind(slips[0]);
    const rows = slips.map(({ game, slip }, index): CatalogRow => ({
      id: `${index + 1}`,
      cells: [
        `${index + 1}`,
        gameTitle(game),
        `${slip.number}.${slip.played}`,
        unpack(slip.line).slice(0, 1).map(formatPoint).join(),
        game.date ?? "",
        kindTitle ? "" : describeKind({ game, slip }),
      ],
      picture() {
        const position = positionBefore(ledger.database, game.review, slip.number);
        return thumbnailOf(position.settings, stonesOf(position));
      },
    }));
    const title = markTitle ?? (kindTitle || "Slips");
    const headings = ["No.", "Game", "Played", "Better", "Date", kindTitle ? "" : "Kind"];
    return viewOfRows({ title, subtitle: plural(slips.length, "position"), headings, alignments: "rlllll" }, rows);
  }
}

class DiceReportCatalog extends SearchedCatalog {
  protected readonly commands = [];
  private games: readonly RatedGame[] | undefined;

  override async begin(): Promise<void> {
    this.games = await this.work("Rating your choices", (watch) => ratedDiceGames(this.port.services, watch));
    this.tell([]);
  }

  /** The game of the costliest such slip. */
  choose(): unknown {
    const { id, saved } = diceSlips(this.games!)[Number(this.selected) - 1].worst.game;
    return this.port.open({ to: "game", saved, id });
  }

  protected list(): CatalogView {
    const { games = [] } = this;
    const slips = diceSlips(games);
    const rows = slips.map(({ name, count, worst }, index) => (
      {
        id: `${index + 1}`,
        group: "Slips",
        cells: [name, plural(count, "time"), describeDiceSlip(worst.rating)],
        share: count / slips[0].count,
      }
    ));
    const message = this.games?.length === 0 ? { text: NO_DICE_GAMES } : undefined;
    return viewOfRows({
      title: "Dice report",
      summary: games.length > 0 ? diceSummary(games) : undefined,
      alignments: "lrl",
      message,
    }, rows);
  }
}

export const REPORT_CATALOGS = {
  "report": ReportCatalog,
  "positions": PositionsCatalog,
  "dice-report": DiceReportCatalog,
};
