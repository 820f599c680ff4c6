/** What SGF says about a game as a whole, both ways. What SGF has no property for gets a private one. */
import { parseTimeControl, type TimeControl } from "../../gomoku/clock.ts";
import type { Game, Outcome } from "../../gomoku/game.ts";
import { formatStep } from "../../gomoku/opening/notation.ts";
import { rulesOfRecord } from "../../gomoku/rules/lookup.ts";
import { USUAL_WIN } from "../../gomoku/settings.ts";
import { type Header, type Property, type Reason, REASONS } from "../../gomoku/history/tree.ts";
import { quoted } from "../../text.ts";
import { malformed, type ParsedRecord } from "../record.ts";

const WIN_PROPERTY = "XW";
/** For rules that are not those that `RU` names, in a file whose `RU` is kept. */
const RULES_PROPERTY = "XU";
const OPENING_PROPERTY = "XO";
const STEPS_PROPERTY = "XS";
const GIVEN_PROPERTY = "XG";
/** For a reason that `RE` has no letter of its own for. */
const REASON_PROPERTY = "XR";

const REASON_LETTERS: Record<Reason, string> = {
  "resignation": "R",
  "time": "T",
  "forfeit": "F",
  "forbidden-move": "F",
  "agreement": "",
};

const reasonOfLetter = (letter?: string): Reason | undefined =>
  letter ? REASONS.find((reason) => REASON_LETTERS[reason] === letter) : undefined;

/** Those that say more than the header holds, such as a score or an overtime, and so are kept as they were written. */
export const WORDED_PROPERTIES: readonly string[] = ["RU", "RE", "TM", "OT"];

export const HEADER_PROPERTIES: ReadonlySet<string> = new Set([
  ..."FF GM CA SZ PB PW EV DT GC".split(" "),
  ...WORDED_PROPERTIES,
  ...[WIN_PROPERTY, RULES_PROPERTY, OPENING_PROPERTY, STEPS_PROPERTY, GIVEN_PROPERTY, REASON_PROPERTY],
]);

type Values = (name: string) => readonly string[];

/** How programs and people name the winner, or in East Asia the loser, where the standard has `B+` and `W+`. */
const WINNERS: readonly (readonly [RegExp, Outcome])[] = [
  [/^(0|DRAW\w*|JIGO|1\/2-1\/2|0\.5[-:]0\.5|½-½|НИЧЬЯ|무승부)$|和|引き?分|満局/, "draw"],
  [/^(B|BLACK)($|\+| (WINS|WON))|^1[-:]0$|^白.*[负負败敗]|^[黑黒흑].*[胜勝승]/, "black"],
  [/^(W|WHITE)($|\+| (WINS|WON))|^0[-:]1$|^[黑黒].*[负負败敗]|^[白백].*[胜勝승]/, "white"],
];

function resultOf(text = ""): Pick<Header, "result" | "reason"> {
  const upper = text.slice(0, 100).trim().toUpperCase();
  return {
    result: WINNERS.find(([words]) => words.test(upper))?.[1],
    reason: reasonOfLetter(/\+(.)/.exec(upper)?.[1]),
  };
}

function resultText({ result, reason }: Header): string | undefined {
  const letter = reason ? REASON_LETTERS[reason] : "";
  return result && { black: `B+${letter}`, white: `W+${letter}`, draw: "0" }[result];
}

/** Any overtime but an increment makes a time control that Fives does not have. */
function clockOf(seconds = "", overtime = ""): TimeControl | undefined {
  if (seconds.length + overtime.length > 100) return undefined;
  return parseTimeControl(`${seconds.trim()}s+${/^([\d.]+) fischer$/i.exec(overtime.trim() || "0 fischer")?.[1]}s`);
}

function clockTexts(clock?: TimeControl): (string | undefined)[] {
  return [clock && `${clock.base / 1000}`, clock?.increment ? `${clock.increment / 1000} fischer` : undefined];
}

const rulesOf = (text = ""): ReturnType<typeof rulesOfRecord> => rulesOfRecord(text.trim().slice(0, 200));

/** The worded properties that the header alone would not give back. */
export function wordingToKeep(valuesOf: Values): Property[] {
  const [rules, result, base, overtime] = WORDED_PROPERTIES.map((name) => valuesOf(name).at(0));
  const usual = clockTexts(clockOf(base, overtime));
  const isUsualClock = usual[0] === base && usual[1] === overtime;
  const isUsual = [rulesOf(rules) === rules, resultText(resultOf(result)) === result, isUsualClock, isUsualClock];
  // A game that is won on the board has no reason in its header.
  isUsual[1] &&= !resultOf(result).reason;
  return WORDED_PROPERTIES.flatMap((name, index): Property[] =>
    isUsual[index] || valuesOf(name).length === 0 ? [] : [[name, valuesOf(name)[0]]]
  );
}

