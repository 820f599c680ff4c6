import { createGame } from "../anitroc/game.ts";
import { type DiceSeat, startDice } from "../play/anitroc.ts";
import { nextUnsolved } from "../play/puzzle.ts";
import { isUnplayed } from "../store/saved_game.ts";
import { describeSavedGame, scoreLines } from "../store/scores.ts";
import type { StoredGame } from "../store/store.ts";
import type { App, Screen } from "./app.ts";
import { DiceScreen } from "./dice_screen.ts";
import { duelForm, gomokuForm } from "./forms.ts";
import type { Frame } from "./frame.ts";
import { GomokuScreen } from "./gomoku_screen.ts";
import { ListScreen, type Row } from "./list_screen.ts";
import { pageScreen } from "./page_screen.ts";
import { PuzzleScreen } from "./puzzle_screen.ts";
import { drawSquare } from "./squares.ts";

/** The name, laid out in stones. */
const BANNER = [
  ".....................",
  ".XXX.OOO.X.X.OOO.XXX.",
  ".X....O..X.X.O...X...",
  ".XX...O..X.X.OO..XXX.",
  ".X....O..X.X.O.....X.",
  ".X...OOO..X..OOO.XXX.",
  ".....................",
];
const MOST_GAMES_LISTED = 200;

function drawBanner(frame: Frame, bottom: number): void {
  BANNER.forEach((line, row) =>
    [...line].forEach((letter, column) => {
      const square = letter === "X" ? "black" : letter === "O" ? "white" : "empty";
      const x = (frame.columns >> 1) - line.length + 2 * column;
      drawSquare(frame, x, bottom - BANNER.length + row, 1, {
        square,
        isDark: (row + column) % 2 === 0,
        hasCursor: false,
      });
    })
  );
}

function resumed(app: App, stored: StoredGame): Screen {
  const { saved, autosave } = app.surroundings.store.resume(stored);
  return saved.kind === "gomoku"
    ? new GomokuScreen(app, saved.state, autosave)
    : new DiceScreen(app, saved.state, autosave);
}

function firstPlayed(games: Iterable<StoredGame>, count: number): StoredGame[] {
  return Iterator.from(games).filter(({ saved }) => !isUnplayed(saved)).take(count).toArray();
}

function gamesScreen(app: App, title: string, games: readonly StoredGame[]): Screen {
  if (games.length === 0) return pageScreen(app, [title, "None yet."]);
  const rows = games.map((stored) => ({
    label: describeSavedGame(stored.saved),
    open: () => app.replace(() => resumed(app, stored)),
  }));
  return new ListScreen(app, { title, rows: () => rows });
}

export function menuScreen(app: App): Screen {
  const { store, host } = app.surroundings;
  let latest = firstPlayed(store.unfinished(), 2);
  const solo = (seat: DiceSeat): void =>
    app.push(() => new DiceScreen(app, startDice(createGame({ seed: host.randomSeed() }), [seat])));
  const list = (title: string, games: Iterable<StoredGame>): void =>
    app.push(() => gamesScreen(app, title, firstPlayed(games, MOST_GAMES_LISTED)));
  const rows = (): Row[] => [
    ...latest.slice(0, 1).map((stored) => ({
      label: "Continue",
      note: describeSavedGame(stored.saved),
      open: () => app.push(() => resumed(app, stored)),
    })),
    { label: "New Gomoku game", note: "five in a row, on any board", open: () => app.push(gomokuForm) },
    {
      label: "Gomoku puzzles",
      note: "find the forced win",
      open: () => app.push(() => new PuzzleScreen(app, nextUnsolved(store.solvedPuzzles()))),
    },
    { label: "ANITROC!", note: "five dice, until you strike out", open: () => solo("human") },
    { label: "ANITROC! duel", note: "against the bot or a friend", open: () => app.push(duelForm) },
    { label: "Watch ANITROC!", note: "see perfect play", open: () => solo("optimal") },
    ...latest.length > 1
      ? [{ label: "Unfinished games", open: () => list("Unfinished games", store.unfinished()) }]
      : [],
    { label: "Finished games", open: () => list("Finished games", store.finished()) },
    { label: "Scores", open: () => app.push(() => pageScreen(app, ["Scores", ...scoreLines(store)])) },
    { label: "Quit", open: () => app.quit() },
  ];
  const reopen = (): void => void (latest = firstPlayed(store.unfinished(), 2));
  return new ListScreen(app, { title: "Fives", rows, banner: drawBanner, bannerHeight: BANNER.length + 1, reopen });
}
