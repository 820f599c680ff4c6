/** Files and text that come in by picking, dropping or pasting, and go out as a download or to the clipboard. */
import { notify } from "./notices.ts";
import type { Send } from "./server_link.ts";
import { say } from "./words.ts";

export function listenForFiles(send: Send, uploadAddress: () => string | undefined): void {
  async function upload(files: readonly File[]): Promise<void> {
    for (const file of files) {
      const [address, { name }] = [uploadAddress(), file];
      if (!address) return notify("passing", say("noFileHere"));
      notify("sending", say("sending", { name }));
      // The server itself says why it has refused a file.
      await fetch(`${address}&name=${encodeURIComponent(name)}`, { method: "POST", body: file })
        .catch(() => notify("passing", say("notSent", { name })));
      notify("sending", "");
    }
  }

  function take(event: Event, data: DataTransfer | null): void {
    const [files, text] = [[...data?.files ?? []], data?.getData("text/plain")];
    if (files.length === 0 && (event.target as Element).closest?.("input, textarea")) return;
    event.preventDefault();
    if (files.length > 0) upload(files);
    else if (text) send("paste", { value: text });
  }

  const showDropping = (isOver: boolean): boolean => document.body.classList.toggle("dropping", isOver);
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  document.addEventListener("drop", (event) => {
    showDropping(false);
    if (event.dataTransfer?.files.length) take(event, event.dataTransfer);
  });
  document.addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || showDropping(false));
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showDropping(uploadAddress() !== undefined);
  });
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files) return;
    upload([...target.files]);
    target.value = "";
  });
}

export function download(address: string): void {
  Object.assign(document.createElement("a"), { href: address, download: "" }).click();
}

export async function copy(text: string): Promise<void> {
  const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false) || copyByCommand(text);
  notify("passing", say(isCopied ? "copied" : "notCopied"));
}

/** `navigator.clipboard` is missing from a page that came over a network without encryption. */
function copyByCommand(text: string): boolean {
  const focused = document.activeElement as HTMLElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen", readOnly: true });
  (document.querySelector("dialog[open]") ?? document.body).prepend(field);
  field.focus({ preventScroll: true });
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  focused.focus({ preventScroll: true });
  return isCopied;
}
