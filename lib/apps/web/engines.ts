import type { Bots } from "../../bots.ts";
import { Failure } from "../../failure.ts";
import type { Advisor, Request } from "../../gomoku/advisor.ts";
import { describeTooManySearches } from "../../ui/web/notices.ts";

type Bot = ReturnType<Bots["gomoku"]>;

interface Engine {
  readonly bot: Bot;
  readonly questions: Set<Request>;
  retirement?: ReturnType<typeof setTimeout>;
}

/** After so long without a question, a further bot gives its memory back. */
const IDLE_MS = 60_000;

/**
 * A bot answers its questions in turn, so an endless analysis in one tab would hold up the game in another. Here each
 * search that runs at the same time has a bot of its own. One tab alone keeps to the first, and to what that has learnt.
 */
export class Engines {
  private readonly engines: Engine[];
  readonly usesWorkers: boolean;

  constructor(private readonly makeBot: () => Bot, private readonly most: number) {
    this.engines = [{ bot: makeBot(), questions: new Set() }];
    this.usesWorkers = this.engines[0].bot.usesWorkers;
  }

  readonly advise: Advisor = async (game, given) => {
    const request = { ...given };
    const engine = this.freeEngine();
    clearTimeout(engine.retirement);
    engine.questions.add(request);
    try {
      return await engine.bot.advise(game, request);
    } finally {
      engine.questions.delete(request);
      if (engine.questions.size === 0 && this.engines.indexOf(engine) > 0) {
        engine.retirement = setTimeout(() => this.retire(engine), IDLE_MS);
      }
    }
  };

  close(): void {
    for (const engine of [...this.engines]) this.retire(engine);
  }

  /** A search that has been told to stop is as good as over. */
  private freeEngine(): Engine {
    const free = this.engines.find(({ questions }) => [...questions].every(({ signal }) => signal?.aborted));
    if (free) return free;
    if (this.engines.length >= this.most) throw new Failure("outside", describeTooManySearches(this.most));
    this.engines.push({ bot: this.makeBot(), questions: new Set() });
    return this.engines.at(-1)!;
  }

  private retire(engine: Engine): void {
    clearTimeout(engine.retirement);
    this.engines.splice(this.engines.indexOf(engine), 1);
    engine.bot.close();
  }
}
