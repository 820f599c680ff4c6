/** The analysis board in a browser, and the ways to it. */
import { MAX_LEVEL, MIN_LEVEL } from "../../../gomoku/advisor.ts";
import type { Offer } from "../../../session/command.ts";
import { printable } from "../../../text.ts";
import { ControlScreen } from "../../../ui/web/control_screen.tsx";
import { React } from "../../../ui/web/preact.ts";
import type { Place, Screen, SentFile, Tab, View } from "../../../ui/web/screen.ts";
import type { StudyDestination } from "../../destination.ts";
import { checkShowable, receiveFile, receiveText } from "../../files/web/receive.ts";
import { STUDY_TITLE } from "../../menu/view/menu.ts";
import { StudyController } from "../commands/board.ts";
import { UNTITLED } from "../model/naming.ts";
import type { KeptStudy, StudyOptions } from "../model/session.ts";
import { type StoredStudy, StudyStore } from "../store/studies.ts";
import { greeting } from "../view/phrases.ts";
import { studyView } from "../view/screen.ts";
import { addressOfStudy, placeIn } from "./address.ts";
import { MoreDialog, StudyPanel } from "./panel.tsx";

export class StudyScreen extends ControlScreen<StudyController> {
  constructor(tab: Tab, kept: KeptStudy, options: StudyOptions) {
    super(tab, (port) => new StudyController(port, kept, options, (text) => receiveText(tab, text)));
    this.said = greeting(this.controller.state, "web", options.notes);
    this.commands.more = () =>
      this.dialog = { view: () => <MoreDialog study={this.controller.state} offers={this.controller.offers()} /> };
  }

  upload(file: SentFile): Promise<unknown> {
    return receiveFile(this.tab, file);
  }

  protected draw(offers: readonly Offer[]): View {
    const { state: study, switches, id, options } = this.controller;
    if (study.editor || study.preview) this.tool = undefined;
    const view = studyView(study, switches.has("numbers"), id);
    const status = this.statusOr(view.status);
    return {
      title: study.title === UNTITLED ? STUDY_TITLE : printable(study.title),
      address: addressOfStudy(id, study, options.level),
      regions: { main: <StudyPanel {...{ study, view, status, offers }} isMarking={this.tool !== undefined} /> },
      board: view.board,
      ghost: study.editor?.color ?? (view.board.game.outcome ? null : view.board.game.turn),
      announcement: status.text,
    };
  }
}

/** The screen puts its own address in place of the one that it was opened at. */
export function studyScreen(tab: Tab, destination: StudyDestination): Screen {
  const kept = new StudyStore(tab.services.store).at(destination.source, destination);
  checkShowable(tab, kept.read().tree);
  return new StudyScreen(tab, kept.addressed(), destination);
}

/** A study by its address. It throws a `Failure` for one that may not be shown here. */
export function studyAt(tab: Tab, id: string): StoredStudy | undefined {
  // A game's study has the game's id, and is help.
  tab.games.peek(id);
  const kept = new StudyStore(tab.services.store).find(id, UNTITLED);
  if (kept) checkShowable(tab, kept.read().tree);
  return kept;
}

export function studyRoute(tab: Tab, { parts, query }: Place): Screen | undefined {
  const kept = studyAt(tab, parts.id);
  const level = parseInt(query.get("level") ?? "");
  return kept &&
    new StudyScreen(tab, kept, { ...level >= MIN_LEVEL && level <= MAX_LEVEL && { level }, ...placeIn(query) });
}
