/** A document, as HTML. */
import type { Thumbnail } from "../../board.ts";
import { type Block, type Histogram, PIPS, type Plot, type Table } from "../../document.ts";
import { diagram } from "../../line/diagram.ts";
import { type JSX, React } from "../preact.ts";
import { classes } from "./controls.tsx";
import { Balance } from "./layout.tsx";

export function Blocks({ blocks }: { readonly blocks: readonly Block[] }): JSX.Element {
  return <div class="document">{blocks.map((block, index) => <BlockView key={index} block={block} />)}</div>;
}

function BlockView({ block }: { readonly block: Block }): JSX.Element {
  if (block === "") return <div class="gap" />;
  if (typeof block === "string") {
    return <p class={classes("line", block.startsWith(" ") && "indented")}>{block.trimStart()}</p>;
  }
  switch (block.kind) {
    case "table":
      return <TableView table={block} />;
    case "plot":
      return <PlotView plot={block} />;
    case "histogram":
      return <HistogramView histogram={block} />;
    case "paragraph":
      return <p>{block.text}</p>;
    case "detail":
      return (
        <div class="detail">
          <p>{block.paragraph}</p>
          <p class="muted">{block.line}</p>
        </div>
      );
    case "board":
      return <pre>{diagram(block.game, block.focus, block).join("\n")}</pre>;
    case "dice":
      return <p class="small-dice">{block.dice.map((face, index) => <DieFace key={index} face={face} />)}</p>;
    case "balance":
      return (
        <p class="row">
          <span>{block.left}</span>
          <Balance share={block.share} label={`${block.left}, ${block.right}`} />
          <span>{block.right}</span>
        </p>
      );
  }
}

function TableView({ table: { rows, alignments, isDense } }: { readonly table: Table }): JSX.Element {
  return (
    <div class="scrolls">
      <table class={classes("table", isDense && "dense")}>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, column) => (
                <td key={column} class={alignments[column] === "r" ? "number" : undefined}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function PlotView({ plot: { values, baseline, low, high } }: { readonly plot: Plot }): JSX.Element {
  const heightOf = (value: number): number =>
    Number((100 * (high.value - value) / (high.value - low.value || 1)).toFixed(1));
  const width = Math.max(1, values.length - 1);
  const ends = values.length === 1 ? [values[0], values[0]] : values;
  const [points, level] = [ends.map((value, index) => `${index},${heightOf(value)}`).join(" "), heightOf(baseline)];
  return (
    <figure class="plot">
      <figcaption>
        <span>{high.label}</span>
        <span>{low.label}</span>
      </figcaption>
      <svg viewBox={`0 0 ${width} 100`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,${level} ${points} ${width},${level}`} />
        <line x1={0} x2={width} y1={level} y2={level} />
        <polyline points={points} />
      </svg>
    </figure>
  );
}

function HistogramView({ histogram: { bars } }: { readonly histogram: Histogram }): JSX.Element {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <table class="table histogram">
      <tbody>
        {bars.map(({ label, share, count, note }) => (
          <tr key={label}>
            <td class="number">{label}</td>
            <td class="number">{share}</td>
            <td class="bar">
              <progress max={most} value={count} aria-label={label} />
            </td>
            <td class="muted">{note}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DieFace({ face }: { readonly face: number }): JSX.Element {
  return (
    <svg class="die-face" viewBox="0 0 100 100" role="img" aria-label={String(face)}>
      <rect x={2} y={2} width={96} height={96} rx={18} />
      {[...PIPS[face - 1]].map((pip, place) =>
        pip === "o" && <circle key={place} cx={26 + 24 * (place % 3)} cy={26 + 24 * Math.floor(place / 3)} r={9} />
      )}
    </svg>
  );
}

export function SmallBoard({ board: { rows, columns, stones } }: { readonly board: Thumbnail }): JSX.Element {
  const lines = [
    ...Array.from({ length: rows }, (_, y) => `M-0.5 ${y}h${columns}`),
    ...Array.from({ length: columns }, (_, x) => `M${x} -0.5v${rows}`),
  ];
  return (
    <svg class="small-board" viewBox={`-0.5 -0.5 ${columns} ${rows}`} aria-hidden="true">
      <path d={lines.join("")} />
      {stones.map(({ x, y, color }) => <circle key={`${x} ${y}`} class={color} cx={x} cy={y} r={0.46} />)}
    </svg>
  );
}
