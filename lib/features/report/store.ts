/** The games that a report is about. */
import { decisionsOf, isDuel } from "../../anitroc/game.ts";
import { type Watch } from "../../session/timers.ts";
import { pacer } from "../../turns.ts";
import { PLAY_ROWS, type PlayRow, storedGameOf } from "../../store/plays.ts";
import { NOT_IN_BIN } from "../../store/schema.ts";
import { plural } from "../../text.ts";
import type { Collection, GameQuery } from "../collection/model/collection.ts";
import { nameWords } from "../collection/model/names.ts";
import { colorClause } from "../collection/store/condition.ts";
import { rate, type Rating } from "../dice/model/coach.ts";
import type { DicePlay } from "../dice/model/game.ts";
import type { Slip } from "../review/model/slips.ts";
import type { Ledger, StoredGame } from "../game_store.ts";
import type { Services } from "../services.ts";
import type { ReportedGame } from "./model.ts";

/** Those of the query's player, or else the user's against the bot; the earliest played first. */
export function reportedGames({ database }: Ledger, collection: Collection, query: GameQuery): ReportedGame[] {
  const [color, ...values] = query.color ? ["?", query.color] : colorClause(query);
  const rows = database.rows<Omit<ReportedGame, "slips"> & { slips: string | null }>(
    `SELECT id, uid, black, white, result, date, games.rules, win, opening, review, slips, ${color} AS color
    FROM games LEFT JOIN reviews ON key = review WHERE id IN (SELECT value FROM json_each(?)) AND color NOT NULL ORDER BY day, id`,
    ...[...values, `[${collection.numbers(ownQuery(query))}]`],
  );
  return rows.map((row) =>
    Object.assign(row, {
      slips: row.slips === null ? null : (JSON.parse(row.slips) as Slip[]).filter(({ color }) => color === row.color),
    })
  );
}

/** The same games as a search. */
export function ownQuery(query: GameQuery): GameQuery {
  return nameWords(query.player ?? "").length > 0 ? query : { ...query, kinds: [...query.kinds ?? [], "against-bot"] };
}

/** So many of the latest games of dice are rated. */
const MOST_DICE_GAMES = 100;

export interface RatedGame extends StoredGame {
  readonly isDuel: boolean;
  readonly rounds: number;
  readonly ratings: readonly Rating[];
}

/** The finished games of dice that one person played, the earliest first, with each of their choices rated. */
export async function ratedDiceGames(
  { store, dice }: Pick<Services, "store" | "dice">,
  { signal, onProgress }: Partial<Watch> = {},
): Promise<RatedGame[]> {
  const rows = store.ledger.database.rows<PlayRow>(
    `${PLAY_ROWS} WHERE game IN (SELECT game FROM results WHERE sort != 'gomoku' AND ${NOT_IN_BIN} ORDER BY ended DESC LIMIT ?) ORDER BY changed`,
    MOST_DICE_GAMES,
  );
  const [rated, pause] = [[] as RatedGame[], pacer()];
  for (const stored of rows.map(storedGameOf)) {
    const { game } = stored.ended!.state as DicePlay;
    if (signal?.aborted) break;
    if (isDuel(game)) await dice.prepareDuel(game.rules, game.rounds!);
    const choices = decisionsOf(game).filter(({ before }) => before.turn === 0 && before.rollsLeft > 0);
    rated.push({
      ...stored,
      isDuel: isDuel(game),
      rounds: game.players[0].rounds,
      ratings: choices.map((choice) => rate(dice, choice)),
    });
    if (await pause()) onProgress?.(rated.length / rows.length, plural(rated.length, "game"));
  }
  return rated;
}
