/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import type { JSX } from "npm:preact@10.29.6";
import type { StoredGame } from "../play/game_store.ts";
import { gameCard, type Thumbnail } from "../present/web/stored_games.ts";
import { DieFace } from "./components/blocks.tsx";
import { addressOfGame } from "./live_games.ts";

/** A link to a stored game. `action` is said at its end. */
export function GameLink({ game, action }: { readonly game: StoredGame; readonly action?: string }): JSX.Element {
  const { title, notes, thumbnail } = gameCard(game.saved);
  return (
    <a class="game-card" href={addressOfGame(game)}>
      <span class="picture" aria-hidden="true">
        {thumbnail ? <SmallBoard board={thumbnail} /> : <DieFace face={5} />}
      </span>
      <span class="words">
        <strong>{title}</strong>
        {notes.map((note) => <span key={note} class="muted">{note}</span>)}
      </span>
      {action && <span class="button primary">{action}</span>}
    </a>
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
