import type { Size, Terminal, TerminalListener } from "../host.ts";
import { isAllowed } from "./permissions.ts";
import { standardInput, writeAll } from "./streams.ts";

/** The alternate screen, no cursor, no wrapping, mouse reports in SGR form, and bracketed paste; and the way back. */
const TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h";
const GIVE_BACK = "\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

const ENDING_SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 } as const;
const MS_BETWEEN_SIZE_CHECKS = 250;

export class DenoTerminal implements Terminal {
  readonly hasColor = !Deno.noColor;
  readonly stones = isAllowed({ name: "env", variable: "FIVES_STONES" }) ? Deno.env.get("FIVES_STONES") : undefined;
  private readonly input = standardInput();
  private isTaken = false;
  private listener: TerminalListener | undefined;
  private readonly undoSteps: (() => void)[] = [];

  size(): Size {
    const { columns, rows } = Deno.consoleSize();
    return columns > 0 && rows > 0 ? { columns, rows } : { columns: 80, rows: 24 };
  }

  write(text: string): void {
    if (this.isTaken) writeAll(Deno.stdout, text);
  }

  enter(listener: TerminalListener): void {
    this.listener = listener;
    for (const [signal, number] of Object.entries(ENDING_SIGNALS)) this.onSignal(signal, () => Deno.exit(128 + number));
    this.onSignal("SIGCONT", () => this.comeBack());
    if (!this.onSignal("SIGWINCH", () => listener.onResize())) this.pollSize(listener);
    // These come before Deno prints an uncaught error, which would otherwise vanish with the alternate screen.
    const giveBack = (): void => this.giveBack();
    for (const event of ["unload", "error", "unhandledrejection"]) {
      addEventListener(event, giveBack);
      this.undoSteps.push(() => removeEventListener(event, giveBack));
    }
    this.takeOver();
    this.read();
  }

  leave(): void {
    this.listener = undefined;
    this.giveBack();
    for (const undo of this.undoSteps.splice(0)) undo();
  }

  suspend(): void {
    if (Deno.build.os === "windows") return;
    this.giveBack();
    // Where allowed the whole group stops, or a shell that started Fives through npx or a task would go on waiting.
    Deno.kill(isAllowed({ name: "run" }) ? 0 : Deno.pid, "SIGTSTP");
    // Where no shell could continue the process, the system ignores the signal.
    setTimeout(() => this.comeBack(), 100);
  }

  private comeBack(): void {
    if (!this.listener) return;
    this.takeOver();
    this.listener.onResize();
  }

  private takeOver(): void {
    // After a stop the shell has put its own modes back, which Deno does not know.
    if (this.isTaken) this.input.setRaw(false);
    this.input.setRaw(true);
    this.isTaken = true;
    this.write(TAKE_OVER);
  }

  private giveBack(): void {
    if (!this.isTaken) return;
    this.isTaken = false;
    try {
      writeAll(Deno.stdout, GIVE_BACK);
      this.input.setRaw(false);
    } catch {
      // The terminal has hung up, so there is nothing to give back.
    }
  }

  private async read(): Promise<void> {
    const chunks = this.input.chunks[Symbol.asyncIterator]();
    while (this.listener) {
      const chunk = await chunks.next().catch(() => undefined);
      if (!chunk || chunk.done) return this.listener?.onEnd();
      this.listener?.onInput(chunk.value);
    }
  }

  /** False where the system has no such signal, as on Windows. */
  private onSignal(name: string, handler: () => void): boolean {
    try {
      Deno.addSignalListener(name as Deno.Signal, handler);
    } catch {
      return false;
    }
    this.undoSteps.push(() => Deno.removeSignalListener(name as Deno.Signal, handler));
    return true;
  }

  private pollSize(listener: TerminalListener): void {
    let last = this.size();
    const timer = setInterval(() => {
      const size = this.size();
      if (size.columns !== last.columns || size.rows !== last.rows) listener.onResize();
      last = size;
    }, MS_BETWEEN_SIZE_CHECKS);
    this.undoSteps.push(() => clearInterval(timer));
  }
}
