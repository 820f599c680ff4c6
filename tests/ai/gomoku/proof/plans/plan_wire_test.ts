import assert from "node:assert/strict";
import { PlanWire } from "../../../../../ai/gomoku/proof/plans/plan_wire.ts";
import { BY_FOURS } from "../../../../../lib/gomoku/proof/plan.ts";

const stepTo = (plan, move) => ({ move, answers: { listed: new Map([[7, plan]]), otherwise: BY_FOURS } });

Deno.test("W-5 a plan crosses between threads once, however deep it is, and comes back as itself", () => {
  const [here, there] = [new PlanWire(), new PlanWire()];
  const short = { hints: [stepTo(stepTo(BY_FOURS, 1), 2), BY_FOURS], ms: Infinity, model: undefined };
  assert.deepEqual(there.unpack(structuredClone(here.pack(short))), short);

  const deep = Array.from({ length: 20_000 }).reduce((plan) => stepTo(plan, 3), short.hints[0]);
  const reply = there.pack({ plan: stepTo(there.unpack(structuredClone(here.pack(deep))), 4) });
  assert.equal(reply.steps.length, 1);
  assert(here.unpack(structuredClone(reply)).plan.answers.listed.get(7) === deep);
});
