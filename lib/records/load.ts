import { Failure, type Note, type Remedy } from "../failure.ts";
import { COLORS, isPass, opponent } from "../gomoku/board.ts";
import { type Game, historyOf, passRefusal, rewind } from "../gomoku/game.ts";
import { rulesNamed } from "../gomoku/rules/lookup.ts";
import { RULE_SET_NAMES, RULE_SETS, type RuleSet, UNSTATED_RULE_SETS } from "../gomoku/rules/rule_sets.ts";
import { MAX_SIDE, type Settings, settingsProblem, USUAL_WIN } from "../gomoku/settings.ts";
import { editMainLine, type GameTree, type Header, mainGame, mainMoves, treeOf } from "../gomoku/history/tree.ts";
import { describeRefusal } from "../gomoku/wording.ts";
import { capitalized, printable, quoted } from "../text.ts";
import { type MainLine, Misplay, placeOn, playMainLine } from "./main_line.ts";
import { loadOpening } from "./opening_steps.ts";
import type { ParsedRecord } from "./record.ts";
import type { RecordedMove } from "./recorded_tree.ts";
import { loadVariations } from "./variations.ts";

const USUAL_SIDES = [15, 19, 20];
const LONGEST_NAME = 100_000;
const LONGEST_TITLE = 500;
/** A title's "standard" or "house" is too often about something else. */
const RULES_IN_TITLE = /^(renju|rif|taraguchi|soosyrv|yamaguchi|caro|рэндзю)$|[连連]珠/i;

export interface LoadedRecord {
  readonly tree: GameTree;
  /** The end of the main line. */
  readonly game: Game;
  /** What was guessed or left out. */
  readonly notes: readonly Note[];
}

function guessSide({ moves, setup = [], tree }: ParsedRecord): number {
  const sideFor = (move: RecordedMove): number => isPass(move) ? 0 : Math.max(move.row, move.column) + 1;
  let needed = moves.concat(setup).reduce((most, move) => Math.max(most, sideFor(move)), 0);
  // A stray point in a variation must not make an unusual board.
  for (const move of tree?.distinctMoves.values() ?? []) {
    if (sideFor(move) <= USUAL_SIDES.at(-1)!) needed = Math.max(needed, sideFor(move));
  }
  return USUAL_SIDES.find((side) => side >= needed) ?? Math.min(needed, MAX_SIDE);
}

/** Plays a parsed record out under the rules. `overrides` count for more than what the file says. */
export function loadRecord(parsed: ParsedRecord, overrides: Partial<Settings> = {}): LoadedRecord {
  const notes = [...parsed.notes ?? []];
  const stated = <Name extends keyof Settings>(name: Name): Settings[Name] | undefined =>
    overrides[name] ?? parsed.settings[name];
  const side = stated("rows") === undefined || stated("columns") === undefined ? guessSide(parsed) : 0;
  if (stated("rows") === undefined) notes.push(`The record names no board size, so it is taken as ${side}x${side}.`);
  const settings: Settings = {
    rows: stated("rows") ?? side,
    columns: stated("columns") ?? side,
    win: stated("win") ?? USUAL_WIN,
    rules: stated("rules") ?? UNSTATED_RULE_SETS[0],
  };
  const problem = settingsProblem(settings);
  if (problem) throw new Failure(Object.values(overrides).some(Boolean) ? "usage" : "outside", problem);

  const played = stated("rules") === undefined ? guessRules(parsed, settings, notes) : playMainLine(parsed, settings);
  if (played instanceof Failure && !(parsed.libraryOf && played instanceof Misplay)) throw played;
  const line: MainLine = played instanceof Misplay ? { game: played.game } : played as MainLine;
  const { tree, game } = withVariations(parsed, line, notes);
  const forbidden = parsed.libraryOf ? undefined : line.forbidden;
  if (forbidden) {
    const cause = describeRefusal(forbidden, game.settings);
    notes.push(`${capitalized(line.game.turn)} loses by move ${historyOf(line.game).length + 1}: ${cause}`);
  }
  const firstPass = historyOf(game).findIndex(isPass);
  if (firstPass >= 0 && passRefusal(game, firstPass)) {
    notes.push(`Move ${firstPass + 1} is a pass, which ${game.settings.rules} rules do not allow there. It is kept.`);
  }
  const opening = parsed.opening && loadOpening(parsed.opening, game);
  if (typeof opening === "string") notes.push(`The record's opening rule is left out. ${opening}`);
  const ending = forbidden
    ? { result: opponent(line.game.turn), reason: "forbidden-move" } as const
    : parsed.isLostByMover && { result: opponent(game.turn) };
  const header = {
    ...headerOf({ ...parsed, ...ending }, game),
    ...typeof opening === "object" && opening.rule !== "none" && { opening },
    ...parsed.isOfflineOnly && { isOfflineOnly: true },
  };
  return { tree: { ...tree, header }, game, notes };
}

