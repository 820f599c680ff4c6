import { Failure } from "../failure.ts";
import { type Color, COLORS, isPass, type Point, type Stone } from "../gomoku/board.ts";
import { type Game, historyOf, passRefusal, type Refusal, replay } from "../gomoku/game.ts";
import { MAX_SIDE, type Settings, settingsProblem, USUAL_WIN } from "../gomoku/settings.ts";
import { RULE_SET_NAMES, RULE_SETS, UNSTATED_RULE_SETS } from "../gomoku/rules/rule_sets.ts";
import { type GameTree, type Header, treeOf } from "../gomoku/tree.ts";
import { setUpGame } from "../gomoku/setup.ts";
import { capitalized, printable } from "../text.ts";
import { loadOpening } from "./opening_steps.ts";
import { malformed, type ParsedRecord, type RecordedStone } from "./record.ts";
import { describePassRefusal, describeRefusal } from "../gomoku/wording.ts";

const USUAL_SIDES = [15, 19, 20];

export interface LoadedRecord {
  readonly tree: GameTree;
  /** The end of the main line. */
  readonly game: Game;
  /** What was guessed or left out. */
  readonly notes: readonly string[];
}

/** With equal numbers of stones Black moves, and with more of Black's, White. */
function naturalTurn(setup: readonly { color?: Color }[]): Color {
  return 2 * setup.filter(({ color }) => color === "black").length > setup.length ? "white" : "black";
}

function guessSide({ moves, setup = [] }: ParsedRecord): number {
  const needed = moves.concat(setup).reduce(
    (most, move) => isPass(move) ? most : Math.max(most, move.row + 1, move.column + 1),
    0,
  );
  return USUAL_SIDES.find((side) => side >= needed) ?? Math.min(needed, MAX_SIDE);
}

/** Plays a parsed record out under the rules. `overrides` count for more than what the file says. */
export function loadRecord(parsed: ParsedRecord, overrides: Partial<Settings> = {}): LoadedRecord {
  const notes = [...parsed.notes ?? []];
  const stated = <Name extends keyof Settings>(name: Name): Settings[Name] | undefined =>
    overrides[name] ?? parsed.settings[name];
  const side = guessSide(parsed);
  if (stated("rows") === undefined) notes.push(`The record names no board size, so it is taken as ${side}x${side}.`);
  const [usualRules, exactRules] = UNSTATED_RULE_SETS;
  const settings: Settings = {
    rows: stated("rows") ?? side,
    columns: stated("columns") ?? side,
    win: stated("win") ?? USUAL_WIN,
    rules: stated("rules") ?? usualRules,
  };
  const problem = settingsProblem(settings);
  if (problem) throw new Failure(Object.values(overrides).some(Boolean) ? "usage" : "outside", problem);

  let game = playOut(parsed, settings);
  if (stated("rules") === undefined) {
    const isPastOverline = game instanceof PlayedOn && game.wasOverline;
    if (isPastOverline) game = playOut(parsed, { ...settings, rules: exactRules });
    if (game instanceof PlayedOn) throw withMend(game, parsed, settings);
    const guess = isPastOverline ? `${exactRules}, since play goes on past an overline` : usualRules;
    notes.push(`The record names no rules, so they are taken as ${guess}.`);
  }
  if (game instanceof Failure) throw game;
  const opening = parsed.opening && loadOpening(parsed.opening, game);
  if (typeof opening === "string") notes.push(`The record's opening rule is left out. ${opening}`);
  const header = {
    ...headerOf(parsed, game),
    ...typeof opening === "object" && opening.rule !== "none" && { opening },
  };
  return { tree: treeOf(game, header), game, notes };
}

