/** What a match writes as it goes: its games, its journal and its log. */
import { opponent } from "../../../gomoku/board.ts";
import { editMainLine, type Header, treeOf } from "../../../gomoku/history/tree.ts";
import type { Host } from "../../../host/host.ts";
import { Journal, MAX_JOURNAL_BYTES } from "../../../match/journal.ts";
import type { MatchGame, Pair } from "../../../match/match_game.ts";
import { fitsSgf } from "../../../records/sgf/letters.ts";
import { GIVEN_MOVE } from "../../../records/sgf/notes.ts";
import { decodeText } from "../../../records/text/decode.ts";
import { writeRecord } from "../../../records/write.ts";
import { printable } from "../../../text.ts";
import type { Context } from "../../../ui/cli/command.ts";
import type { MatchArguments } from "./options.ts";
import type { Player } from "./players.ts";
import { journalSettings, type MatchSetup } from "./setup.ts";

export class MatchFiles {
  readonly seed: number;
  readonly journal: Journal | undefined;
  private readonly host: Host;
  private readonly output: string | undefined;
  private readonly log: string | undefined;
  private readonly startedAt = performance.now();
  private engines = 0;

  /** Tries each file, so that one that cannot be written is known before the first game. */
  constructor(args: MatchArguments, setup: MatchSetup, context: Context) {
    const host = this.host = context.host;
    const output = this.output = setup.output;
    this.log = args.log;
    const path = args.journal;
    const seed = { value: args.seed ?? host.randomSeed(), isChosen: args.has("seed") };
    for (const file of [output, this.log]) if (file !== undefined) host.appendFile(file, "");
    this.journal = path === undefined ? undefined : Journal.open(host, path, journalSettings(setup), seed);
    this.seed = this.journal?.seed ?? seed.value;
    if (output === undefined || !this.journal?.entries.length) return;
    host.appendFile(output, this.journal.recordsMissingFrom(decodeText(host.readFile(output, MAX_JOURNAL_BYTES))));
  }

  /** Keeps a game as it ends, so that an interrupted match loses none. */
  add(pairing: number, result: MatchGame, players: Pair<Player>): void {
    const record = this.output === undefined ? undefined : recordOf(result, players);
    this.journal?.add({ ...result, pairing, record });
    if (record) this.host.appendFile(this.output!, record);
  }

  /** The log for one more running copy of an engine. Its number tells it from those in other games at the time. */
  logFor({ name }: Player): ((line: string) => void) | undefined {
    const { log, host, startedAt } = this;
    if (log === undefined) return undefined;
    const copy = ++this.engines;
    return (line) =>
      host.appendFile(
        log,
        `${((performance.now() - startedAt) / 1000).toFixed(3)} ${name} #${copy} ${printable(line)}\n`,
      );
  }
}

function recordOf(result: MatchGame, [first, second]: Pair<Player>): string {
  const { game, opening, firstColor, outcome, forfeit, isLostOnTime, givenMoves, appraisals } = result;
  const isShared = first.clock?.base === second.clock?.base && first.clock?.increment === second.clock?.increment;
  const header: Header = {
    names: { [firstColor]: first.name, [opponent(firstColor)]: second.name },
    result: outcome,
    reason: isLostOnTime ? "time" : forfeit ? "forfeit" : undefined,
    comment: forfeit && `The loser ${forfeit}`,
    opening,
    givenMoves: givenMoves || undefined,
    clock: isShared ? first.clock : undefined,
  };
  const commentOn = (number: number): string | undefined => {
    const { score, depth, ms } = appraisals.get(number) ?? {};
    const parts = [score && `score ${score}`, depth && `depth ${depth}`, ms !== undefined && `${Math.round(ms)} ms`];
    return number > 0 && number <= givenMoves ? GIVEN_MOVE : parts.filter(Boolean).join(", ") || undefined;
  };
  const tree = editMainLine(treeOf(game, header), (node, number) => ({ ...node, comment: commentOn(number) }));
  return writeRecord(tree, fitsSgf(game.settings) ? "sgf" : "json").text;
}
