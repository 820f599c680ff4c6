/** Plans from the finished parts of a proof that may serve an open position too. */
import { distanceBetween } from "../board.ts";
import { pointAt } from "./check/board.ts";
import { afterAnyBlock, BY_FOURS, type Cell, NO_STONE, type Plan } from "./plan.ts";
import { after, type Position } from "./position.ts";
import { type Entry, type Link, positionAtReply, type Proof } from "./proof.ts";

const MOST_SIBLINGS = 2;
const MOST_HINTS = 4;

export class Hints {
  private readonly whole = new WeakMap<Entry, Plan>();

  constructor(private readonly proof: Proof) {}

  /** For the position that some links lead to from the root. */
  after(links: readonly Link[]): Plan[] {
    return links.reduce((hints: Plan[], link) => this.next(hints, link), []);
  }

  /** What the hints for the entry itself answer to this reply, and then what won against the nearest other replies. */
  private next(hints: readonly Plan[], { entry, reply }: Link): Plan[] {
    const { proof } = this;
    if (entry.plan === BY_FOURS || reply === NO_STONE) return [];
    const { move, answers } = entry.plan;
    const inherited = hints.flatMap((hint) =>
      hint !== BY_FOURS && hint.move === move && hint.answers.listed.get(reply) || []
    );
    const distance = (other: Cell): number =>
      distanceBetween(pointAt(proof.settings, other), pointAt(proof.settings, reply));
    const finished = proof.citationsOf(entry).filter(({ key }) => proof.winIn(key) !== undefined)
      .sort((first, second) => distance(first.reply) - distance(second.reply));
    const siblings = finished.values().flatMap(({ position }) => this.wholePlan(position)).take(MOST_SIBLINGS);
    return [
      ...[...new Set([...inherited, ...siblings, answers.otherwise])].slice(0, MOST_HINTS),
      afterAnyBlock(answers),
    ];
  }

  /**
   * The plan of a finished position, with those that it cites written in. There is none if its entry is for a turn or a
   * mirror of it, since a turned copy would share nothing with the plans in the file.
   */
  private wholePlan(position: Position): Plan[] {
    const { entry, symmetry } = this.proof.find(position)!;
    if (symmetry !== this.proof.symmetries[0]) return [];
    let plan = this.whole.get(entry) ?? entry.plan;
    if (plan !== BY_FOURS && entry.cited.length > 0 && !this.whole.has(entry)) {
      const listed = new Map(plan.answers.listed);
      for (const reply of entry.cited.filter((reply) => reply !== NO_STONE)) {
        for (const next of this.wholePlan(after(positionAtReply(entry), reply))) listed.set(reply, next);
      }
      this.whole.set(entry, plan = { move: plan.move, answers: { listed, otherwise: plan.answers.otherwise } });
    }
    return [plan];
  }
}
