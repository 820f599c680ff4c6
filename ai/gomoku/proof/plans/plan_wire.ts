import { BY_FOURS, type Cell, type Plan, type Step } from "../../../../lib/gomoku/proof/plan.ts";

export interface Parcel {
  /** With `{ numberOfPlan }` for each step. */
  readonly message: unknown;
  /** For each step that is new: its move, the number of its `otherwise`, and then its replies and their numbers. */
  readonly steps: readonly (readonly number[])[];
}

/** A copy of plain data, in which each object that has this key is replaced. */
function replacing<Found>(data: unknown, key: keyof Found, replace: (found: Found) => unknown): unknown {
  if (typeof data !== "object" || data === null) return data;
  if (key in data) return replace(data as Found);
  if (Array.isArray(data)) return data.map((item) => replacing(item, key, replace));
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, replacing(value, key, replace)]));
}

/**
 * One end of a line between two threads, which speak in turn. A plan crosses only once, and is known by its number
 * after that. Plans share so much that a copy of one would bring most of the proof along.
 */
export class PlanWire {
  private readonly plans: Plan[] = [BY_FOURS];
  private readonly numbers = new Map<Plan, number>([[BY_FOURS, 0]]);

  pack(data: unknown): Parcel {
    const first = this.plans.length;
    const message = replacing<Step>(data, "answers", (step) => ({ numberOfPlan: this.numberOf(step) }));
    const steps: number[][] = [];
    while (first + steps.length < this.plans.length) {
      const { move, answers: { listed, otherwise } } = this.plans[first + steps.length] as Step;
      const numbers = [move, this.numberOf(otherwise)];
      for (const [reply, plan] of listed) numbers.push(reply, this.numberOf(plan));
      steps.push(numbers);
    }
    return { message, steps };
  }

  unpack<Data>({ message, steps }: Parcel): Data {
    const { plans } = this;
    const blanks = steps.map(([move]) => {
      const answers = { listed: new Map<Cell, Plan>(), otherwise: BY_FOURS as Plan };
      this.numberOf({ move, answers });
      return answers;
    });
    for (const [index, numbers] of steps.entries()) {
      blanks[index].otherwise = plans[numbers[1]];
      for (let place = 2; place < numbers.length; place += 2) {
        blanks[index].listed.set(numbers[place], plans[numbers[place + 1]]);
      }
    }
    return replacing<{ numberOfPlan: number }>(message, "numberOfPlan", (found) => plans[found.numberOfPlan]) as Data;
  }

  private numberOf(plan: Plan): number {
    if (!this.numbers.has(plan)) this.numbers.set(plan, this.plans.push(plan) - 1);
    return this.numbers.get(plan)!;
  }
}
