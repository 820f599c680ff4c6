import type { App } from "../../../ui/terminal/app.ts";
import { ControlScreen } from "../../../ui/terminal/control_screen.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { styleOf, STYLES } from "../../../ui/terminal/style.ts";
import { drawParagraph, footerHeight } from "../../../ui/terminal/widgets.ts";
import type { GameDestination } from "../../destination.ts";
import { DiceController } from "../commands.ts";
import type { DicePlay } from "../model/game.ts";
import { DicePace } from "../model/pace.ts";
import { diceSession } from "../model/session.ts";
import { diceView } from "../view/screen.ts";
import { drawDice } from "./dice.ts";
import { KeyRepeat } from "./key_repeat.ts";
import { drawChances, drawNotes, drawScoreTable, drawStandings, TABLE_HEIGHT } from "./panel.ts";

const USUAL = { width: 74, height: 22 };
/** Larger dice, a gap on either side of the caption, and the message under the table rather than far below it. */
const ROOMY = { width: 118, height: 29 };
const MESSAGE_HEIGHT = 3;

export class DiceScreen extends ControlScreen<DiceController> {
  private readonly pace: DicePace;
  private readonly enterKey = new KeyRepeat();

  constructor(app: App, { saved, autosave }: GameDestination) {
    const session = diceSession(app.services, saved.state as DicePlay, autosave);
    const pace = new DicePace(app, session);
    super(app, (port) => new DiceController(port, session, pace));
    this.pace = pace;
    // The Enter that opened the game may still be down.
    this.enterKey.press(performance.now());
  }

  override key(key: string): boolean {
    if (key === "enter" || key === " ") return this.pace.enter(this.enterKey.press(performance.now())), true;
    this.enterKey.release();
    this.pace.isEnterHeld = false;
    this.pace.settle();
    return super.key(key);
  }

  draw(frame: Frame): void {
    const { pace } = this;
    const view = diceView(this.services.dice, this.controller.state, pace);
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
    const captionY = gap +
      drawDice(frame, top, area.y + height - top - below, dice, (position) => this.key(`${position + 1}`));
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
    this.drawFooter(frame, isRoomy ? undefined : message);
  }
}
