/** The wins that a player missed in their finished games, found once for each game and kept as puzzles. */
import type { Advisor } from "../../../gomoku/advisor.ts";
import { type Color, COLORS, isPass, type Point, samePoint, type Stone } from "../../../gomoku/board.ts";
import { type Game, historyOf, replay, rewind, stonesOf } from "../../../gomoku/game.ts";
import { RULE_SET_NAMES } from "../../../gomoku/rules/rule_sets.ts";
import { settingsProblem } from "../../../gomoku/settings.ts";
import { setUpGame } from "../../../gomoku/setup.ts";
import { malformed } from "../../../records/record.ts";
import type { Fields } from "../../../records/save/fields.ts";
import { printable } from "../../../text.ts";
import { colorOf, type GomokuPlay } from "../../game/model/game.ts";
import { type GameStore, noteIds } from "../../game_store.ts";
import { ownPuzzleId } from "../../review/model/slips.ts";
import { pack, type Puzzle, THEMES, unpack } from "./row.ts";

/** Only the latest games are searched, and only their last moves, so that the puzzles open without a wait. */
const LATEST_GAMES = 20;
const GAMES_AT_A_TIME = 5;
const LAST_MOVES = 80;
const MOST_STONES = 400;
const LONGEST_WIN = 11;
const QUICK = { nodes: 2000, hashBytes: 1 << 20 };
const CAREFUL = { nodes: 100_000, hashBytes: 1 << 20 };

interface MissedWin {
  readonly game: Game;
  readonly played?: Point;
  readonly line: readonly Point[];
  readonly winIn: number;
}

/** The quickest win that a human had and let go: after the move that they played, none can be proved. */
async function missedWinIn(state: GomokuPlay, advisor: Advisor): Promise<MissedWin | undefined> {
  const end = state.cursor.game;
  const history = historyOf(end);
  const humans = ([0, 1] as const).filter((player) => state.seats[player] === "human");
  const first = Math.max(state.opening?.game.moves.length ?? 0, history.length - LAST_MOVES);
  let found: MissedWin | undefined;
  for (let count = first; count < history.length && stonesOf(end).length <= MOST_STONES; count++) {
    const played = history[count];
    if (isPass(played) || !humans.some((player) => colorOf(state, player) === played.color)) continue;
    const game = rewind(end, count);
    const { winIn, best } = await advisor(game, { goal: "solve", limits: QUICK });
    if (!winIn || winIn > LONGEST_WIN || winIn >= (found?.winIn ?? Infinity) || samePoint(best!, played)) continue;
    const after = rewind(end, count + 1);
    if (after.outcome === played.color || (await advisor(after, { goal: "defend", limits: CAREFUL })).winIn) continue;
    const quickest = await advisor(game, { goal: "analyze", limits: CAREFUL });
    const isPlayedOut = replay(game, quickest.line).game.outcome === game.turn;
    if (quickest.winIn! > 0 && isPlayedOut) found = { game, played, line: quickest.line, winIn: quickest.winIn! };
  }
  return found;
}

export function fieldsOf({ game, played, line, winIn }: MissedWin): object {
  const [black, white] = COLORS.map((color) => pack(stonesOf(game).filter((stone) => stone.color === color)));
  return {
    ...game.settings,
    black,
    white,
    turn: game.turn,
    played: pack(played ? [played] : []),
    line: pack(line),
    winIn,
  };
}

function puzzleFrom(fields: Fields, source: "missed" | "problems"): Puzzle {
  const theme = fields.has("theme") ? fields.choice("theme", THEMES) : "threats";
  const [rows, columns, win, winIn] = ["rows", "columns", "win", "winIn"].map((name) => fields.integer(name, 1));
  const settings = { rows, columns, win, rules: fields.choice("rules", RULE_SET_NAMES) };
  const stones = COLORS.flatMap((color: Color) => unpack(fields.text(color)).map((at): Stone => ({ ...at, color })));
  const [[played], line] = ["played", "line"].map((name) => unpack(fields.text(name)));
  const game = !settingsProblem(settings) && setUpGame(settings, stones, fields.choice("turn", COLORS));
  if (!game || "code" in game || (theme !== "defend" && replay(game, line).game.outcome !== game.turn)) {
    throw malformed("It does not hold a win.");
  }
  const origin = fields.has("origin") ? printable(fields.text("origin")) : undefined;
  return {
    id: ownPuzzleId(game),
    theme,
    rating: 0,
    winIn,
    line,
    rules: settings.rules,
    game: () => game,
    source,
    origin,
    played,
  };
}

/** The latest first. */
export function storedPuzzles(store: GameStore, kind: "missed-wins" | "problems"): Puzzle[] {
  const source = kind === "problems" ? kind : "missed";
  return [...store.notes(kind, (fields) => fields.has("win") ? [puzzleFrom(fields, source)] : []).values()].flat();
}

/** Searches a few of the finished games that have not been searched. */
export async function gatherMissedWins(store: GameStore, advisor: Advisor): Promise<void> {
  const searched = noteIds(store, "missed-wins");
  const waiting = store.finished().take(LATEST_GAMES)
    .flatMap(({ id, ended }) => ended?.kind === "gomoku" ? [{ id, state: ended.state }] : [])
    .filter(({ id }) => !searched.has(id)).take(GAMES_AT_A_TIME).toArray();
  for (const { id, state } of waiting.reverse()) {
    const missed = await missedWinIn(state, advisor);
    store.addNote("missed-wins", id, missed ? fieldsOf(missed) : {});
  }
}
