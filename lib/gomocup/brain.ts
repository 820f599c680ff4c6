import { Failure, ignoringFailure } from "../failure.ts";
import { type Advisor, MAX_HASH_BYTES, MAX_LEVEL, MAX_THREADS } from "../gomoku/advisor.ts";
import type { Point } from "../gomoku/board.ts";
import { createGame, isBan, play, replay } from "../gomoku/game.ts";
import { RULE_SETS } from "../gomoku/rules/rule_sets.ts";
import { survey } from "../gomoku/survey.ts";
import { positionKey } from "../gomoku/symmetry.ts";
import { banName } from "../gomoku/wording.ts";
import type { Random } from "../random.ts";
import { VALUE_SCALE } from "../records/rapfi/claim.ts";
import { quoted } from "../text.ts";
import { VERSION } from "../version.ts";
import type { Command } from "./commands.ts";
import { answerDatabase, type BookAccess, DATABASE_COMMAND } from "./database.ts";
import { Info } from "./info.ts";
import { Commentary } from "./messages.ts";
import { keepsTurn, soosyrvStep, swap2Answer, swap2Step } from "./opening_steps.ts";
import { ProtocolPosition } from "./position.ts";
import { type Channel, Thinker, type Turn } from "./thinker.ts";

const MOST_LINES = 100;
/** More moves than can answer a threat. */
const DEFENSES = 20;
/** FORBID gives each coordinate two digits. */
const LARGEST_SIDE_FOR_FORBID = 100;
/** Yixin-Board sends these unasked. The engine blocks no points. */
const NOTHING_TO_DO = /^YXBLOCK(PATH)?RESET$/;
/** After these the position that the engine was pondering is gone, or it has been told to be quiet. */
const ENDS_PONDERING = /^((RE|RECT)?START|YXBOARD|TAKEBACK|PLAY|YXSTOP|YXHASHCLEAR)$/;

type Reply = string | undefined;

/** The engine's side of the Gomocup protocol, a command at a time. A refused command changes nothing. */
export class Brain {
  private readonly info = new Info();
  private readonly thinker: Thinker;
  private started: ProtocolPosition | undefined;

  /** A live advisor thinks in another thread, and so can be stopped. */
  constructor(advisor: Advisor, random: Random, readonly isLive = false, private readonly access?: BookAccess) {
    this.thinker = new Thinker(advisor, this.info, random, isLive);
  }

  /** The reply, if the command has one. */
  async answer(command: Command, channel: Channel): Promise<Reply> {
    if (ENDS_PONDERING.test(command.name)) await this.rest();
    try {
      return await this.carryOut(command, channel);
    } catch (error) {
      if (error instanceof Failure) return `ERROR ${error.message}`;
      throw error;
    }
  }

  /** Stops thinking on the opponent's time. */
  rest(): Promise<void> {
    return this.thinker.rest();
  }

  private get position(): ProtocolPosition {
    if (!this.started) throw new Failure("usage", "there is no board yet; send START first");
    return this.started;
  }

  private carryOut(command: Command, channel: Channel): Promise<Reply> | Reply {
    const { name, argument, block } = command;
    switch (name) {
      case "START":
      case "RECTSTART":
        return this.start(argument, name === "RECTSTART", channel);
      case "RESTART":
        this.info.newGame();
        return this.accept(this.position.cleared());
      case "BEGIN":
        return this.move(this.position, channel);
      case "TURN":
        return this.move(this.afterOpponent(argument), channel);
      case "BOARD":
        return this.move(this.position.fromBoard(block), channel);
      case "SWAP2BOARD":
        return this.swap2(block, channel);
      case "TAKEBACK":
        return this.accept(this.position.without(this.position.point(argument)));
      case "PLAY":
        this.accept(this.position.with(this.position.point(argument)));
        return this.position.format(this.position.point(argument));
      case "INFO":
        return this.setInfo(argument);
      case "ABOUT":
        return `name="Fives", version="${VERSION}", author="The Fives authors"`;
      default:
        return this.carryOutYixin(command, channel);
    }
  }

