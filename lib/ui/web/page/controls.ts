/** Turns clicks, forms and keys into commands. `lib/ui/web/components/controls.tsx` lists the attributes. */
import { hasDraft } from "./draft.ts";
import { copy } from "./files.ts";
import type { Send } from "./server_link.ts";

export interface KeyTaker {
  /** Gets a key before the screen's buttons do, and says whether it took it. `hasButton` is whether one wants it. */
  key(event: KeyboardEvent, hasButton: boolean): boolean;
}

const KEY_NAMES: Readonly<Record<string, string>> = { "Escape": "Esc", " ": "Space" };

export function listenToControls(send: Send, follow: (address: string) => void, board: KeyTaker): void {
  /** A button that has the focus only because it was clicked leaves Enter and Space to the screen. */
  let clicked: Element | null = null;

  document.addEventListener("click", (event) => {
    const target = event.target as Element;
    if (target instanceof HTMLDialogElement) return void (clicked === target && !hasDraft() && cancel(target));
    const control = target.closest<HTMLElement>("a[href], [data-address], [data-copy], [data-command]:not(form)");
    if (!control) return;
    const { command, value, address = control.getAttribute("href")?.replace(/^#/, ""), copy: text } = control.dataset;
    if (text !== undefined) copy(text);
    if (command !== undefined) {
      const form = control instanceof HTMLButtonElement ? control.form : null;
      event.preventDefault();
      send(command, { value, fields: form ? fieldsOf(form) : undefined });
    } else if (address?.startsWith("/") && !control.matches("[download], [target]") && !hasModifier(event)) {
      event.preventDefault();
      follow(address);
    }
  });

  document.addEventListener("pointerdown", ({ target }) => {
    clicked = (target as Element).closest("button, a") ?? target as Element;
  });

  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    event.preventDefault();
    if (form.dataset.command) send(form.dataset.command, { value: form.dataset.value, fields: fieldsOf(form) });
  });

  document.addEventListener("input", ({ target }) => {
    const { form, name } = target as HTMLInputElement;
    if (form?.dataset.change) send(form.dataset.change, { value: name, fields: fieldsOf(form) });
  });

  document.addEventListener("keydown", (event) => {
    const { key } = event;
    const target = event.target as Element;
    const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
    if (key === "Tab") clicked = null;
    if (event.defaultPrevented || event.isComposing || key === "Tab") return;
    if ((event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph")) return;
    if (dialog && key === "Escape") return event.preventDefault(), cancel(dialog);
    if (target.matches("input, textarea, select")) return void (key === "Escape" && (target as HTMLElement).blur());
    const pressesTarget = (key === "Enter" || key === " ") && target.matches("button, a[href], summary");
    if (pressesTarget && target !== clicked) return;
    const button = buttonFor(KEY_NAMES[key] ?? key, dialog ?? document);
    if (!dialog && board.key(event, button !== undefined)) event.preventDefault();
    else if (button) {
      event.preventDefault();
      // A held letter would answer the question that it has just raised.
      if (!event.repeat || !/^(\w|Enter|Escape| )$/.test(key)) button.click();
    }
  });

  function cancel({ dataset }: HTMLDialogElement): void {
    if (dataset.cancel) send(dataset.cancel);
  }
}

function hasModifier({ ctrlKey, metaKey, shiftKey, altKey }: MouseEvent): boolean {
  return ctrlKey || metaKey || shiftKey || altKey;
}

function buttonFor(key: string, scope: ParentNode): HTMLElement | undefined {
  return [...scope.querySelectorAll<HTMLElement>("[data-key]:not(:disabled)")]
    .find(({ dataset }) => dataset.key!.split(" ").includes(key));
}

function fieldsOf(form: HTMLFormElement): Record<string, string> {
  return Object.fromEntries([...new FormData(form)].filter((entry) => typeof entry[1] === "string")) as never;
}
