import { type Color, COLORS } from "../../../gomoku/board.ts";
import { formatMove } from "../../../gomoku/coordinates.ts";
import { depthOf } from "../../../gomoku/cursor.ts";
import { RULE_SET_NAMES } from "../../../gomoku/rules/rule_sets.ts";
import type { Field, Form } from "../../../session/form.ts";
import type { Message } from "../../../session/message.ts";
import { dayOf } from "../../../store/plays.ts";
import { capitalized, formatNumber, plural, printable, quoted } from "../../../text.ts";
import type { ChoiceList } from "../../../ui/document.ts";
import { diceTitle } from "../../dice/view/controls.ts";
import { seatName } from "../../dice/view/phrases.ts";
import { recordOf } from "../../game/model/record.ts";
import { renjuOpeningName } from "../../game/view/opening.ts";
import type { SavedGame } from "../../game_store.ts";
import { type FoundGames, GAME_KINDS, type ListedGame } from "../model/collection.ts";
import type { ListedImport } from "../store/bin.ts";
import { type Corrected, type Correction, parseDay } from "../store/correction.ts";
import { describeBoard, NO_MATCH } from "./report.ts";

/** The list of games: its rows, its forms, and what is said of a change. */

const MOST_MOVES_SAID = 4;
const MOST_REFUSALS_SAID = 10;
const LONGEST_TEXT = 200;
const AS_THEY_ARE = "as they are";
const RESULTS = [...COLORS, "draw", "none"];

export const SEARCH_HELP =
  "Search by a name, rules or moves, which are found in any order and however the board is turned. " +
  `Narrow it with as:black, result:draw, opening:kagetsu, or is: and one of ${GAME_KINDS.join(", ")}.`;

export const HIDDEN_ONLINE =
  "Games from renju.net are left out while Fives is shared, since its terms forbid showing them online.";

/** Each is a search. */
export function gameFilters(imports: readonly ListedImport[]): ChoiceList {
  const choices = [
    { value: " ", label: "All games", note: "" },
    { value: "is:mine", label: "Mine", note: "played in Fives" },
    { value: "is:unfinished", label: "Unfinished", note: "take one up again" },
    { value: "is:dice", label: "Dice", note: "games of ANITROC!" },
    { value: "is:deleted", label: "The bin", note: "deleted games, to bring back" },
    ...imports.map(({ id, name, time, games, deleted }) => ({
      value: `import:${id}${deleted === games ? " is:deleted" : ""}`,
      label: `Import of ${printable(name).slice(-40)}`,
      note: `${dayOf(time)}, ${plural(games, "game")}${deleted > 0 ? `, ${formatNumber(deleted)} in the bin` : ""}`,
    })),
  ];
  return { title: "Show", choices };
}

/** The same columns as `gameCells` has, for a game of dice or one that goes on. */
export function playCells(id: number, { kind, state }: SavedGame, day: string): string[] {
  if (kind === "gomoku") {
    const { header: { names }, start: { settings } } = recordOf(state);
    const cells = [renjuOpeningName(state) ?? "", `${depthOf(state.cursor)}`, describeBoard(settings)];
    return [`${id}`, names!.black!, names!.white!, "unfinished", day, ...cells];
  }
  const { game: { players, isOver }, seats } = state;
  const score = players.map(({ score }) => formatNumber(score)).join(" to ") + (seats[1] ? "" : " points");
  const names = [0, 1].map((player) => seats[player] ? seatName(seats, player) : "");
  return [`${id}`, ...names, isOver ? score : "unfinished", day, "", `${players[0].rounds}`, diceTitle(state)];
}

export function gamesMessage({ total, next }: FoundGames, search: string): Message | undefined {
  const lack = search === "is:deleted" ? "No game is in the bin." : NO_MATCH;
  if (total === 0) {
    return { text: search ? lack : "No games yet. Those that you play appear here, and you can import others." };
  }
  const moves = next.slice(0, MOST_MOVES_SAID).map(({ move, games }) => `${formatMove(move)} (${formatNumber(games)})`);
  const rest = next.length > moves.length ? ` and ${next.length - moves.length} more` : "";
  return moves.length > 0 ? { text: `Played next: ${moves.join(", ")}${rest}` } : undefined;
}

export function describeCorrected({ changed, refusals }: Corrected): string[] {
  const rest = refusals.length - MOST_REFUSALS_SAID;
  return [
    `Corrected ${plural(changed, "game")}.`,
    ...refusals.slice(0, MOST_REFUSALS_SAID),
    ...rest > 0 ? [`So are ${formatNumber(rest)} more.`] : [],
  ];
}

type Values = Record<Color | "player" | "event" | "date" | "result" | "rules", string>;

/** For one game; or for so many, which were found by the words of a `player`. Only what is changed in it is applied. */
export function correctionForm(games: ListedGame | number, player = ""): Form<Values, Correction> {
  const one = typeof games === "object" ? games : undefined;
  const textField = (name: keyof Values, label: string, placeholder = ""): Field<Values> => (
    { name, label, placeholder: one ? placeholder || "none" : AS_THEY_ARE, longest: LONGEST_TEXT }
  );
  const others = one ? [] : [AS_THEY_ARE];
  const defaults: Values = {
    ...{ black: one?.black ?? "", white: one?.white ?? "", event: one?.event ?? "", date: one?.date ?? "", player: "" },
    result: one ? one.result ?? "none" : AS_THEY_ARE,
    rules: one?.settings.rules ?? AS_THEY_ARE,
  };
  return {
    title: one ? `Correct game ${one.id}` : `Correct ${plural(games as number, "game")}`,
    verb: "Correct",
    fields: [
      ...one ? COLORS.map((color) => textField(color, capitalized(color))) : [],
      ...!one && player ? [textField("player", `New name for ${quoted(player)}`)] : [],
      textField("event", "Event"),
      textField("date", "Date", "YYYY-MM-DD"),
      { name: "result", label: "Winner", choices: [...others, ...RESULTS] },
      { name: "rules", label: "Rules", choices: [...others, ...RULE_SET_NAMES] },
    ],
    defaults,
    problem: ({ date }) =>
      date === defaults.date || parseDay(date) !== undefined ? undefined : `The date must be ${A_DAY}.`,
    about: () => "The moves and the notes stay as they are.",
    start(values) {
      const changed: Partial<Values> = Object.fromEntries(
        Object.entries(values).filter(([name, value]) => value !== defaults[name as keyof Values]),
      );
      const renamed = changed.player?.trim() ? { words: player, name: changed.player } : undefined;
      return { ...changed, date: changed.date && parseDay(changed.date), player: renamed } as Correction;
    },
  };
}

export const A_DAY = "a day like 2026-03-15, or a month or a year";
