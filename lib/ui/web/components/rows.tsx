import { type Color, COLORS } from "../../../gomoku/board.ts";
import { capitalized, printable } from "../../../text.ts";
import type { Thumbnail } from "../../board.ts";
import { type JSX, React } from "../preact.ts";
import { DieFace, SmallBoard } from "./blocks.tsx";
import { Button, classes } from "./controls.tsx";

export interface PicturedRow {
  readonly id: string;
  readonly cells: readonly string[];
  readonly group?: string;
  readonly share?: number;
  readonly picture?: Thumbnail | "dice";
}

interface RowsProps {
  readonly headings?: readonly string[];
  readonly alignments: string;
  readonly rows: readonly PicturedRow[];
  /** Each row has a button that sends `row`. */
  readonly hasMenu?: boolean;
}

/** A table whose rows send `pick` when they are chosen. On a phone each row is a card. */
export function Rows({ headings, alignments, rows, hasMenu }: RowsProps): JSX.Element {
  const classOf = (column: number): string =>
    classes(alignments[column] === "r" && "number", headings?.[column] === "No." && "minor");
  const named = alignments.indexOf("l");
  const colorOf = (column: number): Color | undefined =>
    COLORS.find((color) => capitalized(color) === headings?.[column]);
  const hasPictures = rows.some(({ picture }) => picture);
  return (
    <div class={classes("card rows", headings && "headed")}>
      <table class="table">
        {headings && (
          <thead>
            <tr>
              {hasPictures && <td />}
              {headings.map((heading, column) => <th key={heading} class={classOf(column)}>{heading}</th>)}
              {hasMenu && <td />}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ id, cells, share, picture }) => (
            <tr key={id} data-command="pick" data-value={id}>
              {picture && (
                <td class="picture">{picture === "dice" ? <DieFace face={5} /> : <SmallBoard board={picture} />}</td>
              )}
              {[...alignments].map((_, column) => {
                const [text, color] = [printable(cells[column] ?? ""), picture !== "dice" && colorOf(column)];
                return (
                  <td
                    key={column}
                    class={classes(classOf(column), (color || column === named) && "chief")}
                    data-label={headings?.[column]}
                  >
                    {color && <span class={`stone ${color}`} />}
                    {column === named
                      ? <button type="button" data-command="pick" data-value={id}>{text || "?"}</button>
                      : text}
                  </td>
                );
              })}
              {share !== undefined && (
                <td class="bar">
                  <progress max={1} value={share} aria-hidden="true" />
                </td>
              )}
              {hasMenu && (
                <td class="more">
                  <Button command="row" value={id} kind="quiet" label={`More for ${cells[0]}`}>···</Button>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
