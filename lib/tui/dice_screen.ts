import type { Advice } from "../anitroc/advisor.ts";
import { createGame, decisionsOf } from "../anitroc/game.ts";
import { positionOf } from "../anitroc/position.ts";
import { combinationOf } from "../anitroc/scoring.ts";
import { describeDiceEnd, type DicePlay, isHumansTurn, seatName, startDice } from "../play/anitroc.ts";
import { chanceBetweenRolls, prospectOf, rate } from "../play/coach.ts";
import { reportLines } from "../play/dice_report.ts";
import { describeBotChoice, describeHint, describeRating, describeResult } from "../play/dice_wording.ts";
import type { Autosave } from "../store/store.ts";
import { capitalized, formatPercent, plural, table } from "../text.ts";
import type { App, Screen } from "./app.ts";
import { DicePace, SPEEDS } from "./dice_pace.ts";
import {
  drawChanceBar,
  drawNotes,
  drawScoreTable,
  drawStandings,
  type OddsColumn,
  TABLE_HEIGHT,
} from "./dice_panel.ts";
import { drawDice } from "./dice_view.ts";
import type { Frame, Rectangle } from "./frame.ts";
import { pageScreen } from "./page_screen.ts";
import { STYLES } from "./style.ts";
import { drawFooter, footerHeight, type KeyHint, type Message } from "./widgets.ts";

const HELP = [
  ["click, 1 to 5", "mark a die for rerolling, or unmark it"],
  ["Enter, Space", "reroll the marked dice; with none marked, take the score"],
  ["h", "hint: the bot's choice (the score is then marked)"],
  ["c", "the coach, who rates each decision once it is made"],
  ["v", "the report on skill and luck"],
  ["+  -", "the bot's speed"],
  ["p  e", "when watching: pause, skip to the end"],
  ["n", "a new game, once this one is over"],
  ["Esc  q", "back to the menu, quit; the game is saved as you play"],
];
const RULES =
  "A round ends when you reroll nothing or have no rolls left. Dice that meet no row of the table are a strike.";
const MOST_WIDTH = 74;
const MOST_HEIGHT = 22;

export class DiceScreen implements Screen {
  private readonly pace: DicePace;
  private readonly autosave: Autosave | undefined;
  private readonly isWatched: boolean;
  private solvedShare = 0;
  private firstPlayerChance = 0;
  private isClosed = false;

  /** Without `autosave` it is a new game. One that is only watched is not kept. */
  constructor(private readonly app: App, start: DicePlay, autosave?: Autosave) {
    const { dice: advisor, store } = app.surroundings;
    const { rules, rounds } = start.game;
    this.isWatched = !start.seats.includes("human");
    this.autosave = this.isWatched ? undefined : autosave ?? store.begin({ kind: "anitroc", state: start });
    this.pace = new DicePace(app, advisor, start, (state) => this.autosave?.save({ kind: "anitroc", state }));
    if (rounds === null) return;
    const onProgress = (share: number): void => {
      this.solvedShare = share;
      app.invalidate();
    };
    app.watch(
      advisor.prepareDuel(rules, rounds, onProgress).then((chance) => {
        if (this.isClosed) return;
        this.firstPlayerChance = chance;
        this.pace.isReady = true;
        this.pace.schedule();
        onProgress(1);
      }),
    );
  }

  close(): void {
    this.isClosed = true;
    this.pace.stop();
    this.autosave?.close();
  }

  key(key: string): boolean {
    const { pace, app } = this;
    const isStep = key === "enter" || key === " ";
    if (pace.isTumbling && !isStep) pace.advance();
    if (isStep) pace.advance();
    else if (/^[1-5]$/.test(key)) this.mark(Number(key) - 1);
    else if ((key === "h" || key === "t") && pace.awaitsDecision) pace.apply({ type: "hint" });
    else if (key === "c") pace.apply({ type: "coach" });
    else if (key === "v" && pace.isReady) app.push(() => pageScreen(app, this.report()));
    else if (key === "?") app.push(() => pageScreen(app, ["ANITROC! keys", ...table(HELP, "ll"), "", RULES]));
    else if (key === "n" && pace.state.game.isOver) this.startAgain();
    else if (key === "e" && this.isWatched) pace.skipToEnd();
    else if (["+", "=", "-"].includes(key) || (key === "p" && this.isWatched)) {
      if (key === "p") pace.isPaused = !pace.isPaused;
      else pace.speed = Math.max(0, Math.min(SPEEDS.length - 1, pace.speed + (key === "-" ? -1 : 1)));
      pace.schedule();
    } else return false;
    return true;
  }

