import type { DiceAdvisor, Simulator } from "./anitroc/advisor.ts";
import type { GomokuBot } from "./gomoku/advisor.ts";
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
