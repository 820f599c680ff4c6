/** The forms for a game with a friend: the usual ones, without the bot. */
import type { Player } from "../../../session/actor.ts";
import type { Form } from "../../../session/form.ts";
import { DICE_FORM, DUEL_TITLE } from "../../dice/view/form.ts";
import { gomokuForm, type GomokuValues } from "../../game/view/form.ts";
import type { SavedGame } from "../../game_store.ts";

const OWN_SIDES = ["Black", "White"];
const NAME_LABELS: Readonly<Record<string, string>> = { first: "Your name", second: "Your friend's name" };

export const FRIEND_DUEL_FORM: typeof DICE_FORM = {
  ...DICE_FORM,
  title: `${DUEL_TITLE} with a friend`,
  fields: DICE_FORM.fields.filter(({ name }) => name === "rounds"),
  defaults: { ...DICE_FORM.defaults, game: "duel", opponent: "human" },
  about: () => "You roll first. Next comes the link for your friend.",
};

export function ownSeat({ side }: GomokuValues): Player {
  return OWN_SIDES.indexOf(side);
}

/** The first name is the owner's, whichever side they play. */
export function friendGomokuForm(): Form<GomokuValues, SavedGame> {
  const form = gomokuForm([]);
  return {
    ...form,
    title: "Gomoku with a friend",
    fields: form.fields.filter(({ name }) => name !== "level" && name !== "coach").map((field) =>
      field.name === "side"
        ? { ...field, choices: OWN_SIDES }
        : NAME_LABELS[field.name]
        ? { ...field, label: NAME_LABELS[field.name], when: undefined }
        : field
    ),
    start(values, seed) {
      const names = ownSeat(values) === 0 ? {} : { first: values.second, second: values.first };
      return form.start({ ...values, ...names, side: "both (no bot)" }, seed);
    },
  };
}
