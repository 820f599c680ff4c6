/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import { playedAmong } from "../play/game_store.ts";
import { LIST_TITLES, NO_GAMES } from "../present/menu.ts";
import { PAGE_LABELS } from "../present/web/stored_games.ts";
import { LinkButton } from "./components/controls.tsx";
import { Card, PageLayout } from "./components/layout.tsx";
import { GameLink } from "./game_cards.tsx";
import type { Route } from "./screen.ts";

export const GAMES_ON_PAGE = 24;

/** The unfinished or the finished games, the latest first, a page at a time. */
export function storedGamesRoute(kind: keyof typeof LIST_TITLES): Route {
  return (tab, { query }) => {
    const page = Number(query.get("page") ?? 1);
    if (!Number.isSafeInteger(page * GAMES_ON_PAGE) || !Number.isInteger(page) || page < 1) return undefined;
    const found = playedAmong(tab.services.store[kind](), page * GAMES_ON_PAGE + 1).slice((page - 1) * GAMES_ON_PAGE);
    const title = LIST_TITLES[kind];
    const main = (
      <PageLayout title={title}>
        {found.length === 0 && (
          <Card>
            <p class="muted">{NO_GAMES}</p>
          </Card>
        )}
        <ul class="game-cards">
          {found.slice(0, GAMES_ON_PAGE).map((game) => (
            <li key={game.name}>
              <GameLink game={game} />
            </li>
          ))}
        </ul>
        <div class="buttons end">
          {page > 1 && <LinkButton address={`/${kind}?page=${page - 1}`}>{PAGE_LABELS.newer}</LinkButton>}
          {found.length > GAMES_ON_PAGE && (
            <LinkButton address={`/${kind}?page=${page + 1}`}>{PAGE_LABELS.older}</LinkButton>
          )}
        </div>
      </PageLayout>
    );
    return { view: () => ({ title, regions: { main } }) };
  };
}
