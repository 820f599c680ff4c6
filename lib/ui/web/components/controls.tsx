/**
 * Buttons and links. The page's script gives meaning to these attributes, on any element:
 *
 * - `data-command`, with `data-value`: sent on a click, or with its fields when a form is submitted.
 * - `data-change`, on a form: the command that is sent, with its fields, at each edit.
 * - `data-key`: the keys that click it, with spaces between, named as in a `KeyHint` or as `KeyboardEvent.key`.
 * - `data-address`: where a click leads, as on a link.
 * - `data-copy`: text that a click copies.
 * - `data-repeats`: it takes the second half of a double click too.
 * - `data-sight`: the page scrolls to keep it in view, whenever its text changes.
 * - `data-reveal`: it is scrolled into view within its list when it gains the attribute.
 * - `autofocus`: it takes the focus when it appears.
 * - `id`: it stays the same element while it has this id. With a new id it is made anew, and its animation replays.
 */
import { type ComponentChildren, type JSX, React } from "../preact.ts";

export type ButtonKind = "primary" | "quiet" | "danger";

interface Labelled {
  /** The keys that press it. The first is shown on it. */
  readonly keys?: string;
  readonly kind?: ButtonKind;
  /** Its name, where it shows only a sign. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

export interface ButtonProps extends Labelled {
  readonly command: string;
  readonly value?: string | number;
  readonly isDisabled?: boolean;
  /** For a button that turns something on and off. */
  readonly isPressed?: boolean;
  readonly takesFocus?: boolean;
  readonly copies?: string;
  readonly repeats?: boolean;
}

const KEY_SIGNS: Readonly<Record<string, string>> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

function KeyCap({ keys, label }: Pick<Labelled, "keys" | "label">): JSX.Element | null {
  const key = keys?.split(" ")[0];
  return key && !label ? <kbd aria-hidden="true">{KEY_SIGNS[key] ?? key}</kbd> : null;
}

export function Button(props: ButtonProps): JSX.Element {
  const { command, value, keys, kind, label, isDisabled, isPressed, takesFocus, children } = props;
  return (
    <button
      type="button"
      class={classes("button", kind)}
      data-command={command}
      data-value={value}
      data-key={keys}
      data-copy={props.copies}
      data-repeats={props.repeats || undefined}
      disabled={isDisabled}
      autofocus={takesFocus}
      aria-pressed={isPressed}
      aria-label={label}
      title={label}
    >
      {children}
      <KeyCap {...props} />
    </button>
  );
}

/** A link that looks like a button. */
export function LinkButton(props: Labelled & { readonly address: string }): JSX.Element {
  const { address, keys, kind, label, children } = props;
  return (
    <a class={classes("button", kind)} href={address} data-key={keys} aria-label={label} title={label}>
      {children}
      <KeyCap {...props} />
    </a>
  );
}

export function classes(...names: (string | false | undefined | null)[]): string {
  return names.filter(Boolean).join(" ");
}
