import { isWatched } from "../../play/actor.ts";
import { type DicePlay, isSolved, keyboardActor, startAgain } from "../../play/anitroc/game.ts";
import { type DiceSession, diceSession } from "../../play/anitroc/game_session.ts";
import { DicePace } from "../../play/anitroc/pace.ts";
import type { Autosave } from "../../play/game_store.ts";
import { DICE_HELP } from "../../present/anitroc/controls.ts";
import { diceView } from "../../present/anitroc/game_view.ts";
import { wholeReport } from "../../present/anitroc/report.ts";
import type { Help } from "../../present/message.ts";
import type { App, Screen } from "../app.ts";
import type { Frame } from "../frame.ts";
import { pageScreen } from "../page_screen.ts";
import { styleOf, STYLES } from "../style.ts";
import { drawFooter, drawParagraph, footerHeight } from "../widgets.ts";
import { drawDice } from "./dice.ts";
import { drawChances, drawNotes, drawScoreTable, drawStandings, TABLE_HEIGHT } from "./game_panel.ts";
import { KeyRepeat } from "./key_repeat.ts";

const USUAL = { width: 74, height: 22 };
/** Larger dice, a gap on either side of the caption, and the message under the table rather than far below it. */
const ROOMY = { width: 118, height: 29 };
const MESSAGE_HEIGHT = 3;

export class DiceScreen implements Screen {
  private readonly session: DiceSession;
  private readonly pace: DicePace;
  private readonly enterKey = new KeyRepeat();

  /** Without `autosave` it is a new game. */
  constructor(private readonly app: App, start: DicePlay, autosave?: Autosave) {
    this.session = diceSession(app.services, start, autosave);
    this.pace = new DicePace(app, this.session);
    app.watch(this.session);
    // The Enter that opened the game may still be down.
    this.enterKey.press(performance.now());
  }

  help(): Help {
    return DICE_HELP;
  }

  close(): void {
    this.pace.stop();
    this.session.close();
  }

  key(key: string): boolean {
    const { pace, app, session } = this;
    const { state } = session;
    const actor = keyboardActor(state);
    const isStep = key === "enter" || key === " ";
    if (!isStep) pace.settle();
    if (!isStep) this.releaseEnter();
    if (isStep) pace.enter(this.enterKey.press(performance.now()));
    else if (state.isAskingToStop && key === "y") session.dispatch({ type: "reroll", actor, positions: [] });
    else if (state.isAskingToStop && (key === "n" || key === "escape")) session.dispatch({ type: "resume", actor });
    else if (/^[1-5]$/.test(key)) this.mark(Number(key) - 1);
    else if ((key === "h" || key === "t") && !pace.showsResult) session.dispatch({ type: "hint", actor });
    else if (key === "c") session.dispatch({ type: "coach", actor });
    else if (key === "v" && isSolved(state)) this.showReport();
    else if (key === "n" && state.game.isOver) {
      app.replace(() => new DiceScreen(app, startAgain(state, app.services.host.randomSeed())));
    } else if (key === "e" && isWatched(state.seats)) pace.skipToEnd();
    else if (key === "p" && isWatched(state.seats)) pace.togglePause();
    else if (["+", "=", "-"].includes(key)) pace.changeSpeed(key === "-" ? -1 : 1);
    else return false;
    return true;
  }

  draw(frame: Frame): void {
    const { pace, app } = this;
    const view = diceView(app.services.dice, this.session.state, pace);
    const room = frame.rows - footerHeight(frame);
    const isRoomy = frame.columns >= ROOMY.width + 2 && room >= ROOMY.height;
    const most = isRoomy ? ROOMY : USUAL;
    const [width, height] = [Math.min(most.width, frame.columns - 2), Math.min(most.height, room)];
    const area = { x: (frame.columns - width) >> 1, y: (room - height) >> 1, width, height };
    const hasTable = height >= TABLE_HEIGHT + 8;
    const top = area.y + (height >= 21 ? 3 : height >= 7 ? 2 : 1);
    drawStandings(frame, area, view);
    if (view.chances && top > area.y + 1) drawChances(frame, { ...area, y: area.y + 1 }, view.chances);

    const dice = view.dice.map((die, position) => ({ ...die, face: pace.faceOf(position, die.face) }));
    const gap = isRoomy ? 1 : 0;
    const below = 1 + 2 * gap + (hasTable ? TABLE_HEIGHT : 0) + (isRoomy ? MESSAGE_HEIGHT : 0);
    const captionY = gap + drawDice(frame, top, area.y + height - top - below, dice, (position) => this.mark(position));
    frame.centered(captionY, width < 50 ? view.caption.short : view.caption.long, STYLES.strong);
    const y = captionY + 1 + gap;
    if (hasTable) {
      const x = drawScoreTable(frame, area.x, y, view.scoreTable) + 3;
      const notes = { x, y, width: area.x + width - x, height: TABLE_HEIGHT };
      if (notes.width >= 20) drawNotes(frame, notes, view);
    }
    const hasNotes = hasTable && width >= 64;
    const message = view.status ?? (hasNotes || pace.isEnterHeld ? undefined : view.coach) ?? view.guidance;
    const underTable = { x: area.x + 1, y: y + TABLE_HEIGHT + 1, width: width - 1, height: MESSAGE_HEIGHT - 1 };
    if (isRoomy) drawParagraph(frame, underTable, message.text, styleOf(message));
    drawFooter(frame, app, isRoomy ? undefined : message, view.keys);
  }

  private releaseEnter(): void {
    this.enterKey.release();
    this.pace.isEnterHeld = false;
  }

  private mark(position: number): void {
    const { pace, session } = this;
    this.releaseEnter();
    pace.settle();
    if (!pace.showsResult) session.dispatch({ type: "mark", actor: keyboardActor(session.state), position });
  }

  private showReport(): void {
    this.app.push((app) => pageScreen(app, wholeReport(app.services.dice, this.session.state)));
  }
}
