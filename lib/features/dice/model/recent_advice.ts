import type { Advice, DiceAdvisor } from "../../../anitroc/advisor.ts";

/** More than one picture of a game asks about: the dice, the decision before them, and each under two strategies. */
const REMEMBERED = 8;

/** An advisor that works out the same advice only once, however often a screen is drawn. */
export function rememberingAdvice(advisor: DiceAdvisor): DiceAdvisor {
  const recent = new Map<string, Advice>();
  return {
    ...advisor,
    advise(position, strategy = "optimal") {
      const key = strategy + JSON.stringify(position);
      const advice = recent.get(key) ?? advisor.advise(position, strategy);
      recent.delete(key);
      recent.set(key, advice);
      if (recent.size > REMEMBERED) recent.delete(recent.keys().next().value!);
      return advice;
    },
  };
}
