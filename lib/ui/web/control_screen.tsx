/** An activity in a browser: its guards, its dialogs, and the port as a page has it. */
import type { Controller, Port } from "../../features/controller.ts";
import type { Destination } from "../../features/destination.ts";
import type { Services } from "../../features/services.ts";
import type { Point } from "../../gomoku/board.ts";
import { fileNameOf, type FileToSave, type SaveFormat } from "../../records/formats.ts";
import { keyHelp, type Offer } from "../../session/command.ts";
import type { Form } from "../../session/form.ts";
import type { Help, Message, Question } from "../../session/message.ts";
import type { Choice, ChoiceList, Page } from "../document.ts";
import { describeNote } from "../notes.ts";
import { Button } from "./components/controls.tsx";
import { Ask, ChoiceDialog, Confirm, Dialog, HelpDialog, PageDialog } from "./components/dialogs.tsx";
import { isBrowserKey } from "./components/offers.tsx";
import { formPart } from "./form.tsx";
import { type ComponentChildren, React } from "./preact.ts";
import type { Commands, Screen, Tab, View } from "./screen.ts";
import type { Input } from "./wire.ts";
import { BROWSER_BOARD_HELP, CONTROL_LABELS } from "./words.ts";

const FORMATS: Record<SaveFormat, Omit<Choice, "value">> = {
  sgf: { label: "SGF", note: "with variations, comments and marks; most programs read it" },
  lib: { label: "RenLib", note: "an opening library, for 15x15" },
  json: { label: "Fives (json)", note: "everything, on a board of any size" },
  psq: { label: "Piskvork (psq)", note: "the main line only" },
  moves: { label: "Move list", note: "the main line, as plain text" },
  png: { label: "Picture (PNG)", note: "the position, with the moves' numbers" },
  svg: { label: "Picture (SVG)", note: "the same, sharp at any size" },
  "print.png": { label: "For print (PNG)", note: "in black and white" },
  "print.svg": { label: "For print (SVG)", note: "in black and white" },
  db: { label: "Rapfi database", note: "positions, for Rapfi and Yixin-Board" },
};
const LONGEST_COPY_SAID = 200;

export interface OpenDialog {
  /** Nothing closes it. */
  view(): ComponentChildren;
  /** What its own buttons send. It may return false to stay open. */
  answer?(input: Input): unknown;
  change?(input: Input): void;
}

export abstract class ControlScreen<Own extends Controller> implements Screen, Port {
  readonly frontEnd = "web";
  readonly services: Services;
  readonly controller: Own;
  readonly commands: Record<string, Commands[string]> = {
    help: () => this.dialog = { view: () => <HelpDialog help={this.help()} /> },
    close: () => this.dialog = this.tool = undefined,
    change: (input) => this.dialog?.change?.(input),
    answer: (input) => {
      const { dialog } = this;
      this.dialog = undefined;
      const result = dialog?.answer?.(input);
      if (result === false) this.dialog = dialog;
      return result;
    },
  };
  readonly moves: Record<string, Commands[string]> = {
    point: ({ point }) => this.calmly(() => this.tool ? this.tool.onPoint(point!) : this.controller.pick?.(point!)),
  };
  /** These two last until the next command. */
  protected dialog: OpenDialog | undefined;
  protected said: Message | undefined;
  /** What choosing a point does, other than play there. */
  protected tool: { readonly task: string; onPoint(point: Point): unknown } | undefined;
  private operand: string | undefined;

  /** A session that `isShared` is watched and closed by whoever shares it. */
  constructor(protected readonly tab: Tab, make: (port: Port) => Own, private readonly isShared = false) {
    this.services = tab.services;
    this.controller = make(this);
    if (!isShared) tab.watch(this.controller.session);
    for (const { id, repeats } of this.controller.offers()) {
      (repeats ? this.commands : this.moves)[id] = ({ value, fields }) => this.request(id, fields?.[id] ?? value);
    }
  }

  /** All but the dialog. */
  protected abstract draw(offers: readonly Offer[]): View;

