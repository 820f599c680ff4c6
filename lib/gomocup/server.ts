import { BLOCK_COMMANDS, type Brain, type Command } from "./brain.ts";

/**
 * END or YXSTOP interrupts a search only if it comes this long after the command before it. Lines that come together
 * are a script, which expects every answer.
 */
const INTERRUPT_GAP_MS = 100;

async function* commandsOf(lines: AsyncIterable<string>): AsyncGenerator<Command> {
  let open: (Command & { block: string[] }) | undefined;
  for await (const untrimmed of lines) {
    const line = untrimmed.trim();
    if (line === "") continue;
    const [word] = line.split(/\s/, 1);
    const command = { name: word.toUpperCase(), argument: line.slice(word.length).trim(), block: [] };
    if (!open || command.name === "END") {
      if (BLOCK_COMMANDS.includes(command.name)) open = command;
      else yield command;
    } else if (command.name !== "DONE") open.block.push(line);
    else {
      yield open;
      open = undefined;
    }
  }
}

/** Speaks the Gomocup protocol until END or the end of input. */
export async function serve(brain: Brain, lines: AsyncIterable<string>, write: (line: string) => void): Promise<void> {
  let work = Promise.resolve();
  let interrupt = new AbortController();
  let isSilenced = false;
  let lastArrival = performance.now();
  let waiting = 0;
  let hasFailed = false;
  for await (const command of commandsOf(lines)) {
    const isInterruption = waiting === 1 && performance.now() - lastArrival > INTERRUPT_GAP_MS;
    lastArrival = performance.now();
    if (isInterruption && (command.name === "END" || command.name === "YXSTOP")) {
      isSilenced = command.name === "END";
      interrupt.abort();
    }
    if (command.name === "END" || hasFailed) break;
    waiting++;
    work = work.then(async () => {
      interrupt = new AbortController();
      const reply = await brain.answer(command, interrupt.signal);
      waiting--;
      if (reply !== undefined && !isSilenced) write(reply);
    });
    // The error is thrown below; until then it must not count as unhandled.
    work.catch(() => hasFailed = true);
  }
  await work;
}
