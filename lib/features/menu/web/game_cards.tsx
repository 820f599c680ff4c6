import { DieFace } from "../../../ui/web/components/blocks.tsx";
import { type JSX, React } from "../../../ui/web/preact.ts";
import { addressOfGame } from "../../game/model/live_games.ts";
import type { StoredGame } from "../../game_store.ts";
import { gameCard, type Thumbnail } from "../view/stored_games.ts";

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
