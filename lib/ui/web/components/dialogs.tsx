/** A dialog is open for as long as a screen renders it. Meanwhile only its own keys work. */
import type { Help, Question } from "../../../session/message.ts";
import type { ChoiceList, Page } from "../../document.ts";
import { type ComponentChildren, type JSX, React } from "../preact.ts";
import { CONTROL_LABELS } from "../words.ts";
import { Blocks } from "./blocks.tsx";
import { Button, type ButtonKind } from "./controls.tsx";

export interface DialogProps {
  readonly title: string;
  /** The command that Esc, or a click outside, sends. */
  readonly cancel?: string;
  readonly children: ComponentChildren;
}

export function Dialog({ title, cancel = "close", children }: DialogProps): JSX.Element {
  return (
    <dialog aria-label={title} data-cancel={cancel}>
      <div class="dialog-body">
        <h2>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}

/** `yes` and `no` are commands. Enter says no, since the point "d8" typed as in the terminal would else offer a draw. */
export function Confirm(
  { question, yes = "answer", no = "close" }: { question: string; yes?: string; no?: string },
): JSX.Element {
  return (
    <Dialog title={question} cancel={no}>
      <div class="buttons end">
        <Button command={no} keys="n" takesFocus>{CONTROL_LABELS.no}</Button>
        <Button command={yes} keys="y" kind="primary">{CONTROL_LABELS.yes}</Button>
      </div>
    </Dialog>
  );
}

/** The answer is the field `text`. */
export function Ask({ question: { question, text, isLong } }: { readonly question: Question }): JSX.Element {
  const field = { name: "text", "aria-label": question, autofocus: true };
  return (
    <Dialog title={question}>
      <form class="stack" data-command="answer">
        {isLong
          ? <textarea {...field} rows={5}>{text}</textarea>
          : <input {...field} type="text" value={text} autocomplete="off" />}
        <div class="buttons end">
          <Button command="close">{CONTROL_LABELS.cancel}</Button>
          <button type="submit" class="button primary">{CONTROL_LABELS.accept}</button>
        </div>
      </form>
    </Dialog>
  );
}

export function ChoiceDialog({ list: { title, note, choices } }: { readonly list: ChoiceList }): JSX.Element {
  return (
    <Dialog title={title}>
      {note && <p class="muted">{note}</p>}
      <div class="study-options scrolls">
        {choices.map(({ value, label, note }, index) => (
          <Button key={value} command="answer" value={value} takesFocus={index === 0}>
            <strong>{label}</strong>
            <span class="muted">{note}</span>
          </Button>
        ))}
      </div>
      <div class="buttons end">
        <Button command="close">{CONTROL_LABELS.cancel}</Button>
      </div>
    </Dialog>
  );
}

/** `keys` close it too. */
export function CloseRow({ keys = "Esc", children }: { keys?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="buttons end">
      {children}
      <Button command="close" keys={keys} kind="primary">{CONTROL_LABELS.close}</Button>
    </div>
  );
}

export function PageDialog({ page: { title, blocks } }: { readonly page: Page }): JSX.Element {
  return (
    <Dialog title={title}>
      <div class="dice-report">
        <Blocks blocks={blocks} />
      </div>
      <CloseRow />
    </Dialog>
  );
}

export function HelpButton({ kind }: { readonly kind?: ButtonKind }): JSX.Element {
  return <Button command="help" keys="?" kind={kind}>{CONTROL_LABELS.help}</Button>;
}

export function HelpDialog({ help: { title, keys, note } }: { readonly help: Help }): JSX.Element {
  return (
    <Dialog title={title}>
      <dl class="help">
        {keys.map(([key, label]) => (
          <div key={key + label}>
            <dt>{key.split(/ {2,}/).map((name) => <kbd key={name}>{name}</kbd>)}</dt>
            <dd>{label}</dd>
          </div>
        ))}
      </dl>
      {note && <p class="muted">{note}</p>}
      <CloseRow keys="Esc ?" />
    </Dialog>
  );
}
