/** The buttons of an activity's commands. */
import type { Offer } from "../../../session/command.ts";
import { type JSX, React } from "../preact.ts";
import { Button, type ButtonKind } from "./controls.tsx";

/** Those that show a sign in place of their label. */
const [LEFT, RIGHT] = ["M15 5l-7 7 7 7", "M9 5l7 7-7 7"];
const SIGNS: Readonly<Record<string, string>> = {
  "start": "M6 5v14M18 5l-7 7 7 7",
  "back": LEFT,
  "on": RIGHT,
  "end": "M18 5v14M6 5l7 7-7 7",
  "previous-chapter": LEFT,
  "chapter": RIGHT,
  "previous-puzzle": LEFT,
  "next-puzzle": RIGHT,
};

/** Those that are pressed several times running, and so take both halves of a double click. */
const IN_RUNS = /^(back|on|faster|slower)$/;

/** Tab moves the focus, and Backspace is the browser's. */
export const isBrowserKey = (key: string): boolean => key !== "Tab" && key !== "Backspace";

function keysOf({ keys }: Offer): string | undefined {
  return keys.filter(isBrowserKey).map((key) => key.replace(/^(Left|Right|Up|Down)$/, "Arrow$1")).join(" ") ||
    undefined;
}

export interface OffersProps {
  readonly offers: readonly Offer[];
  readonly group: string;
  /** For those that have none of their own. */
  readonly kind?: ButtonKind;
}

/** The due commands of a group. With a `look` they are in a row of that class, unless there are none. */
export function Offers({ offers, group, kind, look }: OffersProps & { readonly look?: string }): JSX.Element | null {
  const buttons = offers.filter((offer) => offer.isDue && offer.group === group).flatMap((offer) => {
    const { id, label, choices } = offer;
    const props = {
      command: id,
      kind: offer.kind ?? kind,
      isDisabled: !offer.isEnabled,
      isPressed: offer.isOn,
      copies: offer.copies(),
      repeats: IN_RUNS.test(id),
    };
    if (choices) return choices.map((value) => <Button key={value} {...props} value={value}>{value}</Button>);
    const sign = SIGNS[id] && (
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={SIGNS[id]} />
      </svg>
    );
    return <Button key={id} {...props} keys={keysOf(offer)} label={sign && label}>{sign ?? label}</Button>;
  });
  return buttons.length === 0
    ? null
    : look
    ? <div class={look} data-sight={group === "answers" || undefined}>{buttons}</div>
    : <>{buttons}</>;
}

/** The keys of the help and of all but some groups, which work though their buttons are not in view. */
export function UnseenKeys({ offers, but }: { offers: readonly Offer[]; but: readonly string[] }): JSX.Element {
  return (
    <div class="unseen" aria-hidden="true">
      {offers.filter((offer) => offer.isEnabled && !but.includes(offer.group) && keysOf(offer)).map((offer) => (
        <button
          key={offer.id}
          type="button"
          tabindex={-1}
          data-command={offer.id}
          data-key={keysOf(offer)}
          data-copy={offer.copies()}
        />
      ))}
      <button type="button" tabindex={-1} data-command="help" data-key="?" />
    </div>
  );
}
