import type { Sides } from "../../../../lib/gomoku/proof/proof.ts";
import type { Prover } from "../../../../lib/gomoku/proof/task.ts";
import { checkEntries } from "../../../../lib/gomoku/proof/check/verify.ts";
import { sameSettings } from "../../../../lib/gomoku/settings.ts";
import type { Engine } from "../../analysis/engine.ts";
import type { Planner } from "./planner.ts";

/** A prover in the caller's thread. It loads the engine only to plan, so checking runs without it. */
export function localProver(): Prover {
  let engine: Engine | undefined;
  let last: (Sides & { readonly planner: Planner }) | undefined;
  return {
    async settle(task) {
      const { settings, winner } = task;
      if (last?.winner !== winner || !sameSettings(last.settings, settings)) {
        engine ??= new (await import("../../analysis/engine.ts")).Engine();
        last = { settings, winner, planner: new (await import("./planner.ts")).Planner(task, engine) };
      }
      return last.planner.settle(task);
    },
    check: (sides, entries) => Promise.resolve(checkEntries(sides, entries)),
    close() {},
  };
}
