/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
/** A dialog is open for as long as a screen renders it. Meanwhile only its own keys work. */
import type { ComponentChildren, JSX } from "npm:preact@10.29.6";
import { BROWSER_BOARD_HELP, CONTROL_LABELS } from "../../present/browser.ts";
import { BOARD_HELP } from "../../present/gomoku/board.ts";
import { type Help, LEAVE_GAME_HELP, LEAVE_HELP, type Message, type Question } from "../../present/message.ts";
import { Button } from "./controls.tsx";
import { Status } from "./layout.tsx";

export interface DialogProps {
  readonly title: string;
  /** The command that Esc, or a click outside, sends. */
  readonly cancel: string;
  readonly children: ComponentChildren;
}

export function Dialog({ title, cancel, children }: DialogProps): JSX.Element {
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
  { question, yes, no }: { readonly question: string; readonly yes: string; readonly no: string },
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

export interface AskProps {
  readonly question: Question;
  /** The command that gets the answer, as the field `text`. */
  readonly command: string;
  readonly cancel: string;
  /** The answer may have several lines. */
  readonly isLong?: boolean;
  readonly message?: Message;
}

export function Ask({ question: { question, text }, command, cancel, isLong, message }: AskProps): JSX.Element {
  const field = { name: "text", "aria-label": question, autofocus: true };
  return (
    <Dialog title={question} cancel={cancel}>
      <form class="stack" data-command={command}>
        {isLong
          ? <textarea {...field} rows={5}>{text}</textarea>
          : <input {...field} type="text" value={text} autocomplete="off" />}
        {message && <Status message={message} />}
        <div class="buttons end">
          <Button command={cancel}>{CONTROL_LABELS.cancel}</Button>
          <button type="submit" class="button primary">{CONTROL_LABELS.accept}</button>
        </div>
      </form>
    </Dialog>
  );
}

/** A screen's help, with the browser's ways of working a board in place of the terminal's. */
export function HelpDialog({ help, close }: { readonly help: Help; readonly close: string }): JSX.Element {
  const terminalOnly = [...BOARD_HELP, LEAVE_HELP, LEAVE_GAME_HELP];
  const keys = [
    ...help.keys.includes(BOARD_HELP[0]) ? BROWSER_BOARD_HELP : [],
    ...help.keys.filter((hint) => !terminalOnly.includes(hint)),
  ];
  return (
    <Dialog title={help.title} cancel={close}>
      <dl class="help">
        {keys.map(([key, label]) => (
          <div key={key}>
            <dt>{key.split(/ {2,}/).map((name) => <kbd key={name}>{name}</kbd>)}</dt>
            <dd>{label}</dd>
          </div>
        ))}
      </dl>
      {help.note && <p class="muted">{help.note}</p>}
      <div class="buttons end">
        <Button command={close} keys="Esc ?" kind="primary">{CONTROL_LABELS.close}</Button>
      </div>
    </Dialog>
  );
}
