/** The forms for a game with a friend: the usual ones, without the bot. */
import type { Player } from "../../play/actor.ts";
import type { GomokuPlay } from "../../play/gomoku/game.ts";
import { DUEL_FORM } from "../anitroc/form.ts";
import type { Form } from "../form.ts";
import { SIDES } from "../gomoku/form.ts";
import { type TextField, textFields, typedGomokuForm, type TypedValues } from "./gomoku_form.ts";

const OWN_SIDES = ["Black", "White"];
const TWO_HUMANS = Object.keys(SIDES).find((side) => !Object.values(SIDES[side]).includes("bot"))!;

export const FRIEND_DUEL_FORM: typeof DUEL_FORM = {
  ...DUEL_FORM,
  title: `${DUEL_FORM.title} with a friend`,
  fields: DUEL_FORM.fields.filter(({ name }) => name !== "opponent"),
  defaults: { ...DUEL_FORM.defaults, opponent: "human" },
  about: () => "You roll first. Next comes the link for your friend.",
};

export function ownSeat({ side }: TypedValues): Player {
  return OWN_SIDES.indexOf(side);
}

/** The first name is the owner's, whichever side they play. */
export function friendGomokuForm(): Form<TypedValues> {
  const form = typedGomokuForm([]);
  return {
    ...form,
    title: "Gomoku with a friend",
    fields: form.fields.filter(({ name }) => name !== "level" && name !== "coach")
      .map((field) => field.name === "side" ? { ...field, choices: OWN_SIDES } : field),
    start(values, seed) {
      const state = form.start({ ...values, side: TWO_HUMANS }, seed).state as GomokuPlay;
      return { kind: "gomoku", state: ownSeat(values) === 0 ? state : { ...state, names: state.names.toReversed() } };
    },
  };
}

export function friendTextFields(values: TypedValues): TextField[] {
  const labels = { first: "Your name", second: "Your friend's name" };
  return textFields({ ...values, side: TWO_HUMANS })
    .map((field) => field.name === "time" ? field : { ...field, label: labels[field.name] });
}
