/**
 * Adds puzzles to a list until every quota is met or it is stopped. Those already there keep their numbers.
 *
 *     deno run --allow-read --allow-write bench/puzzles/mine.ts lib/features/puzzles/model/puzzles.json FILE.games ...
 *
 * With `--theme NAME` it adds only those of one theme.
 * Each game starts as one that `train/self_play.ts` wrote, and is played out by low levels, whose mistakes leave wins
 * to find. It gives at most one puzzle, which is kept only if it has no near twin and passes the proof checker.
 */
import { parseArgs } from "node:util";
import { createGame, type Game, replay } from "../../lib/gomoku/game.ts";
import { hasBans, RULE_SET_NAMES, type RuleSet } from "../../lib/gomoku/rules/rule_sets.ts";
import { survey } from "../../lib/gomoku/survey.ts";
import { type Puzzle, puzzleOf, type PuzzleRow, rowOf, type Theme } from "../../lib/features/puzzles/model/row.ts";
import { withFreeMove } from "../../lib/features/study/model/study.ts";
import { Random } from "../../lib/random.ts";
import { bot, defendPuzzle, endsInBan, solve, winPuzzle } from "./compose.ts";
import { Twins } from "./twins.ts";
import { faultOf } from "./verify.ts";
import { decodeGames, type SelfPlayGame } from "../train/games_file.ts";

/** For each rule set: how many puzzles to have of two moves, of three, and so on. The last is for all longer ones. */
const QUOTAS: Record<Theme, readonly number[]> = {
  fours: [5, 12, 12, 10, 8, 6, 6],
  threats: [0, 8, 14, 10, 5],
  defend: [26, 32, 16, 8],
  ban: [8, 12, 10, 6, 4],
};
/** Long threats are rare, so the defences have room to spare in each length, and end at this many in all. */
const DEFENCES = 62;
const SIDE = 15;
const STONES = { least: 9, most: 50 };
const MOST_THREATS_PLIES = 11;
const MOST_MOVES_TO_CHECK = 6000;

const { values, positionals: [path, ...gameFiles] } = parseArgs({
  allowPositionals: true,
  options: { theme: { type: "string" } },
});
const kept = (JSON.parse(Deno.readTextFileSync(path)) as PuzzleRow[]).map(puzzleOf);
const added: Puzzle[] = [];
const twins = new Twins();
kept.forEach((puzzle) => twins.add(puzzle));
const random = new Random(kept.length);

const classOf = (theme: Theme, winIn: number): number => Math.min((winIn - 3) / 2, QUOTAS[theme].length - 1);

function isWanted(rules: RuleSet, theme: Theme, winIn: number): boolean {
  if (theme === "ban" && !hasBans(rules, "black")) return false;
  const all = [...kept, ...added].filter((other) => other.rules === rules && other.theme === theme);
  if (theme !== (values.theme ?? theme) || (theme === "defend" && all.length >= DEFENCES)) return false;
  const alike = all.filter((other) => classOf(theme, other.winIn) === classOf(theme, winIn));
  return alike.length < QUOTAS[theme][classOf(theme, winIn)];
}

function wantsAny(rules: RuleSet, theme: Theme): boolean {
  return QUOTAS[theme].some((_, index) => isWanted(rules, theme, 3 + 2 * index));
}

/** The positions of a game that leaves the bot's own at some point, to be played out by a low level. */
async function playOut({ opening, steps }: SelfPlayGame, rules: RuleSet): Promise<Game[]> {
  const moves = [...opening, ...steps.map(({ played }) => played)].slice(0, STONES.least + random.below(24));
  let { game } = replay(createGame({ rows: SIDE, columns: SIDE, rules }), moves);
  const level = 2 + random.below(2);
  const positions: Game[] = [];
  while (!game.outcome && game.moves.length <= STONES.most) {
    if (game.moves.length >= STONES.least) positions.push(game);
    const { best } = await bot(game, { level, seed: random.below(1 << 30), limits: { nodes: 1, hashBytes: 1 << 18 } });
    game = replay(game, [best!]).game;
  }
  return positions;
}

/** The quick searches here only pick the positions that are worth a longer look. */
async function candidate(game: Game, theme: Theme): Promise<Puzzle | undefined> {
  const { rules } = game.settings;
  if (theme === "defend") {
    const threat = await solve(withFreeMove(game), "fours", 1000);
    if (!(threat.winIn! > 1) || !isWanted(rules, theme, threat.winIn!)) return undefined;
    // Where the bot's own defense is not proved to hold, there is seldom one that is.
    const { best } = await bot(game, { level: 5, limits: { nodes: 1500, hashBytes: 1 << 18 } });
    return (await solve(replay(game, [best!]).game, "threats", 2500)).noWinByThreats
      ? defendPuzzle(game, threat)
      : undefined;
  }
  if (theme === "ban" && !hasBans(rules, withFreeMove(game).turn)) return undefined;
  let win = await solve(game, "fours", 1000);
  if (theme === "threats") {
    if (win.winIn) return undefined;
    win = await solve(game, "threats", 500);
    if (win.winIn! > MOST_THREATS_PLIES) return undefined;
  }
  if (!win.winIn || !isWanted(rules, theme, win.winIn)) return undefined;
  if (theme === "ban" && !endsInBan(game, win.line)) return undefined;
  // A first move that is forced is no puzzle.
  return survey(withFreeMove(game)).winning.length > 0 ? undefined : winPuzzle(game, win);
}

async function mine(source: SelfPlayGame, rules: RuleSet): Promise<Puzzle | undefined> {
  const positions = await playOut(source, rules);
  const themes = (["ban", "fours", "threats", "defend"] as const).filter((theme) => wantsAny(rules, theme));
  // Wins by a ban are rare, so every game is searched for one.
  for (const theme of new Set([themes[0], themes[random.below(themes.length)]])) {
    for (const game of positions) {
      const puzzle = await candidate(game, theme);
      if (!puzzle || !isWanted(rules, puzzle.theme, puzzle.winIn) || twins.has(puzzle)) continue;
      const fault = await faultOf(puzzle, MOST_MOVES_TO_CHECK);
      if (!fault) return puzzle;
      console.error(`Left out ${JSON.stringify(rowOf(puzzle))}: ${fault}`);
      break;
    }
  }
}

const sources = gameFiles.flatMap((file) => [...decodeGames(Deno.readFileSync(file))])
  .filter(({ settings }) => settings.rows <= SIDE && settings.columns <= SIDE);
const openRules = (): RuleSet[] =>
  RULE_SET_NAMES.filter((rules) => Object.keys(QUOTAS).some((theme) => wantsAny(rules, theme as Theme)));

for (let open = openRules(); open.length > 0;) {
  const source = sources[random.below(sources.length)];
  if (twins.hasGame([...source.opening, ...source.steps.map(({ played }) => played)])) continue;
  const puzzle = await mine(source, open[random.below(open.length)]);
  if (!puzzle) continue;
  twins.add(puzzle);
  added.push(puzzle);
  added.sort((first, second) => first.rating - second.rating);
  const rows = [...kept, ...added].map((each) => JSON.stringify(rowOf(each)));
  Deno.writeTextFileSync(path, `[\n${rows.join(",\n")}\n]\n`);
  open = openRules();
}
