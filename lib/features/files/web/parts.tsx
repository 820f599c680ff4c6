/** The parts that "Open a file" and "My games" share. */
import { COLORS } from "../../../gomoku/board.ts";
import { RULE_SET_NAMES } from "../../../gomoku/rules/rule_sets.ts";
import { printable } from "../../../text.ts";
import { type ButtonKind, classes } from "../../../ui/web/components/controls.tsx";
import { type JSX, React } from "../../../ui/web/preact.ts";
import type { Input } from "../../../ui/web/wire.ts";
import type { ImportOptions } from "../../collection/model/collection.ts";
import { GAME_ALIGNMENTS, GAME_HEADINGS } from "../../collection/view/report.ts";
import { CHARSETS, FILE_WORDS, RULE_CHOICES } from "../view.ts";

export function FilePicker(
  { label, kind, takesMany }: { readonly label: string; readonly kind?: ButtonKind; readonly takesMany?: boolean },
): JSX.Element {
  return (
    <label class={classes("button", "file-picker", kind)}>
      {label}
      <input type="file" class="unseen" multiple={takesMany} />
    </label>
  );
}

function Choice(
  { name, choices, chosen = "" }: { name: "charset" | "rules"; choices: Record<string, string>; chosen?: string },
): JSX.Element {
  return (
    <label class="field">
      <span>{FILE_WORDS[name]}</span>
      <select name={name}>
        {Object.entries(choices).map(([value, label]) => (
          <option key={value} value={value} selected={value === chosen}>{label}</option>
        ))}
      </select>
    </label>
  );
}

/** How to read a file that does not say. A change sends the command `reading`. */
export function ReadingFields({ reading }: { readonly reading: ImportOptions }): JSX.Element {
  return (
    <form class="fields file-reading" data-change="reading">
      <Choice name="rules" choices={RULE_CHOICES} chosen={reading.overrides?.rules} />
      <Choice name="charset" choices={CHARSETS} chosen={reading.encoding} />
    </form>
  );
}

export function readingIn({ fields }: Input): ImportOptions {
  return {
    encoding: Object.keys(CHARSETS).find((charset) => charset && charset === fields?.charset),
    overrides: { rules: RULE_SET_NAMES.find((rules) => rules === fields?.rules) },
  };
}

export interface GameRow {
  /** One for each of `GAME_HEADINGS`. */
  readonly cells: readonly string[];
  readonly address: string;
}

/** Black's name is the row's link, for the keyboard and for a new tab. White's comes next. */
const LINKED = GAME_HEADINGS.indexOf("Black");

export function GamesTable({ rows }: { readonly rows: readonly GameRow[] }): JSX.Element {
  const classOf = (column: number): string | undefined => GAME_ALIGNMENTS[column] === "r" ? "number" : undefined;
  return (
    <div class="card games-table">
      <table class="table">
        <thead>
          <tr>{GAME_HEADINGS.map((heading, column) => <th key={heading} class={classOf(column)}>{heading}</th>)}</tr>
        </thead>
        <tbody>
          {rows.map(({ cells, address }) => (
            <tr key={address} data-address={address}>
              {GAME_HEADINGS.map((heading, column) => {
                const text = printable(cells[column] ?? "");
                const color = COLORS[column - LINKED];
                return (
                  <td key={heading} class={classOf(column)}>
                    {color && <span class={`stone ${color}`} />}
                    {column === LINKED ? <a href={address}>{text || "?"}</a> : text}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
