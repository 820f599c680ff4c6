import type { Book, BookEntry, BookMove } from "../features/book/model/book.ts";
import type { Point } from "../gomoku/board.ts";
import type { Game } from "../gomoku/game.ts";
import type { RuleSet } from "../gomoku/rules/rule_sets.ts";
import { type Claim, claimOf, describeClaim, NO_CLAIM } from "../records/rapfi/claim.ts";
import { printable } from "../text.ts";
import type { Command } from "./commands.ts";
import { ProtocolPosition } from "./position.ts";

/** The database commands of Yixin-Board's fork, on the book. */

/** What they need of the rest of Fives. The store is opened only when the first of them comes. */
export interface BookAccess {
  book(): Promise<Book>;
  import(path: string, rules: RuleSet): Promise<string>;
  export(path: string, start: Game): Promise<string>;
}

export const DATABASE_COMMAND = /^YX(\w+DATABASE\w*|\w*DATABASE|DB\w+|LIBTODB)$/;

/** Up to four characters as one number, or -1 for none. */
const packed = (label: string): number =>
  label ? [...label.slice(0, 4)].reduce((sum, letter) => sum << 8 | letter.charCodeAt(0), 0) : -1;

const figuresOf = ({ value, depthAndBound }: Claim): string => `${value} ${depthAndBound >> 2} ${depthAndBound & 3}`;

/** For the position that a move leads to. */
function claimAfter({ chance, winIn, depth, claim }: BookMove): Claim {
  return claimOf(
    { chance: chance === null ? null : 1 - chance, winIn: winIn && Math.sign(winIn) - winIn, depth },
    claim,
  );
}

function listMoves({ moves, labels }: BookEntry, position: ProtocolPosition): string[] {
  const line = (point: Point, claim: Claim, hasComment: boolean, label: string): string =>
    `DATABASE ${position.format(point).replace(",", " ")} ${packed(describeClaim(claim))} ${figuresOf(claim)} ${
      Number(hasComment)
    } ${printable(label).replace(/\s/g, "")}`;
  return [
    "DATABASE REFRESH",
    ...moves.flatMap((move) =>
      move.points.map((point) => line(point, claimAfter(move), move.comment !== null, move.label ?? ""))
    ),
    ...labels.map((label) => line(label, NO_CLAIM, false, label.text)),
    "DATABASE DONE",
  ];
}

function describeOne(entry: BookEntry): string {
  const claim = claimOf(entry, entry.claim);
  return claim === NO_CLAIM
    ? "DATABASE ONE 0 0 0 0"
    : `DATABASE ONE ${claim.label} ${figuresOf(claim)} ${describeClaim(claim)}`;
}

/** Only the book's own comments, since the GUI writes back what it is given. A line of one could pass for a reply. */
function describeText({ comments }: BookEntry): string {
  const text = comments.filter(({ study, engine }) => !study && !engine).map(({ text }) => text).join("\n\n");
  return `DATABASE TEXT "${text.split("\n").map(printable).join("\n").replace(/["\\]/g, "\\$&")}"`;
}

/** Gives the messages to send. `game` is the position of the command's lines. */
export async function answerDatabase(
  access: BookAccess,
  { name, argument }: Command,
  position: ProtocolPosition,
  game: Game,
  isReadOnly: boolean,
): Promise<string[]> {
  const book = await access.book();
  if (name.startsWith("YXQUERY")) await book.readStudies();
  if (isReadOnly && /EDIT|DELETE|MERGE|LIBTODB/.test(name)) return ["The database is set to be read-only."];
  switch (name) {
    case "YXQUERYDATABASEALL":
      return listMoves(book.entry(game), position);
    case "YXQUERYDATABASEALLT":
      return [...listMoves(book.entry(game), position), describeText(book.entry(game))];
    case "YXQUERYDATABASEONE":
      return [describeOne(book.entry(game))];
    case "YXQUERYDATABASETEXT":
      return [describeText(book.entry(game))];
    case "YXEDITTEXTDATABASE":
      await book.remark(game, { text: argument.replace(/^"|"$/g, "").replace(/\\(.)/gs, "$1").trim() });
      return [];
    case "YXEDITLABELDATABASE": {
      const [point] = argument.split(" ", 1);
      await book.remark(game, { point: position.point(point), text: argument.slice(point.length).trim() });
      return [];
    }
    case "YXEDITTVDDATABASE": {
      // Bits 1, 2 and 4 say which of the three are meant.
      const [mask, label, value, depth] = argument.split(/\s+/).map((word) => parseInt(word) || 0);
      const old = book.entry(game).claim ?? NO_CLAIM;
      const small = label >= 65 && label <= 90 ? label + 32 : label;
      await book.remark(game, {
        claim: {
          label: mask & 1 ? small : old.label,
          value: mask & 2 ? value : old.value,
          depthAndBound: mask & 4 ? depth << 2 | 3 : old.depthAndBound,
        },
      });
      return [describeOne(book.entry(game))];
    }
    case "YXDELETEDATABASEONE":
    case "YXDELETEDATABASEALL":
      if (argument) {
        return ["Fives forgets a position or a whole branch, but not only some of its results. Nothing was deleted."];
      }
      await book.forget(game, name.endsWith("ALL"));
      return listMoves(book.entry(game), position);
    case "YXDBMERGE":
    case "YXLIBTODB":
      return [await access.import(argument, game.settings.rules)];
    case "YXDBTOLIB":
    case "YXDBSPLIT":
      return [await access.export(argument, game)];
    case "YXSAVEDATABASE":
      return ["The book is saved as it changes."];
    case "YXSETDATABASE":
      return ["Fives has one book. To add that file to it, merge it."];
    default:
      return [`Fives has no ${name.toLowerCase()}.`];
  }
}
