/** The form for a new game of Gomoku where text can be typed: it also takes the players' names, and any clock. */
import { A_TIME_CONTROL, parseTimeControl } from "../../gomoku/clock.ts";
import { OPENING_RULES } from "../../gomoku/opening/opening_rules.ts";
import { RULE_SETS } from "../../gomoku/rules/rule_sets.ts";
import type { GomokuPlay } from "../../play/gomoku/game.ts";
import { capitalized, printable } from "../../text.ts";
import type { Field, Form } from "../form.ts";
import { gomokuFormAfter, type GomokuValues, SIDES } from "../gomoku/form.ts";

export const LONGEST_TEXT = 40;

const OTHER_CLOCK = "other";

export interface TypedValues extends GomokuValues {
  readonly time: string;
  readonly first: string;
  readonly second: string;
}

export interface TextField {
  readonly name: "time" | "first" | "second";
  readonly label: string;
  readonly placeholder: string;
}

const SHOWN: Partial<Record<keyof TypedValues, Field<TypedValues>["show"]>> = {
  rules: ({ rules }) => capitalized(rules),
  side: ({ side }) => capitalized(side),
  coach: ({ coach }) => capitalized(coach),
  opening: ({ opening }) => OPENING_RULES[opening].title,
  clock: ({ clock }) => capitalized(clock),
};

function describeClock(clock: string): string | undefined {
  const [base, increment] = clock.split("+");
  if (!parseTimeControl(clock)) return undefined;
  return `Each player has ${base}${
    increment ? `, and gains ${increment} with each move` : ""
  }. Whoever runs out loses.`;
}

/** `results` are the player's latest, as for `gomokuFormAfter`. */
export function typedGomokuForm(results: readonly GomokuPlay[]): Form<TypedValues> {
  const form = gomokuFormAfter(results);
  const plain = ({ time, first: _first, second: _second, ...values }: TypedValues): GomokuValues =>
    values.clock === OTHER_CLOCK ? { ...values, clock: time } : values;
  return {
    title: form.title,
    fields: form.fields.map((field) => ({
      ...field,
      show: SHOWN[field.name] ?? field.show,
      ...field.name === "clock" && "choices" in field && { choices: [...field.choices, OTHER_CLOCK] },
    })),
    defaults: { ...form.defaults, time: "15m+10s", first: "", second: "" },
    problem: (values) =>
      form.problem(plain(values)) ??
        (values.clock === OTHER_CLOCK && !parseTimeControl(values.time) ? `Give ${A_TIME_CONTROL}.` : undefined),
    about: (values, field) =>
      (field === "clock" || field === "time") && describeClock(plain(values).clock) ||
      form.about(plain(values), field as keyof GomokuValues),
    start(values, seed) {
      const state = form.start(plain(values), seed).state as GomokuPlay;
      const names = [values.first, values.second].map((name, player) =>
        state.seats[player] === "human" ? printable(name).trim() : ""
      );
      return { kind: "gomoku", state: { ...state, names } };
    },
  };
}

/** The fields for text that these values call for. */
export function textFields({ clock, side, opening }: TypedValues): TextField[] {
  const { black, white } = SIDES[side];
  const roles = opening === "none" ? ["Black's", "White's"] : ["Opener's", "Second player's"];
  const names = (["first", "second"] as const).map((name, player): TextField => ({
    name,
    label: `${black === white ? roles[player] : "Your"} name`,
    placeholder: "optional",
  }));
  return [
    ...clock === OTHER_CLOCK ? [{ name: "time", label: "Time", placeholder: "5m+3s" } as const] : [],
    ...names.filter((_, player) => [black, white][player] === "human"),
  ];
}

/** A change of rules brings their usual board, unless the player has chosen another. */
export function withUsualBoard(values: TypedValues, before: TypedValues): TypedValues {
  const [old, { size }] = [RULE_SETS[before.rules].size, RULE_SETS[values.rules]];
  return values.rows === old && values.columns === old ? { ...values, rows: size, columns: size } : values;
}
