/** Work that a state calls for, such as a move from the bot. It ends in an action. */
export interface Errand<Action> {
  /** The errand goes on for as long as the states call for one with an equal key. */
  readonly key: readonly unknown[];
  /** `signal` asks for an answer at once. `report` sends an action without ending the errand. */
  run(signal: AbortSignal, report: (action: Action) => void): Promise<Action>;
}

export interface Machine<State, Action> {
  update(state: State, action: Action): State;
  errandOf(state: State): Errand<Action> | undefined;
}

interface Running {
  readonly key: readonly unknown[];
  readonly controller: AbortController;
  readonly done: Promise<void>;
}

/**
 * Drives a pure state: applies actions, and runs the errand that each state calls for. Nobody waits for a human,
 * so undo and quit work while the bot thinks, and an answer that comes too late is dropped.
 */
export class Session<State, Action> {
  private running: Running | undefined;
  private isClosed = false;
  private readonly failure = Promise.withResolvers<never>();

  constructor(
    public state: State,
    private readonly machine: Machine<State, Action>,
    private readonly onChange: (state: State, before: State) => void,
  ) {
    this.failure.promise.catch(() => {});
    this.reconcile();
  }

  /** Rejects if an errand throws. */
  get failed(): Promise<never> {
    return this.failure.promise;
  }

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  dispatch(action: Action): void {
    const before = this.state;
    this.state = this.machine.update(before, action);
    this.reconcile();
    this.onChange(this.state, before);
  }

  /** Asks the current errand for its best answer so far. */
  hurry(): void {
    this.running?.controller.abort();
  }

  /** Waits until no errand is left. */
  async settled(): Promise<void> {
    while (this.running) await this.running.done;
    await Promise.race([this.failed, undefined]);
  }

  close(): void {
    this.isClosed = true;
    this.reconcile();
  }

  private reconcile(): void {
    const errand = this.isClosed ? undefined : this.machine.errandOf(this.state);
    const { running } = this;
    if (running && errand?.key.every((part, index) => part === running.key[index])) return;
    running?.controller.abort();
    const controller = new AbortController();
    this.running = errand && { key: errand.key, controller, done: this.run(errand, controller) };
  }

  private async run(errand: Errand<Action>, controller: AbortController): Promise<void> {
    const isCurrent = (): boolean => this.running?.controller === controller;
    try {
      // A bot without a Worker blocks this thread, so the screen gets its turn first.
      await new Promise((resolve) => setTimeout(resolve));
      if (!isCurrent()) return;
      const action = await errand.run(controller.signal, (action) => isCurrent() && this.dispatch(action));
      if (!isCurrent()) return;
      this.running = undefined;
      this.dispatch(action);
    } catch (error) {
      if (this.isClosed) return;
      this.close();
      this.failure.reject(error);
    }
  }
}
