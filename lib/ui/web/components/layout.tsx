/** The frames that screens are set in, and the small parts of a board's panel. */
import type { Color } from "../../../gomoku/board.ts";
import type { Message } from "../../../session/message.ts";
import type { Heading } from "../../phrases.ts";
import { type ComponentChildren, type JSX, React } from "../preact.ts";
import { classes } from "./controls.tsx";

interface Parent {
  readonly children?: ComponentChildren;
}

export interface PageLayoutProps extends Parent {
  readonly title: string;
  readonly subtitle?: string;
  /** Buttons beside the title. */
  readonly actions?: ComponentChildren;
  readonly width?: "narrow" | "wide";
}

/** A screen without a board: one column, under a title. */
export function PageLayout({ title, subtitle, actions, width, children }: PageLayoutProps): JSX.Element {
  return (
    <div class={classes("page", width)}>
      <header class="page-head">
        <div>
          <h1>{title}</h1>
          {subtitle && <p class="muted">{subtitle}</p>}
        </div>
        {actions && <div class="buttons">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export interface BoardLayoutProps extends Parent {
  /** The top of the panel. On a phone it is above the board, so keep it short and of a steady height. */
  readonly head?: ComponentChildren;
  readonly status?: Message;
  /** The buttons, which follow the status. */
  readonly controls?: ComponentChildren;
}

/** The screen's board, as large as fits, and a panel beside or below it that ends with the children. */
export function BoardLayout({ head, status, controls, children }: BoardLayoutProps): JSX.Element {
  return (
    <div class="board-layout">
      <div class="panel-head">{head}</div>
      <div id="board" class="board" data-board />
      <div class="panel">
        <Status message={status} isDue />
        <div class="panel-controls">{controls}</div>
        {children}
      </div>
    </div>
  );
}

export function PanelHeading({ heading, note }: { readonly heading: Heading; readonly note?: string }): JSX.Element {
  return (
    <header class="panel-heading">
      <h1>{heading.title}</h1>
      <p class="muted">{[heading.board, heading.rules, note].filter(Boolean).join(" · ")}</p>
    </header>
  );
}

/** A box. One that `grows` takes the height that is left in a board's panel, and scrolls. */
export function Card(
  { title, grows, children }: Parent & { readonly title?: string; readonly grows?: boolean },
): JSX.Element {
  return (
    <section class={classes("card", grows && "grows")}>
      {title && <h2>{title}</h2>}
      {grows ? <div class="scrolls">{children}</div> : children}
    </section>
  );
}

/** A terminal's "(y/n)" is left out, since here there are buttons. */
export function Status({ message, isDue }: { readonly message?: Message; readonly isDue?: boolean }): JSX.Element {
  return (
    <p class={classes("status", message?.tone)} data-sight={isDue || undefined}>
      {message?.text.replace(/ \(y\/n\)$/, "")}
    </p>
  );
}

export function Stone({ color }: { readonly color: Color }): JSX.Element {
  return <span class={`stone ${color}`} role="img" aria-label={color} />;
}

export interface PlayerRow {
  readonly color: Color;
  readonly name: string;
  readonly badge?: { readonly text: string; readonly hasWon: boolean };
  readonly clock?: { readonly face: string; readonly isLow: boolean };
  readonly chance?: string;
}

export function Players({ players }: { readonly players: readonly PlayerRow[] }): JSX.Element {
  return (
    <ul class="players">
      {players.map(({ color, name, badge, clock, chance }) => (
        <li key={color} class={classes("player", badge && "active")}>
          <Stone color={color} />
          <span class="name">{name}</span>
          {badge && <span class={classes("badge", badge.hasWon && "good")}>{badge.text}</span>}
          {clock && <span class={classes("clock", clock.isLow && "low")} role="timer">{clock.face}</span>}
          {chance && <span class="clock">{chance}</span>}
        </li>
      ))}
    </ul>
  );
}

/** A bar of which Black, on the left, has `share`. */
export function Balance({ share, label }: { readonly share: number; readonly label: string }): JSX.Element {
  return <progress class="balance" max={1} value={share} aria-label={label} />;
}

export interface MenuEntry {
  readonly label: string;
  readonly note?: string;
  readonly address: string;
}

/** Links, each with a line about it: as `tiles` in a grid, or else as rows. */
export function Menu(
  { entries, tiles }: { readonly entries: readonly MenuEntry[]; readonly tiles?: boolean },
): JSX.Element {
  return (
    <ul class={classes("menu", tiles && "tiles")}>
      {entries.map(({ label, note, address }) => (
        <li key={address}>
          <a href={address}>
            <strong>{label}</strong>
            {note && <span class="muted">{note}</span>}
          </a>
        </li>
      ))}
    </ul>
  );
}

export function Brand(
  { address, folder = "/page" }: { readonly address?: string; readonly folder?: string },
): JSX.Element {
  return (
    <a class="brand" href={address}>
      <img src={`${folder}/icon.svg`} alt="" width={26} height={26} />
      Fives
    </a>
  );
}
