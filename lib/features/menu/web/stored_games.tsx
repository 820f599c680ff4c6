import { Card, PageLayout } from "../../../ui/web/components/layout.tsx";
import { pageIn, Pager } from "../../../ui/web/components/pager.tsx";
import { React } from "../../../ui/web/preact.ts";
import type { Route } from "../../../ui/web/screen.ts";
import { LIST_TITLES, NO_GAMES } from "../view/menu.ts";
import { GameLink } from "./game_cards.tsx";

export const GAMES_ON_PAGE = 24;

/** The unfinished or the finished games, the latest first, a page at a time. */
export function storedGamesRoute(kind: keyof typeof LIST_TITLES): Route {
  return (tab, { query }) => {
    const page = pageIn(query);
    if (!page) return undefined;
    const found = tab.services.store[kind]((page - 1) * GAMES_ON_PAGE).take(GAMES_ON_PAGE + 1).toArray();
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
            <li key={game.id}>
              <GameLink game={{ ...game, saved: game.ended ?? game.saved }} />
            </li>
          ))}
        </ul>
        <Pager path={`/${kind}`} page={page} hasMore={found.length > GAMES_ON_PAGE} />
      </PageLayout>
    );
    return { view: () => ({ title, regions: { main } }) };
  };
}
