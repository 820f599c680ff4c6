/** The result, the clock and the opening rule in SGF, both ways. What SGF has no property for gets a private one. */
import { parseTimeControl, type TimeControl } from "../gomoku/clock.ts";
import type { Outcome } from "../gomoku/game.ts";
import { formatStep } from "../gomoku/opening/notation.ts";
import { type Header, type Reason, REASONS } from "../gomoku/tree.ts";
import type { ParsedRecord } from "./record.ts";

const OPENING_PROPERTY = "XO";
const STEPS_PROPERTY = "XS";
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

/** Each property's name, and then its values. `outcome` is what the board says, which counts for more. */
export function headerProperties(header: Header, outcome: Outcome | null): [string, ...string[]][] {
  const { clock, opening } = header;
  const { result, reason }: Header = outcome ? { result: outcome } : header;
  const letter = reason ? REASON_LETTERS[reason] : "";
  return [
    ["RE", ...result ? [{ black: `B+${letter}`, white: `W+${letter}`, draw: "0" }[result]] : []],
    [REASON_PROPERTY, ...reason && (result === "draw" || reason !== reasonOfLetter(letter)) ? [reason] : []],
    ["TM", ...clock ? [`${clock.base / 1000}`] : []],
    ["OT", ...clock?.increment ? [`${clock.increment / 1000} fischer`] : []],
    [OPENING_PROPERTY, ...opening ? [opening.rule] : []],
    [STEPS_PROPERTY, ...opening?.history.map(formatStep) ?? []],
  ];
}

/** Any overtime but an increment makes a time control that Fives does not have. */
function clockOf(seconds = "", overtime = "0 fischer"): TimeControl | undefined {
  return parseTimeControl(`${seconds}s+${/^([\d.]+) fischer$/i.exec(overtime)?.[1]}s`);
}

export function parseHeader(
  valuesOf: (name: string) => readonly string[],
): Pick<ParsedRecord, "result" | "reason" | "clock" | "opening"> {
  const first = (name: string): string | undefined => valuesOf(name)[0]?.trim() || undefined;
  const [, winner, letter, draw] = /^(?:([BW])\+(.?)|(0|DRAW)$)/.exec(first("RE")?.toUpperCase() ?? "") ?? [];
  const rule = first(OPENING_PROPERTY);
  return {
    result: draw ? "draw" : winner === undefined ? undefined : winner === "B" ? "black" : "white",
    reason: REASONS.find((reason) => reason === first(REASON_PROPERTY)) ?? reasonOfLetter(letter),
    clock: clockOf(first("TM"), first("OT")),
    opening: rule === undefined ? undefined : { rule, steps: valuesOf(STEPS_PROPERTY) },
  };
}
