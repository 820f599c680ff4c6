import type { DiceAdvisor, Simulator } from "./anitroc/advisor.ts";
import type { Advisor, GomokuBot } from "./gomoku/advisor.ts";
import type { ProofBot } from "./gomoku/proof/task.ts";

/** The bots as `lib` knows them. `main.ts` supplies the real ones. */
export interface Bots {
  /** Makes a Gomoku bot. It thinks in Workers if they are wanted and allowed. */
  gomoku(options: { workers: boolean }): GomokuBot;
  /** Loads the prover. */
  prover(): Promise<ProofBot>;
  readonly dice: DiceAdvisor;
  readonly simulator: Simulator;
}

/** Lends each of up to so many pieces of work a bot in a Worker of its own. Without Workers there is one. */
export async function onCores<Result>(
  bots: Bots,
  most: number,
  work: (advisor: Advisor) => Promise<Result>,
): Promise<Result[]> {
  const first = bots.gomoku({ workers: true });
  const all = [
    first,
    ...Array.from({ length: first.usesWorkers ? most - 1 : 0 }, () => bots.gomoku({ workers: true })),
  ];
  const results = all.map(({ advise }) => work(advise));
  await Promise.allSettled(results);
  for (const bot of all) bot.close();
  return Promise.all(results);
}
