/** Runs an activity in lines: its words, its help, and the port as plain text has it. */
import { Failure } from "../../failure.ts";
import type { Controller, Port } from "../../features/controller.ts";
import type { Destination } from "../../features/destination.ts";
import type { Services } from "../../features/services.ts";
import type { Point } from "../../gomoku/board.ts";
import { parsePoint } from "../../gomoku/coordinates.ts";
import type { FileToSave } from "../../records/formats.ts";
import type { Offer } from "../../session/command.ts";
import { Filling, type Form } from "../../session/form.ts";
import { describeLeaving, type KeyHint, type Message, type Question } from "../../session/message.ts";
import { describeMisreading, listed, printable } from "../../text.ts";
import { type Block, type ChoiceList, choiceTable, type Page, table } from "../document.ts";
import { describeNote } from "../notes.ts";
import type { Dialogue, Reply } from "./dialogue.ts";

/** What an activity says in lines. */
export interface Talk<State> {
  introduce(state: State): readonly Block[];
  narrate(state: State, before: State): readonly Block[];
  /** Nothing ends the visit. */
  prompt(state: State): string | undefined;
  /** Comes before each prompt, and may go on to another activity. False ends the visit. */
  between?(): unknown;
  /** The board again, or the part of it round a point. */
  board?(state: State, focus?: Point): readonly Block[];
  /** What else can be typed, and the end of the help. */
  readonly typing: readonly KeyHint[];
  readonly notes?: readonly Block[];
  describeMisreading(line: string): string;
  conclude?(state: State): readonly Block[];
}

const usageOf = ({ words: [word], operand, group }: Offer): string =>
  [word, group === "row" && "N", operand].filter(Boolean).join(" ");

export class Conversation<State> implements Port {
  readonly frontEnd = "line";
  readonly services: Services;
  private controller!: Controller<State>;
  private talk!: Talk<State>;
  /** What follows the word that is being obeyed. */
  private operand = "";
  private next: Destination | undefined;

  constructor(readonly dialogue: Dialogue) {
    this.services = dialogue.services;
  }

  /** Gives the activity that is to take this one's place, if any. */
  async run(controller: Controller<State>, talk: Talk<State>): Promise<Destination | undefined> {
    const { dialogue } = this;
    [this.controller, this.talk] = [controller, talk];
    controller.session.onChange((state, before) => dialogue.announce(talk.narrate(state, before), talk.prompt(state)));
    try {
      dialogue.say(talk.introduce(controller.state));
      while (!this.next && await talk.between?.() !== false && !this.next) {
        await controller.session.settled();
        const prompt = talk.prompt(controller.state);
        const reply = prompt !== undefined && await dialogue.ask(prompt);
        if (!reply) break;
        await this.obey(reply);
      }
      dialogue.say(talk.conclude?.(controller.state) ?? []);
      return this.next;
    } finally {
      controller.close();
    }
  }

  async open(destination: Destination, { replaces = false } = {}): Promise<void> {
    const { controller, dialogue, talk } = this;
    if (replaces || destination.to === "menu") return void (this.next = destination);
    controller.cover?.(true);
    await dialogue.visit(destination);
    controller.cover?.(false);
    if (destination.to !== "review") dialogue.say(talk.board?.(controller.state) ?? []);
  }

  say({ text }: Message): void {
    this.dialogue.say([text]);
  }

  show({ blocks }: Page): void {
    this.dialogue.say(blocks);
  }

  copy(text: string): void {
    this.say({ text });
  }

  ask(_: Question, onAnswer: (text: string) => unknown): unknown {
    return onAnswer(this.operand);
  }

  choose({ choices }: ChoiceList, onChoice: (value: string) => unknown): unknown {
    const chosen = choices[Number(this.operand) - 1];
    if (chosen) return onChoice(chosen.value);
    this.dialogue.say([choiceTable(choices)]);
    return false;
  }

