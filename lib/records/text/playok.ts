/** What PlayOK's tags, and its words for the choices of Swap2, say about a game. */
import { type Color, COLORS, opponent } from "../../gomoku/board.ts";
import { parseTimeControl } from "../../gomoku/clock.ts";
import { formatMove } from "../../gomoku/coordinates.ts";
import type { Outcome } from "../../gomoku/game.ts";
import { rulesNamed } from "../../gomoku/rules/lookup.ts";
import type { Property } from "../../gomoku/history/tree.ts";
import { malformed, type ParsedRecord, type RecordedOpening } from "../record.ts";
import type { RecordedMove } from "../recorded_tree.ts";

/** A color is chosen by the eighth turn, and each pair of turns has a number. */
const OPENING_WORDS = 12;

interface Choice {
  /** How many stones were on the board. */
  readonly stones: number;
  readonly isSwap: boolean;
}

function choiceAmong(words: Iterable<string>): Choice | undefined {
  const turns = Iterator.from(words).take(OPENING_WORDS).filter((word) => !/^\d+\.?$/.test(word)).toArray();
  const index = turns.findIndex((word) => word === "black" || word === "white");
  if (index < 0) return undefined;
  // The two players' turns alternate, and the opener begins as Black.
  const isSwap = (index % 2 === 0) === (turns[index] === "white");
  return { stones: turns.slice(0, index).filter((word) => !word.startsWith("-")).length, isSwap };
}

function swap2Of({ stones, isSwap }: Choice, moves: readonly RecordedMove[]): RecordedOpening | undefined {
  if (stones !== 3 && stones !== 5) return undefined;
  const placed = moves.slice(0, stones).map(formatMove);
  return {
    rule: "swap2",
    steps: [...stones === 5 ? placed.toSpliced(3, 0, "more") : placed, isSwap ? "swap" : "stay"],
  };
}

/** The tags name the players, and give the result, by the colors that they began with. */
export function readTags(
  tags: ReadonlyMap<string, string>,
  words: Iterable<string>,
  moves: readonly RecordedMove[],
): Omit<ParsedRecord, "moves"> {
  if (tags.size === 0) return { settings: {} };
  const tag = (name: string): string | undefined => {
    const value = tags.get(name)?.trim().slice(0, 1000) ?? "";
    return /^[-?.]*$/.test(value) ? undefined : value;
  };
  const gameType = /^\d+/.exec(tag("GameType") ?? "61")?.[0];
  if (gameType && gameType !== "61") {
    throw malformed(`It is another of PlayOK's games: its GameType is ${gameType}, not 61.`);
  }
  const choice = choiceAmong(words);
  const opener: Color = choice?.isSwap ? "white" : "black";
  const [black, white] = COLORS.map((color) => color === opener ? "Black" : "White");
  const results = new Map<string, Outcome>([["1-0", opener], ["0-1", opponent(opener)], ["1/2-1/2", "draw"]]);
  const side = Number(/^\d+,(\d+)/.exec(tag("GameType") ?? "")?.[1]) || undefined;
  const isPlayOk = /^61\b/.test(tag("GameType") ?? "") || /playok|kurnik/i.test(tag("Site") ?? "");
  const rules = rulesNamed(tag("Rules") ?? tag("Variant") ?? "") ?? (isPlayOk ? "standard" : undefined);
  const others = { PC: tag("Site"), RO: tag("Round"), BR: tag(`${black}Elo`), WR: tag(`${white}Elo`) };
  const seconds = /^(\d{1,6})(?:\+(\d{1,6}))?$/.exec(tag("TimeControl") ?? "");
  return {
    settings: { rows: side, columns: side, rules },
    names: { black: tags.get(black), white: tags.get(white) },
    event: tag("Event"),
    date: tag("Date")?.replace(/^(\d{4})\.(\d\d)\.(\d\d)$/, "$1-$2-$3"),
    result: results.get(tag("Result") ?? ""),
    clock: seconds ? parseTimeControl(`${seconds[1]}s+${seconds[2] ?? 0}s`) : undefined,
    opening: choice && swap2Of(choice, moves),
    properties: Object.entries(others).flatMap(([name, value]): Property[] => value ? [[name, value]] : []),
  };
}
