/** Files and text that come in by picking, dropping or pasting, and go out as a download or to the clipboard. */
import { notify } from "./notices.ts";
import { type Send, ServerLink } from "./server_link.ts";
import { say } from "./words.ts";

type Picked = readonly [name: string, file: File];

/** A phone draws no larger picture. */
const LONGEST_SIDE = 4000;

const isHidden = (path: string): boolean => /(^|\/)\./.test(path);

/** The files of a dropped file or folder, with their paths. */
async function filesIn(entry: FileSystemEntry): Promise<Picked[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) return [[path, await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle))]];
  const [reader, found]: [FileSystemDirectoryReader, Picked[][]] = [
    (entry as FileSystemDirectoryEntry).createReader(),
    [],
  ];
  // It gives a hundred at a time.
  for (
    let some;
    (some = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle))).length > 0;
  ) {
    found.push(...await Promise.all(some.filter(({ name }) => !isHidden(name)).map(filesIn)));
  }
  return found.flat();
}

export function listenForFiles(send: Send, uploadAddress: () => string | undefined, link: ServerLink): void {
  /** Each waits until the one before has been dealt with, so that Stop stops them all. The server says why it refuses one. */
  async function upload(files: readonly Picked[]): Promise<void> {
    const address = uploadAddress();
    if (!address || files.length === 0) return notify("passing", say(address ? "noFiles" : "noFileHere"));
    const sorted = files.toSorted(([first], [second]) => first < second ? -1 : 1);
    if (files.length === 1) notify("sending", say("sending", { name: files[0][0] }));
    for (const [index, [name, file]] of sorted.entries()) {
      const sending = link.line?.upload(address, file, name, { index, count: files.length }) ?? Promise.reject();
      if (!await sending.catch(() => notify("passing", say("notSent", { name })))) break;
    }
    notify("sending", "");
  }

  async function take(event: Event, data: DataTransfer | null): Promise<void> {
    const [files, text] = [[...data?.files ?? []], data?.getData("text/plain")];
    if (files.length === 0 && (event.target as Element).closest?.("input, textarea")) return;
    event.preventDefault();
    const entries = [...data?.items ?? []].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.some(({ isDirectory }) => isDirectory)) upload((await Promise.all(entries.map(filesIn))).flat());
    else if (files.length > 0) upload(files.map((file) => [file.name, file]));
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
    const files = [...target.files].filter(({ webkitRelativePath: path }) => !isHidden(path.replace(/^[^/]*/, "")));
    upload(files.map((file) => [file.webkitRelativePath || file.name, file]));
    target.value = "";
  });
}

/** A picture comes as SVG, and the browser, which has every font, draws it. */
export async function download(address: string, name: string): Promise<void> {
  const href = name.endsWith(".png") ? await drawn(await (await fetch(address)).text()) : address;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

async function drawn(svg: string): Promise<string> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode();
  const scale = Math.min(2, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.round(scale * image.width), Math.round(scale * image.height));
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return URL.createObjectURL(await canvas.convertToBlob());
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
