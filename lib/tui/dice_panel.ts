/** Everything round the dice: the standings, the chance bar, the score table and the notes beside it. */
import type { Option } from "../anitroc/advisor.ts";
import { decisionsOf, type Game } from "../anitroc/game.ts";
import { type Combination, combinationOf, COMBINATIONS } from "../anitroc/scoring.ts";
import { type DicePlay, seatName } from "../play/anitroc.ts";
import { formatChance, formatNumber } from "../text.ts";
import type { Frame, Rectangle } from "./frame.ts";
import { PALETTE, STYLES } from "./style.ts";
import { drawBar, drawParagraph, type Message } from "./widgets.ts";

export const TABLE_HEIGHT = COMBINATIONS.length + 1;
const TABLE_WIDTH = 22;
const ODDS_WIDTH = 8;

/** A column of odds beside the score table. */
export type OddsColumn = readonly [title: string, option: Option];

/** `shown` is the game whose round is on the table, and `state.game` the one whose totals are. */
export function drawStandings(frame: Frame, { x, y, width }: Rectangle, state: DicePlay, shown: Game): void {
  const { players, rules, rounds } = state.game;
  const isNarrow = width < 64;
  const round = `${isNarrow ? "R" : "Round "}${formatNumber(shown.players[shown.turn].rounds + 1)}${
    rounds ? `/${rounds}` : ""
  }`;
  players.forEach(({ score, strikes }, index) => {
    const name = isNarrow ? "" : rounds ? ` ${seatName(state, index)} ` : " Total ";
    const total = ` ${formatNumber(score)}  `;
    const label = rounds || isNarrow ? "" : "Strikes ";
    const length = name.length + total.length + label.length + rules.strikes;
    let column = frame.text(
      index === 0 ? x : x + width - length,
      y,
      name,
      index === shown.turn ? STYLES.selected : STYLES.text,
    );
    column = frame.text(frame.text(column, y, total, STYLES.strong), y, label, STYLES.muted);
    frame.text(
      frame.text(column, y, "X".repeat(strikes), STYLES.error),
      y,
      "-".repeat(rules.strikes - strikes),
      STYLES.muted,
    );
  });
  frame.text(rounds ? x + ((width - round.length) >> 1) : x + width - round.length, y, round, STYLES.accent);
}

export function drawChanceBar(frame: Frame, { x, y, width }: Rectangle, chance: number): void {
  frame.text(x, y, formatChance(chance).padStart(6), STYLES.accent);
  drawBar(frame, { x: x + 7, y, width: width - 14 }, chance, [PALETTE.accent, PALETTE.red]);
  frame.text(x + width - 6, y, formatChance(1 - chance), STYLES.error);
}

/** Returns the column after the table. */
export function drawScoreTable(
  frame: Frame,
  x: number,
  y: number,
  lit: Combination | undefined,
  columns: readonly OddsColumn[],
): number {
  const shown = columns.slice(0, Math.floor((frame.columns - x - TABLE_WIDTH) / ODDS_WIDTH));
  frame.text(
    x,
    y,
    " Combination".padEnd(TABLE_WIDTH - 7) + "Points " + shown.map(([title]) => title.padStart(ODDS_WIDTH)).join(""),
    STYLES.muted,
  );
  COMBINATIONS.forEach((combination, row) => {
    const { name, points } = combination;
    const style = combination !== lit ? STYLES.text : points > 0 ? STYLES.lit : STYLES.alarmed;
    const end = frame.text(
      x,
      y + 1 + row,
      ` ${name.padEnd(TABLE_WIDTH - 5)}${String(points || "X").padStart(3)} `,
      style,
    );
    const odds = shown.map(([, { odds }]) => (odds[row] > 0 ? formatChance(odds[row]) : "-").padStart(ODDS_WIDTH));
    frame.text(end, y + 1 + row, odds.join(""));
  });
  return x + TABLE_WIDTH + ODDS_WIDTH * shown.length;
}

/** The notes, and in the room that is left the latest rounds. */
export function drawNotes(frame: Frame, area: Rectangle, state: DicePlay, notes: readonly Message[]): void {
  const bottom = area.y + area.height;
  const top = notes.reduce((y, note) => drawParagraph(frame, { ...area, y, height: bottom - y }, note) + 1, area.y);
  const room = bottom - top - 1;
  const rounds = decisionsOf(state.game, Math.max(0, room) * state.game.rules.rolls).filter(({ points }) =>
    points !== null
  ).reverse().slice(0, room);
  if (rounds.length > 0) frame.text(area.x, top, "Last rounds", STYLES.muted);
  rounds.forEach(({ before, dice, points }, index) => {
    const who = state.seats.length > 1
      ? seatName(state, before.turn).replace(" bot", "").padEnd(8)
      : String(before.players[0].rounds + 1).padStart(3);
    const text = `${who} ${dice.join("")} ${(points ? `+${points}` : "X").padStart(4)} ${combinationOf(dice).name}`;
    frame.text(area.x, top + 1 + index, text, points ? STYLES.text : STYLES.error, area.width);
  });
}
