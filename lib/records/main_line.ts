/** Plays a record's main line through the referee. */
import { Failure } from "../failure.ts";
import { isPass, type Point, type Stone } from "../gomoku/board.ts";
import { type Game, historyOf, isBan, passRefusal, type Refusal, replay } from "../gomoku/game.ts";
import { RULE_SETS, sideRules } from "../gomoku/rules/rule_sets.ts";
import type { Settings } from "../gomoku/settings.ts";
import { naturalTurn, setUpGame } from "../gomoku/setup.ts";
import { describePassRefusal } from "../gomoku/wording.ts";
import { capitalized } from "../text.ts";
import { describeMisplay, malformed, type ParsedRecord } from "./record.ts";

export interface MainLine {
  readonly game: Game;
  /** The record's last move, where that is forbidden and so lost the game. It is not among the game's moves. */
  readonly forbidden?: Refusal;
  /** The record's passes were no moves. */
  readonly ignoresPasses?: boolean;
}

/** A move that the referee refuses. `game` has those before it. */
export class Misplay extends Failure {
  constructor(failure: Failure, readonly game: Game) {
    super(failure.kind, failure.message);
  }
}

/** A point keeps its name when the board is overridden, so rows are turned over on the file's own board. */
export function placeOn(parsed: ParsedRecord, settings: Settings): (point: Point) => Point {
  const height = parsed.settings.rows ?? settings.rows;
  return ({ row, column }) => ({ row: parsed.isFromTop ? height - 1 - row : row, column });
}

/**
 * SGF also writes a pass that was forced, or one that only fills a node. Each of its moves has a color, so where the
 * passes cannot have been chosen the stones alone say whether anyone moved out of turn. Failing that, a file's pass is
 * taken whatever the rules, because other programs allow one anywhere.
 */
export function playMainLine(parsed: ParsedRecord, settings: Settings): MainLine | Failure {
  const line = playMoves(parsed, settings);
  const firstPass = line instanceof Failure ? -1 : historyOf(line.game).findIndex(isPass);
  const badPass = firstPass >= 0 && passRefusal((line as MainLine).game, firstPass);
  if (badPass && parsed.isTyped) return malformed(`Move ${firstPass + 1}: ${describePassRefusal(badPass, settings)}`);
  if (!(line instanceof Failure) && (!badPass || parsed.tree?.forksFromPass())) return line;
  const moves = parsed.moves.filter((move) => !(isPass(move) && move.color));
  if (moves.length === parsed.moves.length) return line;
  const withoutPasses = playMoves({ ...parsed, moves }, settings);
  return withoutPasses instanceof Failure ? line : { ...withoutPasses, ignoresPasses: true };
}

function playMoves(parsed: ParsedRecord, settings: Settings): MainLine | Failure {
  const place = placeOn(parsed, settings);
  const stones = (parsed.setup ?? []).map((stone): Stone => ({ ...place(stone), color: stone.color! }));
  const start = setUpGame(settings, stones, parsed.moves[0]?.color ?? parsed.turn ?? naturalTurn(stones));
  if ("code" in start) {
    const line = parsed.setup?.[stones.indexOf(start.point as Stone)]?.line;
    return malformed(`Set-up stone: ${describeMisplay(start, settings)}`, line);
  }

  const { game, refusal } = replay(start, parsed.moves.values().map((move) => isPass(move) ? move : place(move)));
  const history = historyOf(game);
  const outOfTurn = history.findIndex(({ color }, index) => color !== (parsed.moves[index].color ?? color));
  if (outOfTurn >= 0) {
    const { color, line } = parsed.moves[outOfTurn];
    const cause = RULE_SETS[settings.rules].passesAfter === undefined ? " A player with a legal move cannot pass." : "";
    return malformed(`Move ${outOfTurn + 1}: ${capitalized(color!)} moves out of turn.${cause}`, line);
  }
  if (!refusal) return { game };
  const { color = game.turn, line } = parsed.moves[history.length];
  // In renju a forbidden move can be made, and loses. Under house rules it cannot be made at all.
  const loses = isBan(refusal.code) && sideRules(settings.rules, color).bans?.counts === "broken-shapes";
  if (loses && !parsed.isTyped && history.length === parsed.moves.findLastIndex((move) => !isPass(move))) {
    return { game, forbidden: refusal };
  }
  return new Misplay(malformed(`Move ${history.length + 1}: ${describeMisplay(refusal, settings)}`, line), game);
}
