import { type Answers, BY_FOURS, inOrder, type Plan, type Step } from "./plan.ts";

/** Makes equal plans one object, so that each is stored once and its wins are remembered together. */
export class PlanPool {
  private readonly byContent = new Map<string, Step | Answers>();
  /** A `WeakMap` with millions of keys all but stops. */
  private readonly pooled = new Map<Step | Answers, Step | Answers>();
  private readonly numbers = new Map<Plan | Answers, number>([[BY_FOURS, 0]]);

  get size(): number {
    return this.numbers.size;
  }

  plan(plan: Plan): Plan {
    if (plan === BY_FOURS) return plan;
    return this.pool(plan, () => {
      const answers = this.answers(plan.answers);
      return [`${plan.move}>${this.numbers.get(answers)}`, { move: plan.move, answers }];
    });
  }

  answers(answers: Answers): Answers {
    return this.pool(answers, () => {
      const listed = inOrder([...answers.listed].map(([reply, plan]) => [reply, this.plan(plan)]));
      const otherwise = this.plan(answers.otherwise);
      const content = [...listed].map(([reply, plan]) => `${reply}:${this.numbers.get(plan)}`);
      return [`${this.numbers.get(otherwise)} ${content}`, { listed, otherwise }];
    });
  }

  private pool<Item extends Step | Answers>(item: Item, rebuild: () => [content: string, item: Item]): Item {
    let pooled = this.pooled.get(item);
    if (!pooled) {
      const [content, rebuilt] = rebuild();
      pooled = this.byContent.get(content);
      if (!pooled) {
        this.byContent.set(content, pooled = rebuilt);
        this.numbers.set(pooled, this.numbers.size);
        this.pooled.set(pooled, pooled);
      }
      this.pooled.set(item, pooled);
    }
    return pooled as Item;
  }
}
