/** The line at the top of the page, and what is read out to a screen reader. */

/** Of those that have something to say, the first is shown. */
const notices = { connection: "", passing: "", sending: "", warning: "" };
const PASSING_MS = 2500;
let passingTimer: ReturnType<typeof setTimeout> | undefined;

export function notify(kind: keyof typeof notices, text: string): void {
  if (kind === "passing" && text) {
    clearTimeout(passingTimer);
    passingTimer = setTimeout(() => notify(kind, ""), PASSING_MS);
  }
  if (notices[kind] === text) return;
  notices[kind] = text;
  const [first, shown = ""] = Object.entries(notices).find(([, text]) => text) ?? [];
  const line = document.getElementById("notice")!;
  line.textContent = shown;
  line.classList.toggle("error", first === "connection" || first === "warning");
}

export function announce(text: string): void {
  document.getElementById("announcer")!.textContent = text;
}