  /** The operand has `field=value` for any of the fields, after words that are each a choice in one. */
  fill<Values, Result>(form: Form<Values, Result>, onDone: (result: Result) => unknown): unknown {
    const filling = new Filling(form);
    const [words, ...pairs] = this.operand.split(
      new RegExp(`(?:^|\\s)(${form.fields.map(({ name }) => name).join("|")})=`),
    );
    const given = pairs.flatMap((name, index) => index % 2 === 0 ? [[name, pairs[index + 1].trim()]] : []);
    const choosing = (word: string) =>
      form.fields.filter((field) => "choices" in field && field.choices.includes(word));
    const chosen = words.toLowerCase().split(/\s+/).filter(Boolean).map((word) =>
      choosing(word).map(({ name }) => [name, word])
    );
    const isOffered = ([name, value]: string[]): boolean =>
      form.fields.some((field) => field.name === name && (!("choices" in field) || field.choices.includes(value)));
    if (this.operand === "" || chosen.some((names) => names.length === 0) || !given.every(isOffered)) {
      return this.dialogue.say(
        filling.fields.map((field) =>
          `${field.label}: ${
            "choices" in field ? listed(field.choices, "or") : `${field.name}=${filling.values[field.name]}`
          }`
        ),
      );
    }
    filling.read(Object.fromEntries([...chosen.flat(), ...given]));
    const result = filling.start(this.services.host.randomSeed());
    return result === undefined ? this.say(filling.message()) : onDone(result);
  }

  point(_: string, onPoint: (point: Point, rest?: string) => unknown): unknown {
    const [first] = this.operand.split(/\s/, 1);
    const point = parsePoint(first);
    this.operand = this.operand.slice(first.length).trim();
    return point ? onPoint(point, this.operand) : false;
  }

  async save(file: FileToSave): Promise<void> {
    const { saveFile, unquoted } = await import("../saving.ts");
    const [{ host }, path] = [this.services, unquoted(this.operand)];
    const text = file.keepsOld && host.hasFile(path)
      ? `${printable(path)} exists, and is unchanged. To write over it, type: replace ${printable(path)}`
      : await saveFile(host, file, path, "line");
    this.say({ text });
  }

  private async obey({ word, rest, line }: Reply): Promise<void> {
    const { controller, dialogue, talk } = this;
    const point = parsePoint(line.replace(/^([a-z]{1,3})\s+/i, "$1"));
    const rowOffer = controller.offers().find(({ words, group }) => group === "row" && words.includes(word));
    if (rowOffer) {
      const [id] = rest.split(/\s/, 1);
      if (!controller.select!(id)) return dialogue.say([`Give the number of one of the rows: ${usageOf(rowOffer)}`]);
      rest = rest.slice(id.length).trim();
    }
    const named = controller.offers().filter(({ words }) => words.includes(word));
    const offer = named.find(({ isDue }) => isDue) ?? named.at(0);
    const fits = offer && (rest === "" || offer.operand || (rest === "yes" && offer.confirm));
    this.operand = rest;
    try {
      if (word === "help" || word === "?") return dialogue.say(this.help());
      if (word === "board" && talk.board && (rest === "" || parsePoint(rest))) {
        return dialogue.say(talk.board(controller.state, parsePoint(rest)));
      }
      if (point && !offer && controller.pick) return controller.pick(point, true);
      // What cannot be undone is never done at one word.
      if (offer?.kind === "danger" && offer.confirm && offer.group === "all" && rest !== "yes") {
        return dialogue.say([`${offer.confirm} Type: ${word} yes`]);
      }
      if (fits && offer.isEnabled ? await offer.run(rest) !== false : await controller.typed?.(line)) return;
      if (!offer) dialogue.say([talk.describeMisreading(line)]);
      else if (!fits || offer.isEnabled) {
        dialogue.say([`${describeMisreading(line, "understood")} Use ${usageOf(offer)}: ${offer.help}.`]);
      } else if (!offer.explain()) dialogue.say([`There is no ${word} now.`]);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      dialogue.say([describeNote(error)]);
    }
  }

  private help(): Block[] {
    const { controller, talk } = this;
    const offers = controller.offers().filter(({ isHad, words, help }) => isHad && words.length > 0 && help);
    const { note } = controller.help();
    const rows = [
      ...talk.typing,
      ...offers.map((offer) => [usageOf(offer), offer.help]),
      ...talk.board ? [["board [h8]", "print the board, or the part round a point"]] : [],
      ["quit", describeLeaving(this.services.store.ledger.isSaving, "leave")],
    ];
    return [table(rows, "ll"), ...note ? [note] : [], ...talk.notes ?? []];
  }
}
