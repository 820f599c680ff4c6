import type { SavedGame } from "../play/game_store.ts";
import type { Message } from "./message.ts";

export type Field<Values> =
  & { readonly name: keyof Values; readonly label: string; readonly show?: (values: Values) => string | undefined }
  & ({ readonly least: number; readonly most: number } | { readonly choices: readonly string[] });

/** Some things to choose. Each of the values is a number or one of its field's choices. */
export interface Choices<Values> {
  readonly title: string;
  readonly fields: readonly Field<Values>[];
  readonly defaults: Values;
  /** Why no game can start with these values, if none can. */
  problem(values: Values): string | undefined;
  /** `field` is the one that the player is at. */
  about(values: Values, field?: keyof Values): string;
}

/** The choices for a new game. */
export interface Form<Values> extends Choices<Values> {
  start(values: Values, seed: number): SavedGame;
}

export const START_LABEL = "Start";

export function formMessage<Values>(form: Choices<Values>, values: Values, field?: keyof Values): Message {
  const problem = form.problem(values);
  return problem ? { text: problem, tone: "error" } : { text: form.about(values, field), tone: "muted" };
}

/** The values with one of them a step up or down. A number stops at the end of its range, and a choice goes round. */
export function stepped<Values>(values: Values, field: Field<Values>, step: 1 | -1): Values {
  const old = values[field.name];
  const value = "choices" in field
    ? field.choices.at((field.choices.indexOf(old as string) + step) % field.choices.length)
    : Math.max(field.least, Math.min(field.most, old as number + step));
  return { ...values, [field.name]: value };
}
