import { DEFAULT_RULES } from "../anitroc/rules.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../gomoku/advisor.ts";
import { DICE_SEATS, type DicePlay, seatName } from "../play/anitroc.ts";
import { type GomokuPlay, outcomeOf, soleHuman } from "../play/gomoku.ts";
import { PUZZLES } from "../play/puzzle.ts";
import { describeSettings } from "../gomoku/wording.ts";
import { formatNumber, plural, table } from "../text.ts";
import type { SavedGame } from "./saved_game.ts";
import type { Store } from "./store.ts";

const HIGH_SCORES_SHOWN = 10;

/** One line that tells a stored game from the others. */
export function describeSavedGame({ kind, state }: SavedGame): string {
  if (kind === "gomoku") {
    return `Gomoku ${describeSettings(state.game.settings)}, ${plural(state.game.moves.length, "move")}`;
  }
  const [first, second] = state.game.players;
  if (!second) return `ANITROC! ${formatNumber(first.score)} points after ${plural(first.rounds, "round")}`;
  return `ANITROC! duel with ${seatName(state, 1)}, ${formatNumber(first.score)} to ${formatNumber(second.score)}`;
}

/** Counts results, each given as 1 for a win, 0 for a draw and -1 for a loss. */
function wonLostDrawn(results: readonly number[]): string[] {
  return [1, -1, 0].map((wanted) => formatNumber(results.filter((result) => result === wanted).length));
}

function levelLines(games: readonly GomokuPlay[]): string[] {
  const resultOf = (state: GomokuPlay): number =>
    outcomeOf(state) === "draw" ? 0 : outcomeOf(state) === soleHuman(state) ? 1 : -1;
  const rows = Array.from({ length: MAX_LEVEL }, (_, index) => index + MIN_LEVEL).flatMap((level) => {
    const played = games.filter((state) => state.level === level && soleHuman(state));
    const helped = played.filter((state) => state.isAssisted && resultOf(state) > 0).length;
    return played.length === 0
      ? []
      : [[`  Level ${level}`, ...wonLostDrawn(played.map(resultOf)), helped > 0 ? `${helped} won with help` : ""]];
  });
  return rows.length === 0
    ? ["Gomoku: no finished games against the bot yet."]
    : table([["Gomoku", "won", "lost", "drawn"], ...rows], "lrrrl");
}

function highScoreLines(games: readonly DicePlay[]): string[] {
  const solo = games.filter(({ game }) => game.rounds === null);
  const byRules = Map.groupBy(
    solo,
    ({ game: { rules } }) =>
      rules.rolls === DEFAULT_RULES.rolls && rules.strikes === DEFAULT_RULES.strikes
        ? ""
        : ` (${plural(rules.rolls, "roll")}, ${plural(rules.strikes, "strike")})`,
  );
  if (solo.length === 0) return ["ANITROC!: no high scores yet."];
  return [...byRules].sort(([first], [second]) => first < second ? -1 : 1).flatMap(([rules, states]) => {
    const best = states.sort((first, second) => second.game.players[0].score - first.game.players[0].score).slice(
      0,
      HIGH_SCORES_SHOWN,
    );
    const rows = best.map(({ game: { players: [{ score, rounds }] }, usedHints }, rank) => [
      `  ${rank + 1}.`,
      formatNumber(score),
      plural(rounds, "round"),
      usedHints ? "with hints" : "",
    ]);
    return [`ANITROC! high scores${rules}`, ...table(rows, "rrrl")];
  });
}

function duelLines(games: readonly DicePlay[]): string[] {
  const rows = DICE_SEATS.flatMap((seat) => {
    const duels = games.filter(({ seats }) => seat !== "human" && seats[1] === seat);
    const results = duels.map(({ game: { players } }) => Math.sign(players[0].score - players[1].score));
    return duels.length === 0 ? [] : [[`  ${seatName(duels[0], 1)}`, ...wonLostDrawn(results)]];
  });
  return rows.length === 0 ? [] : ["", ...table([["Duels", "won", "lost", "tied"], ...rows], "lrrr")];
}

export function scoreLines(store: Store): string[] {
  const games = [...store.finished()].map(({ saved }) => saved);
  const dice = games.flatMap(({ kind, state }) => kind === "anitroc" ? [state] : []);
  const solved = store.solvedPuzzles();
  return [
    ...levelLines(games.flatMap(({ kind, state }) => kind === "gomoku" ? [state] : [])),
    "",
    `Puzzles solved: ${PUZZLES.filter(({ id }) => solved.has(id)).length} of ${PUZZLES.length}`,
    "",
    ...highScoreLines(dice),
    ...duelLines(dice),
  ];
}
