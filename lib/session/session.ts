/** Slow work that a state calls for, such as a move from the bot. It ends in an action. */
export interface Task<Action> {
  /** The task goes on for as long as the states call for one with an equal key. */
  readonly key: readonly unknown[];
  /** `signal` asks for an answer at once. `report` sends an action without ending the task. */
  run(signal: AbortSignal, report: (action: Action) => void): Promise<Action>;
}

/** Work that nobody waits for, such as a clock's ticking. It is done once for its key, and may end in no action. */
export interface Chore<Action> {
  readonly key: readonly unknown[];
  /** `signal` says that it is no longer wanted. */
  run(signal: AbortSignal): Promise<Action | undefined>;
}

/** Why an action was not taken. No state has a `code`. */
export interface Refused {
  readonly code: string;
}

/** Something that a session can run: a game, a review or a puzzle. */
export interface Activity<State, Action, Refusal> {
  update(state: State, action: Action): State | Refusal;
  /** Puts a refusal where the player will read it. Without this it is only returned. */
  noteRefusal?(state: State, refusal: Refusal): State;
  taskOf(state: State): Task<Action> | undefined;
  choresOf?(state: State): Chore<Action>[];
  /** What a bot that needs no time to think would do now. */
  readyAction?(state: State): Action | undefined;
  /**
   * Stores a change. It is called before anyone is told of the change, and may give the state with what the store
   * has had from elsewhere.
   */
  save?(state: State, before: State): State | void;
  close?(state: State): void;
}

interface Running {
  readonly key: readonly unknown[];
  readonly controller: AbortController;
  readonly startedAt: number;
  readonly done: Promise<void>;
}

function sameKey(first: readonly unknown[], second: readonly unknown[]): boolean {
  return first.every((part, index) => part === second[index]);
}

function isRefusal<Refusal extends Refused>(result: object | Refusal): result is Refusal {
  return "code" in result;
}

/**
 * Drives a pure state: applies actions, saves, and runs the task that each state calls for. Nobody waits for a human,
 * so undo and quit work while the bot thinks, and an answer that comes too late is dropped.
 */
export class Session<State extends object, Action, Refusal extends Refused = never> {
  private running: Running | undefined;
  private chores: Running[] = [];
  private isClosed = false;
  private dispatchCount = 0;
  private readonly listeners = new Set<(state: State, before: State) => void>();
  private readonly failure = Promise.withResolvers<never>();

  constructor(private current: State, private readonly activity: Activity<State, Action, Refusal>) {
    this.failure.promise.catch(() => {});
    this.reconcile();
  }

  get state(): State {
    return this.current;
  }

  /** Rejects if a task throws, or if what it asks for is refused. */
  get failed(): Promise<never> {
    return this.failure.promise;
  }

  /** How long the current task has run, if there is one. */
  get busyMs(): number | undefined {
    return this.running && performance.now() - this.running.startedAt;
  }

  /** The listener is called after every action, once what it changed has been saved. Returns the way to stop it. */
  onChange(listener: (state: State, before: State) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  dispatch(action: Action): Refusal | undefined {
    this.dispatchCount++;
    return this.apply(action);
  }

  /**
   * For a key that may turn out to have meant something else. It returns the way to cancel what the work has
   * dispatched, as if that had never been sent; this does nothing once another action has been.
   */
  tentatively(work: () => void): () => void {
    const [before, first] = [this.current, this.dispatchCount];
    work();
    const count = this.dispatchCount;
    return () => void (count > first && this.dispatchCount === count && this.changeTo(before));
  }

  /** Lets bots that need no time make up to so many decisions. A screen calls it at a pace that can be followed. */
  step(most = 1): void {
    for (let count = 0; count < most && !this.isClosed; count++) {
      const action = this.activity.readyAction?.(this.current);
      if (!action) return;
      this.applyOwn(action);
    }
  }

  /** Asks the current task for its best answer so far. */
  hurry(): void {
    this.running?.controller.abort();
  }

  /** Runs tasks and bots until only a human can act. */
  async settled(): Promise<void> {
    do {
      await this.running?.done;
      this.step(Infinity);
    } while (this.running);
    await Promise.race([this.failed, undefined]);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.reconcile();
    this.activity.close?.(this.current);
  }

  private apply(action: Action): Refusal | undefined {
    const result = this.activity.update(this.current, action);
    if (!isRefusal<Refusal>(result)) return void this.changeTo(result);
    this.changeTo(this.activity.noteRefusal?.(this.current, result) ?? this.current);
    return result;
  }

  private applyOwn(action: Action): void {
    const refusal = this.apply(action);
    if (refusal) throw new Error(`The bot's action was refused: ${refusal.code}.`);
  }

  private changeTo(next: State): void {
    const before = this.current;
    const state = this.current = this.activity.save?.(next, before) ?? next;
    this.reconcile();
    for (const listener of this.listeners) listener(state, before);
  }

  private reconcile(): void {
    const wanted = this.isClosed ? [] : this.activity.choresOf?.(this.current) ?? [];
    const old = this.chores;
    this.chores = wanted.map((chore) => old.find(({ key }) => sameKey(key, chore.key)) ?? this.start(chore));
    for (const chore of old) if (!this.chores.includes(chore)) chore.controller.abort();

    const task = this.isClosed ? undefined : this.activity.taskOf(this.current);
    const { running } = this;
    if (running && task && sameKey(task.key, running.key)) return;
    running?.controller.abort();
    this.running = task && this.start(task);
  }

  private start(task: Task<Action> | Chore<Action>): Running {
    const controller = new AbortController();
    return { key: task.key, controller, startedAt: performance.now(), done: this.run(task, controller) };
  }

  private async run(task: Task<Action> | Chore<Action>, controller: AbortController): Promise<void> {
    const isCurrent = (): boolean => [this.running, ...this.chores].some((each) => each?.controller === controller);
    try {
      // A bot without a Worker blocks this thread, so the screen gets its turn first.
      await new Promise((resolve) => setTimeout(resolve));
      if (!isCurrent()) return;
      const action = await task.run(controller.signal, (action) => isCurrent() && this.applyOwn(action));
      if (!isCurrent()) return;
      if (this.running?.controller === controller) this.running = undefined;
      if (action) this.applyOwn(action);
    } catch (error) {
      if (this.isClosed) return;
      this.close();
      this.failure.reject(error);
    }
  }
}
