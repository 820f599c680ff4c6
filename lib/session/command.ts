/** What can be asked of an activity, as data. Keys, buttons, typed words, help and guards all come from its table. */
import type { KeyHint } from "./message.ts";

type Given<Context, Value> = Value | ((context: Context) => Value);

export interface Command<Context, Action> {
  readonly id: string;
  /** On its button. */
  readonly label: Given<Context, string>;
  /** In the terminal's bar of keys, if that is not the label. An empty one keeps it off the bar. */
  readonly short?: string;
  /** With spaces between. The first is shown. Of two commands that are due, the earlier has the key. */
  readonly keys?: Given<Context, string>;
  /** In line mode, with spaces between, if that is not the id; and what may follow the word. */
  readonly words?: string;
  readonly operand?: string;
  /** If the label does not say enough. An empty one keeps it out of the help. */
  readonly help?: string;
  /** Where a browser puts its button: among the `others` unless this says. `answers` lead the bar of keys too. */
  readonly group?: Given<Context, string>;
  readonly kind?: Given<Context, "primary" | "danger" | undefined>;
  /** A browser has a button for each of these operands. */
  readonly choices?: (context: Context) => readonly string[];
  /** Whether this game, or this player, has it at all. */
  readonly has?: (context: Context) => boolean;
  /** Whether it is due now. If not, its keys may mean something else. */
  readonly when?: (context: Context) => boolean;
  /** An `action` needs none, since the model is asked. */
  readonly isEnabled?: (context: Context) => boolean;
  readonly isOn?: (context: Context) => boolean;
  /** What the player must say yes to after a key or a click. */
  readonly confirm?: Given<Context, string | undefined>;
  /** The same for one that cannot be taken back, where its letter may yet turn out to begin a point. */
  readonly caution?: Given<Context, string | undefined>;
  /** It may come again before the page is redrawn. Any other is only for the position that the player saw. */
  readonly repeats?: boolean;
  /** What it copies. A browser allows that only within the click, so its button holds the text. */
  readonly copies?: (context: Context) => string | undefined;
  /** A key or a plain button gives no operand. For one that makes no sense there is no action, or `run` gives false. */
  readonly action?: Action | ((context: Context, operand?: string) => Action | undefined);
  readonly run?: (context: Context, operand?: string) => unknown;
}

/** A command as it stands now. */
export interface Offer {
  readonly id: string;
  readonly label: string;
  readonly short: string;
  /** All its keys, and those that it has now. */
  readonly allKeys: readonly string[];
  readonly keys: readonly string[];
  readonly words: readonly string[];
  readonly operand?: string;
  readonly help: string;
  readonly group: string;
  readonly kind?: "primary" | "danger";
  readonly choices?: readonly string[];
  readonly isHad: boolean;
  readonly isDue: boolean;
  readonly isEnabled: boolean;
  readonly isOn?: boolean;
  readonly confirm?: string;
  readonly caution?: string;
  readonly repeats?: boolean;
  copies(): string | undefined;
  run(operand?: string): unknown;
  /** For one that is not enabled: lets the model refuse it, in its own words. It gives false if that would not. */
  explain(): boolean;
}

interface Dispatcher<Action> {
  allows(action: Action): boolean;
  dispatch(action: Action): unknown;
}

const split = (text = ""): string[] => text.split(" ").filter(Boolean);
const lowered = (label: string): string => label.charAt(0).toLowerCase() + label.slice(1);

export function offersOf<Action extends object, Context extends Dispatcher<Action>>(
  commands: readonly Command<Context, Action>[],
  context: Context,
): Offer[] {
  const now = <Value>(given: Given<Context, Value>): Value => given instanceof Function ? given(context) : given;
  const taken = new Set<string>();
  return commands.map((command): Offer => {
    const { id, action, operand, repeats } = command;
    const actionFor = (text?: string): Action | undefined =>
      action instanceof Function ? action(context, text) : action;
    const isHad = command.has?.(context) ?? true;
    const isDue = isHad && (command.when?.(context) ?? true);
    const label = isDue || typeof command.label === "string" ? now(command.label) : id;
    const allKeys = split(now(command.keys));
    const isRefused = (): boolean => {
      const plain = actionFor();
      return plain !== undefined && !context.allows(plain);
    };
    const isEnabled = isDue && (command.isEnabled?.(context) ?? !isRefused());
    return {
      ...{ id, label, allKeys, operand, repeats, isHad, isDue, isEnabled },
      short: command.short ?? lowered(label),
      keys: isDue ? allKeys.filter((key) => !taken.has(key) && taken.add(key)) : [],
      words: split(command.words ?? id),
      help: command.help ?? lowered(label),
      group: now(command.group ?? "others"),
      ...isDue && { kind: now(command.kind), choices: command.choices?.(context), isOn: command.isOn?.(context) },
      ...isEnabled && { confirm: now(command.confirm), caution: now(command.caution) },
      copies: () => isEnabled ? command.copies?.(context) : undefined,
      run(text) {
        if (command.run) return command.run(context, text);
        const chosen = actionFor(text);
        return chosen ? void context.dispatch(chosen) : false;
      },
      explain: () => isRefused() && (context.dispatch(actionFor()!), true),
    };
  });
}

/** The keys that have a line in the help. A front end may have no use for some. */
export function keyHelp(offers: readonly Offer[], isUsable: (key: string) => boolean = () => true): KeyHint[] {
  return offers.flatMap(({ isHad, allKeys, help }): KeyHint[] => {
    const keys = allKeys.filter(isUsable);
    const shown = keys.length > 4
      ? `${keys[0]} to ${keys.at(-1)}`
      : keys.slice(0, keys[0]?.length > 1 ? 1 : 2).join("  ");
    return isHad && help && shown ? [[shown, help]] : [];
  });
}