  private mark(position: number): void {
    if (this.pace.isTumbling) this.pace.advance();
    if (this.pace.awaitsDecision) this.pace.apply({ type: "mark", position });
  }

  private startAgain(): void {
    const { game: { rules, rounds }, seats, isCoached } = this.pace.state;
    const game = createGame({ ...rules, rounds, seed: this.app.surroundings.host.randomSeed() });
    this.app.replace((app) => new DiceScreen(app, startDice(game, seats, isCoached)));
  }

  private report(): string[] {
    const { state } = this.pace;
    const players = state.seats.flatMap((seat, player) => seat === "human" || this.isWatched ? [player] : []);
    return players.flatMap((
      player,
    ) => [...reportLines(this.app.surroundings.dice, state, player, this.firstPlayerChance), ""]).slice(0, -1);
  }

  draw(frame: Frame): void {
    const { pace, app } = this;
    const { round, isTumbling, showsResult } = pace;
    // While the dice tumble, nothing may give away how they will fall.
    const state = isTumbling && showsResult ? { ...pace.state, game: round } : pace.state;
    const width = Math.min(MOST_WIDTH, frame.columns - 2);
    const height = Math.min(MOST_HEIGHT, frame.rows - footerHeight(frame));
    const area = {
      x: (frame.columns - width) >> 1,
      y: (frame.rows - footerHeight(frame) - height) >> 1,
      width,
      height,
    };
    const hasTable = height >= TABLE_HEIGHT + 8;
    const top = area.y + (height >= 21 ? 3 : height >= 7 ? 2 : 1);
    drawStandings(frame, area, state, round);
    if (round.rounds !== null && top > area.y + 1) this.drawChance(frame, { ...area, y: area.y + 1 });

    const picture = { dice: pace.dice, marked: this.marked(), hinted: this.hint()?.reroll ?? [] };
    const y = drawDice(
      frame,
      top,
      area.y + height - top - 1 - (hasTable ? TABLE_HEIGHT : 0),
      picture,
      (position) => this.mark(position),
    );
    const rolls = showsResult
      ? ""
      : width < 50
      ? ` (${round.rollsLeft} left)`
      : `  (${plural(round.rollsLeft, "roll")} left)`;
    frame.centered(y, isTumbling ? "Rolling..." : capitalized(describeResult(pace.dice)) + rolls, STYLES.strong);
    const { notes, columns } = this.commentary();
    if (hasTable) {
      const x = drawScoreTable(frame, area.x, y + 1, isTumbling ? undefined : combinationOf(pace.dice), columns) + 3;
      if (area.x + width - x >= 20) {
        drawNotes(frame, { x, y: y + 1, width: area.x + width - x, height: TABLE_HEIGHT }, state, notes);
      }
    }
    const hasNotes = hasTable && width >= 64;
    drawFooter(frame, app, this.status() ?? (hasNotes ? undefined : notes[0]) ?? this.guidance(), [...this.keys(), [
      "?",
      "help",
    ], ["q", "quit"]]);
  }

  private drawChance(frame: Frame, area: Rectangle): void {
    const { isReady, isTumbling, showsResult, state: { game } } = this.pace;
    const { dice: advisor } = this.app.surroundings;
    if (!isReady) {
      return frame.centered(area.y, `Working out the odds: ${formatPercent(this.solvedShare)}`, STYLES.muted);
    }
    if (!game.last) {
      return drawChanceBar(frame, area, isTumbling ? this.firstPlayerChance : prospectOf(advisor, game, 0));
    }
    const isSettled = !isTumbling && !showsResult;
    const hasFallen = showsResult ? !isTumbling : game.last.points !== null;
    drawChanceBar(
      frame,
      area,
      isSettled ? prospectOf(advisor, game, 0) : chanceBetweenRolls(advisor, game.last, hasFallen),
    );
  }

