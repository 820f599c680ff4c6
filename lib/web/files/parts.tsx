/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
/** The parts that "Open a file" and "My games" share. */
import type { JSX } from "npm:preact@11.3.0";
import { GAME_ALIGNMENTS, GAME_HEADINGS } from "../../present/gomoku/collection.ts";
import { CHARSETS, FILE_WORDS } from "../../present/web/files.ts";
import { printable } from "../../text.ts";
import { type ButtonKind, classes } from "../components/controls.tsx";
import type { Input } from "../wire.ts";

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

/** A change sends the command `charset`. */
export function CharsetField({ chosen = "" }: { readonly chosen?: string }): JSX.Element {
  return (
    <form data-change="charset" data-command="charset">
      <label class="field file-charset">
        <span>{FILE_WORDS.charset}</span>
        <select name="charset">
          {Object.entries(CHARSETS).map(([value, label]) => (
            <option key={value} value={value} selected={value === chosen}>{label}</option>
          ))}
        </select>
      </label>
    </form>
  );
}

export function charsetIn({ fields }: Input): string | undefined {
  return Object.keys(CHARSETS).find((charset) => charset && charset === fields?.charset);
}

export interface GameRow {
  /** One for each of `GAME_HEADINGS`. */
  readonly cells: readonly string[];
  readonly address: string;
}

/** The column that holds a row's link, for the keyboard and for a new tab. */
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
                return (
                  <td key={heading} class={classOf(column)}>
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
