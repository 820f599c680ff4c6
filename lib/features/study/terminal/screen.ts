import type { App } from "../../../ui/terminal/app.ts";
import { type BoardLook, BoardScreen } from "../../../ui/terminal/board/screen.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import type { StudyDestination } from "../../destination.ts";
import { StudyController } from "../commands/board.ts";
import type { StudyAction } from "../model/actions.ts";
import { cursorOf } from "../model/edits.ts";
import { fromShown } from "../model/orientation.ts";
import { positionShown } from "../model/study.ts";
import { StudyStore } from "../store/studies.ts";
import { greeting, shown } from "../view/phrases.ts";
import { studyView } from "../view/screen.ts";
import { drawStudyPanel } from "./panel.ts";

export class StudyScreen extends BoardScreen<StudyController> {
  protected override readonly keepsArrows = true;

  constructor(app: App, destination: StudyDestination) {
    const kept = new StudyStore(app.services.store).at(destination.source, destination);
    super(app, (port) => new StudyController(port, kept, destination), ({ state }) => positionShown(state));
    this.said = greeting(this.controller.state, "terminal", destination.notes);
    this.controller.session.onChange((state, before) => {
      if (state.orientation === before.orientation) return;
      const own = fromShown(this.board.cursor, cursorOf(state).game.settings, before.orientation);
      this.board.turnTo(positionShown(state).settings, shown(state, own));
    });
  }

  /** Pasted text is part of an answer, or else a position. Its letters are never commands. */
  override paste(text: string): void {
    if (this.keys.prompt?.text === undefined) this.act(() => this.controller.paste(text));
    else this.keys.paste(text);
  }

  /** Where there is nothing to scroll, the wheel steps through the moves. */
  override wheel(right: number, down: number): void {
    if (this.board.viewport.isPartial) super.wheel(right, down);
    else if (down !== 0 && !this.keys.prompt) this.send({ type: "step", by: down });
  }

  protected look(frame: Frame): BoardLook {
    const view = studyView(this.controller.state, this.controller.switches.has("numbers"), this.controller.id);
    const { game } = view.board;
    return {
      ...view,
      focus: game.moves.at(-1) ?? game.setup.at(-1),
      drawPanel: (area) => drawStudyPanel(frame, area, view, this.board, (action) => this.send(action)),
    };
  }

  private send(action: StudyAction): void {
    this.act(() => this.controller.dispatch(action));
  }
}