/** `kept` is the file's own wording, which is used while it is still true. What the board says counts for most. */
export function headerProperties(header: Header, { settings, outcome }: Game, kept: readonly Property[]): Property[] {
  const { names, event, date, clock, opening } = header;
  const { rows, columns, win, rules } = settings;
  const { result, reason }: Header = outcome ? { result: outcome } : header;
  const [keptRules, keptResult, ...keptClock] = WORDED_PROPERTIES.map((wanted) =>
    kept.find(([name]) => name === wanted)?.[1]
  );
  const stated = resultOf(keptResult);
  const isResultKept = stated.result === result && (outcome || resultText(stated) === resultText({ result, reason }));
  const hasPlainReason = result !== "draw" && reason === resultOf(resultText({ result, reason })).reason;
  const isClockKept = `${clockTexts(clockOf(...keptClock))}` === `${clockTexts(clock)}`;
  const [base, overtime] = isClockKept ? keptClock : clockTexts(clock);
  const isRulesKept = keptRules !== undefined && (rulesOf(keptRules) ?? rules) === rules;
  const values = {
    FF: "4",
    GM: "4",
    CA: "UTF-8",
    SZ: rows === columns ? `${rows}` : `${columns}:${rows}`,
    RU: isRulesKept ? keptRules : rules,
    [RULES_PROPERTY]: isRulesKept && !rulesOf(keptRules) ? rules : undefined,
    [WIN_PROPERTY]: win === USUAL_WIN ? undefined : `${win}`,
    PB: names?.black,
    PW: names?.white,
    EV: event,
    DT: date,
    RE: isResultKept && keptResult !== undefined ? keptResult : resultText({ result, reason }),
    [REASON_PROPERTY]: hasPlainReason ? undefined : reason,
    TM: base,
    OT: overtime,
    [OPENING_PROPERTY]: opening?.rule,
    [GIVEN_PROPERTY]: header.givenMoves?.toString(),
  };
  return [
    ...Object.entries(values).flatMap(([name, value]): Property[] => value === undefined ? [] : [[name, value]]),
    ...opening?.history.map((step): Property => [STEPS_PROPERTY, formatStep(step)]) ?? [],
    ...header.comment ? [["GC", header.comment] as const] : [],
  ];
}

export function sizeOf(value: string | undefined, line: number): { rows?: number; columns?: number } {
  if (!value) return {};
  const match = /^(\d+)(?:\s*[:x]\s*(\d+))?$/.exec(value);
  if (!match) throw malformed(`The size should be like SZ[15] or SZ[15:12], not ${quoted(value)}.`, line);
  return { columns: Number(match[1]), rows: Number(match[2] ?? match[1]) };
}

export function parseHeader(valuesOf: Values, line: number): Omit<ParsedRecord, "moves"> {
  const first = (name: string): string | undefined => valuesOf(name)[0]?.trim() || undefined;
  const [win, rule] = [first(WIN_PROPERTY), first(OPENING_PROPERTY)];
  if (win && !/^\d+$/.test(win)) throw malformed(`The win length should be a number, not ${quoted(win)}.`, line);
  const { result, reason } = resultOf(first("RE"));
  const stated = first("RE") ?? "?";
  const rules = rulesOf(first(RULES_PROPERTY)) ?? rulesOf(first("RU"));
  return {
    settings: { ...sizeOf(first("SZ"), line), rules, win: win ? Number(win) : undefined },
    names: { black: first("PB"), white: first("PW") },
    event: first("EV"),
    date: first("DT"),
    comment: valuesOf("GC").join("\n"),
    result,
    reason: REASONS.find((reason) => reason === first(REASON_PROPERTY)) ?? reason,
    givenMoves: Number(/^\d{1,6}$/.exec(first(GIVEN_PROPERTY) ?? "")?.[0]) || undefined,
    notes: result || /^([?*-]|void|unknown|unfinished)$/i.test(stated)
      ? []
      : [`The result ${quoted(stated)} was not understood.`],
    clock: clockOf(first("TM"), first("OT")),
    opening: rule === undefined ? undefined : { rule, steps: valuesOf(STEPS_PROPERTY) },
  };
}