/** A player may be called Caro or Yamaguchi. */
function rulesInTitle({ title, event, names }: ParsedRecord): { rules: RuleSet; word: string } | undefined {
  const wordsOf = (...texts: (string | undefined)[]): string[] =>
    texts.flatMap((text = "") => text.slice(0, LONGEST_TITLE).match(/\p{L}+/gu) ?? []);
  const players = new Set(wordsOf(names?.black, names?.white));
  const word = wordsOf(title, event).find((word) => !players.has(word) && RULES_IN_TITLE.test(word));
  return word ? { rules: rulesNamed(word)!, word } : undefined;
}

function guessRules(parsed: ParsedRecord, settings: Settings, notes: Note[]): MainLine | Failure {
  const [usualRules, exactRules] = UNSTATED_RULE_SETS;
  const say = (guess: string, remedy?: Remedy): number =>
    notes.push({ message: `The record names no rules, so they are taken as ${guess}.`, remedy });
  let played = playMainLine(parsed, settings);
  const titled = rulesInTitle(parsed);
  const likelyRules = parsed.libraryOf ?? titled?.rules;
  if (likelyRules && !settingsProblem({ ...settings, rules: likelyRules })) {
    const likely = playMainLine(parsed, { ...settings, rules: likelyRules });
    if (!(likely instanceof Failure) || (parsed.libraryOf && played instanceof Failure)) {
      say(titled ? `${likelyRules}, since its title says ${quoted(titled.word)}` : likelyRules, { code: "rules" });
      return likely;
    }
  }
  const isPastWin = (played: MainLine | Failure): played is Misplay =>
    played instanceof Misplay && played.game.winningLine.length > 0;
  const isPastOverline = isPastWin(played) && played.game.winningLine.length > settings.win;
  if (isPastOverline) played = playMainLine(parsed, { ...settings, rules: exactRules });
  say(isPastOverline ? `${exactRules}, since play goes on past an overline` : usualRules);
  return isPastWin(played) ? withMend(played, parsed, settings) : played;
}

/** Play that goes on past a five may be Caro, in a record that names no rules. */
function withMend(failure: Failure, parsed: ParsedRecord, settings: Settings): Failure {
  const rules = RULE_SET_NAMES.find((rules) =>
    RULE_SETS[rules].black.needsOpenEnd && !(playMainLine(parsed, { ...settings, rules }) instanceof Failure)
  );
  return rules ? new Failure("outside", failure.message, { code: "caro", detail: rules }) : failure;
}

function withVariations(parsed: ParsedRecord, line: MainLine, notes: Note[]): Omit<LoadedRecord, "notes"> {
  const { game, forbidden, ignoresPasses = false } = line;
  const { length } = historyOf(game);
  if (parsed.large) {
    const start = rewind(game, 0);
    const tree = { header: {}, start, root: parsed.large.treeFrom(start) };
    return { tree, game: mainGame(tree) };
  }
  if (!parsed.tree) {
    const { properties } = parsed;
    let tree = treeOf(game);
    if (forbidden) {
      const branches = [{ rank: 0, node: { move: { ...forbidden.point, color: game.turn }, children: [] } }];
      tree = editMainLine(tree, (node, number) => number === length ? { ...node, remainder: { branches } } : node);
    }
    return { tree: properties?.length ? { ...tree, root: { ...tree.root, properties } } : tree, game };
  }
  const start = rewind(game, 0);
  const { root, warnings } = loadVariations(parsed.tree, {
    start,
    place: placeOn(parsed, game.settings),
    ignoresMainPasses: ignoresPasses,
    endsOnBan: forbidden !== undefined && !parsed.libraryOf,
  });
  notes.push(...warnings);
  const tree = { header: {}, start, root };
  if (mainMoves(root).length === length) return { tree, game };
  if (!parsed.libraryOf) notes.push(`After move ${length}, the first variation takes the place of the main line.`);
  return { tree, game: mainGame(tree) };
}

/** A stated result counts only where the board gives none. */
function headerOf(parsed: ParsedRecord, { outcome }: Game): Header {
  const { result, reason, clock, comment, givenMoves } = parsed;
  const [black, white, event, date] = [...COLORS.map((color) => parsed.names?.[color]), parsed.event, parsed.date]
    .map((text = "") => printable(text.slice(0, LONGEST_NAME)).trim());
  return {
    names: { ...black && { black }, ...white && { white } },
    ...event && { event },
    ...date && { date },
    ...comment && { comment },
    ...result && !outcome && { result, ...reason && { reason } },
    ...clock && { clock },
    ...givenMoves && { givenMoves },
  };
}
