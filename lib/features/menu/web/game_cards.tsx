import { DieFace, SmallBoard } from "../../../ui/web/components/blocks.tsx";
import { type JSX, React } from "../../../ui/web/preact.ts";
import { addressOfGame } from "../../game/model/live_games.ts";
import type { StoredGame } from "../../game_store.ts";
import { gameCard } from "../view/stored_games.ts";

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
