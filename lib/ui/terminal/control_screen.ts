/** An activity on the full screen: its keys, its help, and the port as a terminal has it. */
import type { Controller, Port } from "../../features/controller.ts";
import type { Destination } from "../../features/destination.ts";
import type { Services } from "../../features/services.ts";
import type { Point } from "../../gomoku/board.ts";
import { extensionOf, fileNameOf, type FileToSave } from "../../records/formats.ts";
import { keyHelp } from "../../session/command.ts";
import type { Form } from "../../session/form.ts";
import {
  BACK_KEY,
  describeLeaving,
  type Help,
  HELP_AND_QUIT,
  type KeyHint,
  type Message,
  type Question,
} from "../../session/message.ts";
import { capitalized, quoted } from "../../text.ts";
import type { ChoiceList, Page } from "../document.ts";
import type { App } from "./app.ts";
import { formScreen } from "./form_screen.ts";
import type { Frame } from "./frame.ts";
import { ListScreen } from "./list_screen.ts";
import { pageScreen } from "./page_screen.ts";
import { type Prompt, promptAfter, promptMessage } from "./prompt.ts";
import type { Screen } from "./screen.ts";
import { drawFooter } from "./widgets.ts";

/** A table's name for each key that the terminal calls otherwise. */
const KEY_NAMES: Readonly<Record<string, string>> = { " ": "Space", "escape": "Esc" };

export abstract class ControlScreen<Own extends Controller> implements Screen, Port {
  readonly frontEnd = "terminal";
  readonly services: Services;
  readonly controller: Own;
  /** Whatever holds the question that is being asked. */
  protected asker: { prompt: Prompt | undefined } = { prompt: undefined };
  /** Shown until the next key or move. */
  protected said: Message | undefined;

  constructor(protected readonly app: App, make: (port: Port) => Own) {
    this.services = app.services;
    this.controller = make(this);
    app.watch(this.controller.session);
  }

  abstract draw(frame: Frame): void;

  help(): Help {
    const { controller, services } = this;
    const leave = describeLeaving(services.store.ledger.isSaving, "back, quit");
    return { ...controller.help(), keys: [...keyHelp(controller.offers()), ["Esc  q", leave]] };
  }

  key(key: string): boolean {
    const { asker, asker: { prompt } } = this;
    this.said = asker.prompt = undefined;
    if (!prompt) return this.press(key) !== false;
    asker.prompt = promptAfter(prompt, key) ?? asker.prompt;
    return true;
  }

  cover(): void {
    this.controller.cover?.(true);
  }

  reopen(): void {
    this.controller.cover?.(false);
  }

  close(): void {
    this.controller.close();
  }

  open(destination: Destination, options?: { readonly replaces?: boolean }): void {
    this.app.open(destination, options);
  }

  say(message: Message): void {
    this.said = message;
  }

  show(page: Page): void {
    this.app.push(() => pageScreen(this.app, page));
  }

  ask(question: Question, onAnswer: (text: string) => unknown): void {
    this.asker.prompt = { ...question, onAnswer: (text) => this.app.follow(onAnswer(text)) };
  }

  choose({ title, choices }: ChoiceList, onChoice: (value: string) => unknown): void {
    const open = (value: string): void => (this.app.back(), this.app.follow(onChoice(value)));
    const rows = choices.map((choice) => ({ ...choice, value: undefined, open: () => open(choice.value) }));
    this.app.push(() => new ListScreen(this.app, { title, rows: () => rows }));
  }

  fill<Values, Result>(form: Form<Values, Result>, onDone: (result: Result) => unknown): void {
    const { app } = this;
    app.push(() => formScreen(app, form, (result) => (app.back(), app.follow(onDone(result)))));
  }

  point(_task: string, _onPoint: (point: Point) => unknown): void {}

  copy(text: string): void {
    this.app.copy(text);
    this.say({ text: `Copied, if your terminal allows it: ${text}`, tone: "notable" });
  }

  save(file: FileToSave): void {
    const { app, services: { host } } = this;
    const extensions = file.formats.filter((format) => format !== "print.svg").map(extensionOf).join(" ");
    this.ask(
      { question: `Write to (${extensions}):`, text: fileNameOf(file.name, file.formats[0]) },
      (typed) =>
        app.load(import("../saving.ts"), ({ saveFile, unquoted }) => {
          const path = unquoted(typed);
          const write = (): void =>
            app.when(saveFile(host, file, path, "terminal"), (text) => this.say({ text, tone: "notable" }));
          if (host.hasFile(path)) {
            this.asker.prompt = { question: `${quoted(path)} exists. Replace it?`, onAnswer: write };
          } else write();
        }),
    );
  }

  /** Gives the way to take the key back, or false if it has no meaning now. A digit is its command's operand. */
  protected press(key: string): (() => void) | false {
    const name = KEY_NAMES[key] ?? (key.length > 1 ? capitalized(key) : key);
    const offer = this.controller.offers().find(({ keys }) => keys.includes(name));
    if (!offer) return false;
    const question = offer.confirm ?? (this.app.isKeyClicked ? undefined : offer.caution);
    const run = (): void => {
      const { id } = offer;
      const current = this.controller.offers().find((each) => each.id === id)!;
      const result = current.isEnabled ? current.run(/^\d$/.test(key) ? key : undefined) : current.explain();
      this.app.follow(result);
    };
    return this.controller.tentatively(question ? () => this.asker.prompt = { question, onAnswer: run } : run);
  }

  /** What must be read comes before the status. */
  protected drawFooter(frame: Frame, status: Message | undefined, typing?: Message): void {
    const { prompt } = this.asker;
    const offers = this.controller.offers().filter(({ isEnabled, keys, short }) => isEnabled && keys[0] && short);
    const first = offers.filter(({ group }) => group === "answers");
    const hints = [...new Set([...first, ...offers])].map(({ keys, short }): KeyHint => [keys[0], short]);
    const back = hints.some(([key]) => key === BACK_KEY[0]) ? [] : [BACK_KEY];
    const message = typing ?? (prompt && promptMessage(prompt)) ?? this.said ?? status;
    drawFooter(frame, this.app, message, [...hints, ...back, ...HELP_AND_QUIT]);
  }
}