/** A stated result counts only where the board gives none. */
function headerOf(parsed: ParsedRecord, { outcome }: Game): Header {
  const { result, reason, clock } = parsed;
  const names = Object.fromEntries(COLORS.flatMap((color) => {
    const name = printable(parsed.names?.[color] ?? "").trim();
    return name ? [[color, name]] : [];
  }));
  const { event, date, comment } = parsed;
  const about = { ...event && { event }, ...date && { date }, ...comment && { comment } };
  return { names, ...about, ...result && !outcome && { result, ...reason && { reason } }, ...clock && { clock } };
}

/** The record has moves after the game was won. */
class PlayedOn extends Failure {
  constructor(failure: Failure, readonly wasOverline: boolean) {
    super(failure.kind, failure.message);
  }
}

/** Play that goes on past a five may be Caro, in a record that names no rules. */
function withMend(failure: Failure, parsed: ParsedRecord, settings: Settings): Failure {
  const rules = RULE_SET_NAMES.find((rules) =>
    RULE_SETS[rules].black.needsOpenEnd && !(playOut(parsed, { ...settings, rules }) instanceof Failure)
  );
  return rules
    ? malformed(`${failure.message} If that five is blocked and the game is Caro, add: --rules ${rules}`)
    : failure;
}

/**
 * SGF also writes a pass that was forced, or one that only fills a node. Each of its moves has a color, so where the
 * passes cannot have been chosen the stones alone say whether anyone moved out of turn.
 */
function playOut(parsed: ParsedRecord, settings: Settings): Game | Failure {
  const game = playMoves(parsed, settings);
  const moves = parsed.moves.filter((move) => !(isPass(move) && move.color));
  if (!(game instanceof Failure) || moves.length === parsed.moves.length) return game;
  const withoutPasses = playMoves({ ...parsed, moves }, settings);
  return withoutPasses instanceof Failure ? game : withoutPasses;
}

function playMoves(parsed: ParsedRecord, settings: Settings): Game | Failure {
  // A point keeps its name when the board is overridden, so rows are turned over on the file's own board.
  const height = parsed.settings.rows ?? settings.rows;
  const place = ({ row, column }: RecordedStone): Point => ({ row: parsed.isFromTop ? height - 1 - row : row, column });
  const explain = (refusal: Refusal): string =>
    refusal.point.row < 0 || refusal.point.column < 0 || refusal.point.column > MAX_SIDE ** 2
      ? `The point is off the ${settings.rows}x${settings.columns} board.`
      : describeRefusal(refusal, settings);

  const stones = (parsed.setup ?? []).map((stone): Stone => ({ ...place(stone), color: stone.color! }));
  const start = setUpGame(settings, stones, parsed.moves[0]?.color ?? parsed.turn ?? naturalTurn(stones));
  if ("code" in start) {
    return malformed(`Set-up stone: ${explain(start)}`, parsed.setup?.[stones.indexOf(start.point as Stone)]?.line);
  }

  const { game, refusal } = replay(start, parsed.moves.map((move) => isPass(move) ? move : place(move)));
  const history = historyOf(game);
  const firstPass = history.findIndex(isPass);
  const badPass = firstPass >= 0 && passRefusal(game, firstPass);
  if (badPass) {
    return malformed(`Move ${firstPass + 1}: ${describePassRefusal(badPass, settings)}`, parsed.moves[firstPass].line);
  }
  const outOfTurn = history.findIndex(({ color }, index) => color !== (parsed.moves[index].color ?? color));
  if (outOfTurn >= 0) {
    const { color, line } = parsed.moves[outOfTurn];
    return malformed(
      `Move ${outOfTurn + 1}: ${capitalized(color!)} moves out of turn.${
        RULE_SETS[settings.rules].passesAfter === undefined ? " A player with a legal move cannot pass." : ""
      }`,
      line,
    );
  }
  if (!refusal) return game;
  const failure = malformed(`Move ${history.length + 1}: ${explain(refusal)}`, parsed.moves[history.length].line);
  return refusal.code === "game-over" ? new PlayedOn(failure, game.winningLine.length > settings.win) : failure;
}