  private carryOutYixin(command: Command, channel: Channel): Promise<Reply> | Reply {
    const { name, argument, block } = command;
    this.info.speaksYixin ||= name.startsWith("YX");
    switch (name) {
      case "YXSHOWINFO":
        this.info.isYixinBoard = true;
        channel.say(`MESSAGE INFO MAX_THREAD_NUM ${MAX_THREADS}`);
        return `MESSAGE INFO MAX_HASH_SIZE ${Math.log2(MAX_HASH_BYTES / 1024)}`;
      case "YXBOARD":
        return void this.accept(this.position.fromBoard(block));
      case "YXNBEST":
        if (/^0*[1-9]\d*$/.test(argument)) return this.move(this.position, channel, Math.min(MOST_LINES, +argument));
        throw new Failure("usage", `YXNBEST takes a number of moves from 1 up, not ${quoted(argument)}`);
      case "YXSEARCHDEFEND":
        return this.move(this.position, channel, DEFENSES);
      case "YXBALANCEONE":
      case "YXBALANCETWO":
        return this.balance(name.endsWith("ONE") ? 1 : 2, Number(argument) || 0, channel);
      case "YXSHOWFORBID":
        return this.forbidden();
      case "YXHASHCLEAR":
        return void this.thinker.forget();
      case "YXSTOP":
        return undefined;
    }
    if (/^YX(SWAP2STEP[1-3]|SOOSORVSTEP[1-6])$/.test(name)) return this.openingStep(command, channel);
    if (DATABASE_COMMAND.test(name)) return this.database(command, channel);
    return NOTHING_TO_DO.test(name) ? undefined : `UNKNOWN ${quoted(name)} is not a command`;
  }

  /** Yixin-Board itself asks unbidden and wants no answer. Its fork says whether it uses a database. */
  private async database(command: Command, { say }: Channel): Promise<undefined> {
    const { access, info: { database, rules } } = this;
    if (!access || database === "off" || (!database && /^YXQUERYDATABASE(ALL|ONE|TEXT)$/.test(command.name))) return;
    const { position } = this;
    const game =
      (command.block.length > 0 || !/LIB|DB/.test(command.name)
        ? position.cleared().withAll(this.points(command.block))
        : position).asGame(rules);
    // As moves, so that what is said of the position can be reached from the start.
    const played = replay(createGame(game.settings), game.setup).game;
    const messages = await answerDatabase(
      access,
      command,
      position,
      played.moves.length === game.setup.length ? played : game,
      database === "read-only",
    );
    for (const message of messages) say(`MESSAGE ${message}`);
  }

  /** `bias` is the value that the side to move is to have. */
  private balance(count: number, bias: number, channel: Channel): Promise<string> {
    const { position } = this;
    const game = position.toGame(this.info.rules);
    return this.thinker.turn(channel, async (turn) => {
      const points = await turn.balance(game, count, 1 / (1 + Math.exp(-bias / VALUE_SCALE)));
      this.accept(position.withAll(points));
      return points.map((point) => position.format(point)).join(" ");
    });
  }

  private accept(position: ProtocolPosition): string {
    this.started = position;
    return "OK";
  }

  private async setInfo(argument: string): Promise<undefined> {
    const [word, ...value] = argument.split(/\s+/);
    const key = word.toLowerCase();
    this.info.set(key, value.join(" "));
    if (key === "pondering") await this.rest();
  }

