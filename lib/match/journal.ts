/**
 * What a match needs to go on after an interruption: a line of JSON for its settings, and one more for each game as it
 * ends. A last line that was cut short is dropped, so being killed while writing costs no more than that game.
 */
import { Failure } from "../failure.ts";
import { COLORS } from "../gomoku/board.ts";
import type { Host } from "../host/host.ts";
import { MAX_SEED } from "../random.ts";
import { decodeText } from "../records/text/decode.ts";
import { Fields } from "../records/save/fields.ts";
import { printable, quoted } from "../text.ts";
import type { GameResult, Pair } from "./match_game.ts";

const KIND = "Fives match journal";
const VERSION = 1;
/** Several hundred thousand games. */
export const MAX_JOURNAL_BYTES = 400 << 20;

/** Each setting that a game's result depends on, by the name that a message gives it. */
export type MatchSettings = Readonly<Record<string, string>>;

export interface JournalEntry extends GameResult {
  /** Which two players met, as a place in the round robin's pairings. */
  readonly pairing: number;
  /** The game as it is added to the file of games, if there is one. */
  readonly record?: string;
}

export class Journal {
  private constructor(
    private readonly host: Host,
    private readonly path: string,
    readonly seed: number,
    readonly entries: readonly JournalEntry[],
  ) {}

  /** Reads the file, or begins it. A `seed` that was not chosen gives way to the file's. */
  static open(host: Host, path: string, settings: MatchSettings, seed: { value: number; isChosen: boolean }): Journal {
    // Without leave to read, a journal would look new.
    host.appendFile(path, "");
    const text = decodeText(host.readFile(path, MAX_JOURNAL_BYTES));
    if (text.trim() === "") {
      host.appendFile(path, `${JSON.stringify({ kind: KIND, version: VERSION, seed: seed.value, settings })}\n`);
      return new Journal(host, path, seed.value, []);
    }
    const end = text.lastIndexOf("\n") + 1;
    const whole = isJson(text.slice(end)) ? `${text}\n` : text.slice(0, end);
    const [first, ...others] = whole.split("\n").map((line, index) => ({ line, index })).filter(({ line }) =>
      line.trim()
    );
    if (!first?.line.includes(KIND)) {
      throw new Failure("outside", `${printable(path)} is not the journal of a match. Name a new file.`);
    }
    const read = <Value>({ line, index }: typeof first, from: (fields: Fields) => Value): Value => {
      try {
        return from(new Fields(JSON.parse(line), "It"));
      } catch (error) {
        const cause = error instanceof Failure ? error.message : "It is not JSON.";
        throw new Failure("outside", `${printable(path)}, line ${index + 1}, is damaged. ${cause}`);
      }
    };
    const kept = read(first, (fields) => {
      fields.integer("version", VERSION, VERSION);
      const named = Object.keys(settings).map((name) => [name, fields.object("settings").text(name)]);
      return { ...Object.fromEntries(named), "--seed": String(fields.integer("seed", 0, MAX_SEED)) } as MatchSettings;
    });
    const wanted = Object.entries({ ...settings, ...seed.isChosen && { "--seed": String(seed.value) } });
    const [name, value] = wanted.find(([name, value]) => kept[name] !== value) ?? [];
    if (name) {
      throw new Failure(
        "usage",
        `${printable(path)} is of a match with other settings: ${name} was ${cite(kept[name])}, and is now ` +
          `${cite(value!)}. Give the same again, or name a new file.`,
      );
    }
    const entries = others.map((line) => read(line, entryOf));
    if (whole !== text) host.writeFile(path, whole);
    return new Journal(host, path, Number(kept["--seed"]), entries);
  }

  add(entry: JournalEntry): void {
    const { pairing, number, firstColor, outcome, forfeit, isLostOnTime, openingKey, record } = entry;
    const longestMs = entry.longestMs.map(Math.round);
    const kept = { pairing, number, firstColor, outcome, forfeit, isLostOnTime, longestMs, openingKey, record };
    this.host.appendFile(this.path, `${JSON.stringify(kept)}\n`);
  }

  /** What the file of games lacks. A game is noted here first, so an interruption can cut only the last one short. */
  recordsMissingFrom(saved: string): string {
    const records = this.entries.map(({ record = "" }) => record);
    if (saved === "") return records.join("");
    const last = records.at(-1) ?? "";
    let written = last.length;
    while (!saved.endsWith(last.slice(0, written))) written--;
    return last.slice(written);
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Whole where it is of a usual length, since two commands may differ only at their ends. */
function cite(setting: string): string {
  return setting.length > 300 ? quoted(setting) : `"${printable(setting)}"`;
}

function entryOf(fields: Fields): JournalEntry {
  const text = (name: string): string | undefined => fields.has(name) ? fields.text(name) : undefined;
  const [first, second] = fields.list("longestMs");
  const longestMs: Pair<number> = [Number(first) || 0, Number(second) || 0];
  return {
    pairing: fields.integer("pairing"),
    number: fields.integer("number"),
    firstColor: fields.choice("firstColor", COLORS),
    outcome: fields.choice("outcome", [...COLORS, "draw" as const]),
    forfeit: text("forfeit"),
    isLostOnTime: fields.flag("isLostOnTime"),
    longestMs,
    openingKey: text("openingKey"),
    record: text("record"),
  };
}
