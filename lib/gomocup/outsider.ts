import { Failure } from "../failure.ts";
import type { OutsideMove, Outsider } from "../gomoku/advisor.ts";
import { type Game, play } from "../gomoku/game.ts";
import { describeRefusal, describeSettings } from "../gomoku/wording.ts";
import type { Host } from "../host/host.ts";
import { EngineFault } from "../match/contestant.ts";
import { printable } from "../text.ts";
import { OutsideEngine } from "./client.ts";

/** An outside engine as the opponent in a game, or as the analyst on the board. */

/** A command as it is typed. Quotes keep a path with spaces in one piece. */
export function wordsOfCommand(text: string): string[] {
  return [...text.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map((match) => match[1] ?? match[2] ?? match[3]);
}

export function outsiderOf(host: Host, typed: string): Outsider {
  const command = wordsOfCommand(typed);
  if (!command[0]) throw new Failure("usage", "--engine needs the command that starts an engine.");
  // Behind an interpreter, such as wine, the engine is the next word.
  const path = command.find((word) => !/^-|(^|[/\\])(wine(64)?|deno|run|node|python\d?|java|sh|bash)$/.test(word)) ??
    command[0];
  const name = printable(path.replace(/.*[/\\]/, "").replace(/^pbrain-|\.\w{2,3}$/gi, "")).slice(0, 30) || "Engine";
  const engine = new OutsideEngine(() => host.spawn(command));
  let [queue, started]: [Promise<unknown>, string | undefined] = [Promise.resolve(), undefined];

  async function think(game: Game, ms: number, signal?: AbortSignal): Promise<OutsideMove | undefined> {
    if (signal?.aborted) return undefined;
    // The protocol has no way to stop a search but to end the engine.
    const end = (): void => void (started = undefined, engine.close());
    signal?.addEventListener("abort", end);
    try {
      engine.setTime(ms);
      if (started !== (started = describeSettings(game.settings))) await engine.newGame(game);
      const point = await engine.move(game);
      const result = play(game, point);
      if (!result.ok) {
        throw new EngineFault(`made an illegal move. ${describeRefusal(result.refusal, game.settings).slice(0, -1)}`);
      }
      return { point, ...engine.appraisal };
    } catch (error) {
      started = undefined;
      if (signal?.aborted) return undefined;
      throw error instanceof EngineFault ? new Failure("outside", `${name} ${error.message}.`) : error;
    } finally {
      signal?.removeEventListener("abort", end);
    }
  }

  return {
    name,
    move: (game, ms, signal) => queue = queue.catch(() => {}).then(() => think(game, ms, signal)),
    close: () => engine.close(),
  } as Outsider;
}
