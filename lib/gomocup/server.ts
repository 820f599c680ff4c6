import type { Brain } from "./brain.ts";
import { commandsOf, isSearch } from "./commands.ts";

/**
 * END interrupts only if it comes this long after the last request for a search. Lines that come together are a
 * script, which expects every answer.
 */
const INTERRUPT_GAP_MS = 100;
/** How long a search that has no limit goes on, once nobody is left to stop it. */
const MS_AFTER_LAST_LINE = 1000;

/**
 * Speaks the Gomocup protocol until END or the end of input. Lines are read on while the brain thinks. A manager that
 * asks for a move without waiting for any answer has had its clock running since the program began, at `startedAt`.
 */
export async function serve(
  brain: Brain,
  lines: AsyncIterable<string>,
  write: (line: string) => void,
  startedAt = 0,
): Promise<void> {
  const unattended = new AbortController();
  /** Shared by every command since the last YXSTOP, whether it has begun or is waiting its turn. */
  let stop = new AbortController();
  let work = Promise.resolve();
  let searchAskedAt = Infinity;
  let isEnded = false;
  let hasAnswered = false;
  const errors: unknown[] = [];

  function end(): void {
    isEnded = true;
    stop.abort();
  }
  function fail(error: unknown): void {
    errors.push(error);
    end();
  }
  function say(line: string): void {
    try {
      hasAnswered = true;
      if (!isEnded) write(line);
    } catch (error) {
      fail(error);
    }
  }

  let searches = 0;
  for await (const command of commandsOf(lines)) {
    if (isEnded) break;
    if (command.name === "END") {
      // A brain that blocks this thread makes a script's lines seem to come apart.
      if (brain.isLive && searches > 0 && performance.now() - searchAskedAt > INTERRUPT_GAP_MS) end();
      break;
    }
    if (command.name === "YXSTOP") {
      stop.abort();
      stop = new AbortController();
    }
    const askedAt = hasAnswered || searches > 0 ? undefined : startedAt;
    if (isSearch(command)) [searches, searchAskedAt] = [searches + 1, performance.now()];
    const channel = {
      say,
      askedAt,
      isSearchWaiting: () => searches > 0,
      stop: stop.signal,
      unattended: unattended.signal,
    };
    work = work.then(async () => {
      const reply = isEnded ? undefined : await brain.answer(command, channel);
      if (isSearch(command)) searches--;
      if (reply !== undefined) say(reply);
    }).catch(fail);
  }
  const timer = setTimeout(() => unattended.abort(), MS_AFTER_LAST_LINE);
  await work;
  clearTimeout(timer);
  await brain.rest();
  if (errors.length > 0) throw errors[0];
}