  private async start(argument: string, isRectangle: boolean, channel: Channel): Promise<string> {
    const [, width, height = isRectangle ? "" : width] = /^(\d+)(?:(?:\s*,\s*|\s+)(\d+))?$/.exec(argument) ?? [];
    const isRowFirst = this.info.isYixinBoard && !isRectangle;
    const position = new ProtocolPosition({ rows: Number(height), columns: Number(width), isRowFirst });
    if (!this.started) await this.thinker.warmUp(channel);
    this.info.newGame();
    return this.accept(position);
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
    const ban = banName(result.refusal.code, game.settings);
    throw new Failure("usage", `${position.format(point)} is forbidden: ${ban}`);
  }

  private forbidden(): string {
    const { position } = this;
    const { forbidden } = survey(position.asGame(this.info.rules));
    if (forbidden.length > 0 && Math.max(position.board.rows, position.board.columns) > LARGEST_SIDE_FOR_FORBID) {
      throw new Failure("usage", `FORBID cannot name points on a board of more than ${LARGEST_SIDE_FOR_FORBID} a side`);
    }
    const numbers = forbidden.flatMap(({ point }) => position.format(point).split(","));
    return `FORBID ${numbers.map((number) => number.padStart(2, "0")).join("")}.`;
  }

  private move(position: ProtocolPosition, channel: Channel, lines?: number): Promise<string> {
    return this.thinker.turn(channel, (turn) => this.moveIn(turn, position, channel, lines));
  }

  private async moveIn(
    turn: Turn,
    position: ProtocolPosition,
    { say, stop }: Channel,
    lines?: number,
  ): Promise<string> {
    const { rules, detail, ponders } = this.info;
    const game = position.toGame(rules);
    if (game.turn !== position.turn) throw new Failure("usage", "the engine has no legal move and must pass");
    // A script may read one line for each reply, so nothing else is said unless it is asked for.
    const commentary = detail > 0 || lines ? new Commentary(say, detail, (point) => position.format(point)) : undefined;
    const analysis = await turn.move(game, commentary?.onProgress, lines);
    commentary?.finish(analysis, stop.aborted);
    this.accept(position.with(analysis.best!));
    if (this.info.database === "on" && this.info.level === MAX_LEVEL) {
      const played = replay(createGame(game.settings), position.stones).game;
      await this.access?.book().then((book) =>
        book.record(positionKey(played) === positionKey(game) ? played : game, analysis)
      ).catch(ignoringFailure);
    }
    if (ponders) this.thinker.ponder(this.position.asGame(rules));
    return position.format(analysis.best!);
  }

  private swap2(block: readonly string[], channel: Channel): Promise<string> {
    if (![0, 3, 5].includes(block.length)) {
      throw new Failure("usage", `SWAP2BOARD takes 0, 3 or 5 stones, not ${block.length}`);
    }
    const position = this.position.cleared().withAll(this.points(block));
    const { settings } = position.toGame(this.info.rules);
    return this.thinker.turn(channel, async (turn) => {
      const answer = await swap2Answer(turn, settings, position.stones);
      if (answer === "white") return this.moveIn(turn, position, channel);
      this.accept(answer === "black" ? position : position.withAll(answer));
      return answer === "black" ? "SWAP" : answer.map((point) => position.format(point)).join(" ");
    });
  }

  /** Yixin-Board places the stones itself, and sends the whole board before the next move. */
  private async openingStep({ name, argument, block }: Command, channel: Channel): Promise<undefined> {
    const { position } = this;
    const { settings } = position.cleared().toGame(this.info.rules);
    const step = Number(name.at(-1));
    const messages = await this.thinker.turn(
      channel,
      (turn) =>
        name.includes("SWAP2")
          ? swap2Step(turn, settings, step, step === 1 ? [] : position.stones)
          : soosyrvStep(turn, settings, step, this.points(block), Number(argument)),
    );
    if (keepsTurn(messages)) this.thinker.carryOver();
    for (const message of messages) channel.say(`MESSAGE ${message}`);
  }

  private points(block: readonly string[]): Point[] {
    const { position } = this;
    return position.distinct(block.map((line) => position.point(line)));
  }
}