  /** The human's marks, or the dice that the bot is about to reroll. */
  private marked(): readonly number[] {
    const { state, isReady, isTumbling, showsResult } = this.pace;
    const seat = state.seats[state.game.turn];
    if (isTumbling || showsResult) return [];
    return seat === "human"
      ? state.marked
      : isReady
      ? this.app.surroundings.dice.advise(positionOf(state.game), seat).reroll
      : [];
  }

  private hint(): Advice | undefined {
    const { state, isReady } = this.pace;
    return state.showsHint && isReady ? this.app.surroundings.dice.advise(positionOf(state.game)) : undefined;
  }

  /** The odds behind a hint, or the coach's word on the last human decision. */
  private commentary(): { notes: Message[]; columns: OddsColumn[] } {
    const { state, isReady } = this.pace;
    const hint = this.hint();
    if (hint) return { notes: [], columns: [["hint", hint.options[0]]] };
    if (!state.isCoached || !isReady) return { notes: [], columns: [] };
    const decision = decisionsOf(state.game, state.game.rules.rolls + 1).findLast(({ before }) =>
      state.seats[before.turn] === "human"
    );
    if (!decision) return { notes: [{ text: "The coach will rate each decision.", style: STYLES.muted }], columns: [] };
    const rating = rate(this.app.surroundings.dice, decision);
    const [text] = describeRating(rating);
    return {
      notes: [{ text, style: rating.cost > 0 ? STYLES.gold : STYLES.accent }],
      columns: [["best", rating.best], ["yours", rating.chosen]],
    };
  }

  /** What must be on the message line. */
  private status(): Message | undefined {
    const { state, isReady, isTumbling, showsResult } = this.pace;
    const seat = state.seats[state.game.turn];
    const hint = this.hint();
    if (isTumbling) return { text: "" };
    if (state.game.isOver) {
      return { text: `${describeDiceEnd(state)} Press v for the report on skill and luck.`, style: STYLES.gold };
    }
    if (hint) return { text: describeHint(hint), style: STYLES.gold };
    if (seat === "human" || showsResult || !isReady) return undefined;
    return {
      text: `${seatName(state, state.game.turn)} ${describeBotChoice(this.app.surroundings.dice, state.game, seat)}.`,
    };
  }

  private guidance(): Message {
    const { state, showsResult, awaitsDecision } = this.pace;
    if (!awaitsDecision) {
      return { text: showsResult && isHumansTurn(state) ? "Press Enter to roll the next round." : "" };
    }
    return { text: state.game.rollsLeft > 0 ? "Mark the dice to reroll: click, or 1 to 5." : "No rolls are left." };
  }

  private keys(): KeyHint[] {
    const { state, awaitsDecision, speed, isPaused } = this.pace;
    if (state.game.isOver) return [["v", "report"], ["n", "new game"], ["Esc", "menu"]];
    const speedKeys: KeyHint[] = [["+", "faster"], ["-", `slower (${SPEEDS[speed]}x)`]];
    if (this.isWatched) return [...speedKeys, ["e", "skip to the end"], ["p", isPaused ? "go on" : "pause"]];
    const coach: KeyHint = ["c", state.isCoached ? "coach off" : "coach"];
    if (!awaitsDecision) {
      return [["Enter", isHumansTurn(state) ? "roll" : "go on"], coach, ...isHumansTurn(state) ? [] : speedKeys];
    }
    const stop = combinationOf(state.game.dice).points > 0 ? "take the score" : "take the strike";
    return [["Enter", state.marked.length > 0 ? `reroll ${state.marked.length}` : stop], ["h", "hint"], coach, [
      "v",
      "report",
    ]];
  }
}
