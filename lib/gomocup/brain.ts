import { Failure } from "../failure.ts";
import type { Advisor, Analysis } from "../gomoku/advisor.ts";
import { createGame, isBan, play, replay } from "../gomoku/game.ts";
import { RULE_SETS } from "../gomoku/rules/rule_sets.ts";
import { randomOpening } from "../match/openings.ts";
import type { Random } from "../random.ts";
import { banName } from "../gomoku/wording.ts";
import { quoted } from "../text.ts";
import { VERSION } from "../version.ts";
import { Info } from "./info.ts";
import { formatXY } from "./points.ts";
import { ProtocolPosition } from "./position.ts";

/** Commands that are followed by lines up to DONE. */
export const BLOCK_COMMANDS = ["BOARD", "YXBOARD", "SWAP2BOARD"];

export interface Command {
  /** In capitals. */
  readonly name: string;
  readonly argument: string;
  readonly block: readonly string[];
}

const WARM_UP_MS = 120;
const OPENINGS_TO_TRY = 8;

/** The engine's side of the Gomocup protocol, a command at a time. A refused command changes nothing. */
export class Brain {
  private readonly info = new Info();
  private started: ProtocolPosition | undefined;

  constructor(private readonly advisor: Advisor, private readonly random: Random) {}

  /** The reply, if the command has one. `signal` asks for a move at once. */
  async answer(command: Command, signal?: AbortSignal): Promise<string | undefined> {
    try {
      return await this.carryOut(command, signal);
    } catch (error) {
      if (error instanceof Failure) return `ERROR ${error.message}`;
      throw error;
    }
  }

  private get position(): ProtocolPosition {
    if (!this.started) throw new Failure("usage", "there is no board yet; send START first");
    return this.started;
  }

  private carryOut({ name, argument, block }: Command, signal?: AbortSignal): Promise<string> | string | undefined {
    switch (name) {
      case "START":
      case "RECTSTART":
        return this.start(argument, name === "RECTSTART");
      case "RESTART":
        this.info.newGame();
        return this.accept(this.position.cleared());
      case "BEGIN":
        return this.move(this.position, signal);
      case "TURN":
        return this.move(this.afterOpponent(argument), signal);
      case "BOARD":
        return this.move(this.position.fromBoard(block), signal);
      case "YXBOARD":
        return void this.accept(this.position.fromBoard(block));
      case "SWAP2BOARD":
        return this.swap2(block, signal);
      case "TAKEBACK":
        return this.accept(this.position.without(this.position.point(argument)));
      case "PLAY":
        this.accept(this.position.with(this.position.point(argument)));
        return formatXY(this.position.point(argument), this.position.rows);
      case "INFO": {
        const [key, ...value] = argument.split(/\s+/);
        return void this.info.set(key.toLowerCase(), value.join(" "));
      }
      case "ABOUT":
        return `name="Fives", version="${VERSION}", author="The Fives authors"`;
      case "YXSTOP":
        return undefined;
      default:
        return `UNKNOWN ${quoted(name)} is not a command`;
    }
  }

  private accept(position: ProtocolPosition): string {
    this.started = position;
    return "OK";
  }

  private async start(argument: string, needsBothSides: boolean): Promise<string> {
    const [, width, height = needsBothSides ? "" : width] = /^(\d+)(?:\s*[,\s]\s*(\d+))?$/.exec(argument) ?? [];
    const position = new ProtocolPosition(Number(height), Number(width));
    if (!this.started) await this.warmUp();
    this.info.newGame();
    return this.accept(position);
  }

  /** START is off the turn clock, so this is the time to let V8 compile the search. */
  private async warmUp(): Promise<void> {
    const stones = [[7, 7], [8, 8], [6, 8], [8, 6], [8, 7], [6, 7]].map(([row, column]) => ({ row, column }));
    const { game } = replay(createGame(new Info().rules), stones);
    await this.advisor(game, { goal: "move", limits: { ms: WARM_UP_MS } });
  }

  /** A manager judges the rules that the protocol has. The bans of any other are the engine's to enforce. */
  private afterOpponent(argument: string): ProtocolPosition {
    const { position } = this;
    const point = position.point(argument);
    const next = position.with(point);
    if (!RULE_SETS[this.info.rules.rules].protocolSwitch) return next;
    const game = position.toGame(this.info.rules);
    const result = play(game, point);
    if (result.ok || !isBan(result.refusal.code)) return next;
    throw new Failure("usage", `${argument} is forbidden: ${banName(result.refusal.code, game.settings)}`);
  }

  private async think(position: ProtocolPosition, signal: AbortSignal | undefined, share = 1): Promise<Analysis> {
    const start = performance.now();
    const { rules, limits, level } = this.info;
    const game = position.toGame(rules);
    if (game.turn !== position.turn) throw new Failure("usage", "the engine has no legal move and must pass");
    const ms = Math.max(0, share * limits.ms! - (performance.now() - start));
    // A node limit asks for a repeatable game; otherwise the opening varies.
    const seed = limits.nodes ? undefined : this.random.below(1 << 30);
    const analysis = await this.advisor(game, { level, seed, signal, limits: { ...limits, ms } });
    this.info.spend(performance.now() - start);
    return analysis;
  }

  private async move(position: ProtocolPosition, signal?: AbortSignal): Promise<string> {
    const best = (await this.think(position, signal)).best!;
    this.accept(position.with(best));
    return formatXY(best, position.rows);
  }

  private async swap2(block: readonly string[], signal?: AbortSignal): Promise<string> {
    if (block.length === 0) return this.proposeOpening(signal);
    if (block.length !== 3 && block.length !== 5) {
      throw new Failure("usage", `SWAP2BOARD takes 0, 3 or 5 stones, not ${block.length}`);
    }
    const position = block.reduce((position, line) => position.with(position.point(line)), this.position.cleared());
    const { best, chance } = await this.think(position, signal);
    this.accept(chance < 0.5 ? position : position.with(best!));
    return chance < 0.5 ? "SWAP" : formatXY(best!, position.rows);
  }

  /** The opponent will take the better side, so the best three stones are the most even. */
  private async proposeOpening(signal?: AbortSignal): Promise<string> {
    const empty = this.position.cleared();
    const { settings } = empty.toGame(this.info.rules);
    let best = { position: empty, imbalance: Infinity };
    for (let attempt = 0; attempt < OPENINGS_TO_TRY; attempt++) {
      const position = randomOpening(settings, this.random, 3).moves.reduce(
        (position, move) => position.with(move),
        empty,
      );
      const imbalance = Math.abs((await this.think(position, signal, 1 / (OPENINGS_TO_TRY + 1))).chance - 0.5);
      if (imbalance < best.imbalance) best = { position, imbalance };
    }
    this.accept(best.position);
    return best.position.stones.map((stone) => formatXY(stone, empty.rows)).join(" ");
  }
}