  view(): View {
    const view = this.draw(this.controller.offers());
    const dialog = this.dialog?.view();
    if (!dialog) this.dialog = undefined;
    return { ...view, regions: { dialog, ...view.regions }, ...this.tool && { ghost: null } };
  }

  position(): readonly unknown[] {
    return this.controller.position();
  }

  close(isLeft: boolean): void {
    if (!this.isShared) this.controller.close(isLeft);
  }

  open(destination: Destination): void {
    this.tab.open(destination);
  }

  say(message: Message): void {
    this.said = message;
  }

  show(page: Page): void {
    this.dialog = { view: () => <PageDialog page={page} /> };
  }

  ask(question: Question, onAnswer: (text: string) => unknown): unknown {
    if (this.operand !== undefined) return onAnswer(this.operand);
    this.dialog = { view: () => <Ask question={question} />, answer: ({ fields }) => onAnswer(fields?.text ?? "") };
  }

  choose(list: ChoiceList, onChoice: (value: string) => unknown): void {
    this.dialog = {
      view: () => <ChoiceDialog list={list} />,
      answer: ({ value }) => list.choices.some((choice) => choice.value === value) && onChoice(value!),
    };
  }

  fill<Values, Result>(form: Form<Values, Result>, onDone: (result: Result) => unknown): void {
    const { view, commands: { change, start } } = formPart(this.tab, form, onDone, "answer");
    const cancel = <Button command="close">{CONTROL_LABELS.cancel}</Button>;
    this.dialog = { view: () => <Dialog title={form.title}>{view(cancel)}</Dialog>, change, answer: start };
  }

  point(task: string, onPoint: (point: Point) => unknown): void {
    this.tool = this.tool?.task === task ? undefined : { task, onPoint };
  }

  copy(text: string): void {
    // The page says whether the browser allowed it.
    if (!this.controller.offers().some((offer) => offer.copies() === text)) this.tab.copy(text);
    const shown = text.length > LONGEST_COPY_SAID ? `${text.slice(0, LONGEST_COPY_SAID)}...` : text;
    this.say({ text: shown, tone: "notable" });
  }

  save(file: FileToSave): void {
    const choices = file.formats.map((value) => ({ value, ...FORMATS[value] }));
    this.choose({ title: "Download", choices }, async (format) => {
      const name = fileNameOf(file.name, format as SaveFormat);
      // The page draws a PNG itself, from the SVG that it is sent under that name.
      const { content, warnings } = await file.write(format.replace("png", "svg") as SaveFormat);
      this.tab.download({ name, bytes: typeof content === "string" ? new TextEncoder().encode(content) : content });
      const notes = warnings.map((note) => describeNote(note, "web"));
      this.say({ text: [`Downloading ${name}.`, ...notes].join(" "), tone: "notable" });
    });
  }

  protected help(): Help {
    const { controller } = this;
    const keys = keyHelp(controller.offers(), isBrowserKey);
    return { ...controller.help(), keys: controller.pick ? [...BROWSER_BOARD_HELP, ...keys] : keys };
  }

  /** What a command has said comes before the activity's own status. */
  protected statusOr(status: Message): Message {
    return this.said ?? (this.tool && status.tone !== "error" ? { text: this.tool.task, tone: "notable" } : status);
  }

  /** Each works only while this player has it, whatever a page sends. */
  protected request(id: string, operand?: string): unknown {
    const offered = (): Offer | undefined => this.controller.offers().find((each) => each.id === id && each.isEnabled);
    const question = offered()?.confirm;
    if (!question) return this.calmly(() => offered()?.run(operand), operand);
    // A question that the game has overtaken must not come back.
    this.dialog = {
      view: () => offered() && <Confirm question={question} />,
      answer: () => offered()?.run() || undefined,
    };
  }

  private calmly(work: () => unknown, operand?: string): unknown {
    this.said = this.dialog = undefined;
    this.operand = operand;
    return work();
  }
}
