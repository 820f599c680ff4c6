/** How each front end tells the player what to do about a note or a failure. */
import type { Note, Remedy } from "../failure.ts";

export type FrontEnd = "line" | "terminal" | "web";

const CHARSETS = "such as gbk, shift_jis or windows-1251";
const IN_OPEN = 'under "Open a file"';

/** The terminal has the command line's words where it has none of its own. */
const REMEDIES: Record<Remedy["code"], (detail: string) => { line: string; terminal?: string; web: string }> = {
  "charset": () => ({
    line: `Name its charset with --encoding, ${CHARSETS}.`,
    terminal: `Name its charset with e in the list of files, ${CHARSETS}.`,
    web: "Name its charset on the page where the file is chosen.",
  }),
  "import-charset": () => ({
    line: "To mend it, name its charset with --encoding and import it again.",
    terminal: "To mend it, name its charset with e in the list of files and import it again.",
    web: "To mend it, choose its charset below and import it again.",
  }),
  "import-rules": () => ({
    line: "To correct that, import again with --rules NAME.",
    terminal: "To correct that, run: fives gomoku games import FILE --rules NAME",
    web: "To correct that, choose the rules below and import again.",
  }),
  "rules": () => ({ line: "For others, add --rules NAME.", web: `For others, choose them ${IN_OPEN}.` }),
  "caro": (rules) => ({
    line: `If that five is blocked and the game is Caro, add: --rules ${rules}`,
    web: `If that five is blocked and the game is Caro, choose the rules ${rules} ${IN_OPEN}.`,
  }),
  "book": () => ({
    line: "To add it to your book: fives gomoku book import FILE",
    web: "Import it under Opening book.",
  }),
  "import": () => ({
    line: "To add games from other programs: fives gomoku games import FILE",
    web: "Games from other programs are imported under My games.",
  }),
  "game": () => ({ line: "Choose another with --game N.", terminal: "", web: "" }),
  "read-back": (words) => ({ line: `To read it back the same, add: ${words}`, web: "" }),
  "code-page": () => ({
    line: "RenLib expects a Windows code page: convert with --output-encoding, such as gbk or windows-1251.",
    web: "RenLib expects a Windows code page: fives gomoku convert writes one with --output-encoding.",
  }),
};

export function describeNote(note: Note, frontEnd: FrontEnd = "line"): string {
  if (typeof note === "string") return note;
  const words = note.remedy && REMEDIES[note.remedy.code](note.remedy.detail ?? "");
  return [note.message, words?.[frontEnd] ?? words?.line].filter(Boolean).join(" ");
}
