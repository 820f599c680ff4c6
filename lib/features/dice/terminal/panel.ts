/** Everything round the dice: the standings, the chance bar, the score table and the notes beside it. */
import { COMBINATIONS } from "../../../anitroc/scoring.ts";
import type { Chances, DiceView, ScoreTable } from "../view/screen.ts";
import type { Frame, Rectangle } from "../../../ui/terminal/frame.ts";
import { PALETTE, type Style, styleOf, STYLES } from "../../../ui/terminal/style.ts";
import { drawBar, drawParagraph } from "../../../ui/terminal/widgets.ts";

export const TABLE_HEIGHT = COMBINATIONS.length + 1;
const TABLE_WIDTH = 22;
const ODDS_WIDTH = 8;

export function drawStandings(frame: Frame, { x, y, width }: Rectangle, view: DiceView): void {
  const isNarrow = width < 64;
  view.standings.forEach(({ name, score, strikesLabel, strikes, strikesLeft, isToAct }, index) => {
    const parts = [
      [isNarrow ? "" : ` ${name} `, isToAct ? STYLES.selected : STYLES.text],
      [` ${score}  `, STYLES.strong],
      [isNarrow || !strikesLabel ? "" : `${strikesLabel} `, STYLES.muted],
      ["X".repeat(strikes), STYLES.error],
      ["-".repeat(strikesLeft), STYLES.muted],
    ] as const;
    const left = index === 0 ? x : x + width - frame.widthOf(parts.map(([text]) => text).join(""));
    parts.reduce((column, [text, style]) => frame.text(column, y, text, style), left);
  });
  const round = isNarrow ? view.round.short : view.round.long;
  const room = width - round.length;
  frame.text(x + (view.standings.length > 1 ? room >> 1 : room), y, round, STYLES.accent);
}

export function drawChances(frame: Frame, { x, y, width }: Rectangle, chances: Chances): void {
  if ("wait" in chances) return frame.centered(y, chances.wait, STYLES.muted);
  frame.text(x, y, chances.first.padStart(6), STYLES.accent);
  drawBar(frame, { x: x + 7, y, width: width - 14 }, chances.share, [PALETTE.accent, PALETTE.red]);
  frame.text(x + width - 6, y, chances.second, STYLES.error);
}

/** Returns the column after the table. */
export function drawScoreTable(frame: Frame, x: number, y: number, table: ScoreTable): number {
  const fitting = (cells: readonly string[]): string =>
    cells.slice(0, Math.floor((frame.columns - x - TABLE_WIDTH) / ODDS_WIDTH)).map((cell) => cell.padStart(ODDS_WIDTH))
      .join("");
  const oddsTitles = fitting(table.oddsTitles);
  frame.text(x, y, `${` ${table.nameTitle}`.padEnd(TABLE_WIDTH - 7)}${table.pointsTitle} ${oddsTitles}`, STYLES.muted);
  table.rows.forEach(({ name, points, odds, met }, row) => {
    const style = met === "score" ? STYLES.lit : met === "strike" ? STYLES.alarmed : STYLES.text;
    const end = frame.text(x, y + 1 + row, ` ${name.padEnd(TABLE_WIDTH - 5)}${points.padStart(3)} `, style);
    frame.text(end, y + 1 + row, fitting(odds));
  });
  return x + TABLE_WIDTH + oddsTitles.length;
}

/** The coach's word or the opponent's round, and in the room that is left the latest rounds. */
export function drawNotes(frame: Frame, area: Rectangle, view: DiceView): void {
  const { coach, recap, pastTitle, pastRounds, standings } = view;
  let top = area.y;
  const write = (text: string, style: Style): void =>
    void (top = drawParagraph(frame, { ...area, y: top, height: area.y + area.height - top }, text, style));
  if (coach) write(coach.text, styleOf(coach));
  if (coach?.detail) write(coach.detail, STYLES.muted);
  if (recap) write(recap.title, STYLES.accent);
  for (const { dice, text } of recap?.steps ?? []) {
    frame.text(area.x, top++, `${dice.join(" ")}  ${text}`, STYLES.text, area.width);
  }
  if (top > area.y) top++;
  const rounds = pastRounds.slice(0, Math.max(0, area.y + area.height - top - 1));
  if (rounds.length > 0) frame.text(area.x, top, pastTitle, STYLES.muted);
  const starts = rounds.map(({ label, dice, points }) =>
    `${standings.length > 1 ? label.padEnd(8) : label.padStart(3)} ${dice.join("")} ${points.padStart(4)}`
  );
  const hasNames = rounds.every(({ name }, index) => starts[index].length + name.length < area.width);
  rounds.forEach(({ name, isStrike }, index) => {
    const text = hasNames ? `${starts[index]} ${name}` : starts[index];
    frame.text(area.x, top + 1 + index, text, isStrike ? STYLES.error : STYLES.text, area.width);
  });
}
