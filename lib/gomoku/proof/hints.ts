/** Plans from the finished parts of a proof that may serve an open position too. */
import { distanceBetween } from "../board.ts";
import { pointAt } from "./check/board.ts";
import { afterAnyBlock, type Answers, BY_FOURS, type Cell, NO_STONE, type Plan } from "./plan.ts";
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
    const steps = hints.filter((hint) => hint !== BY_FOURS);
    const inherited = steps.flatMap((hint) =>
      (hint.move === move || hint.move === NO_STONE) && hint.answers.listed.get(reply) || []
    );
    // What was to be played still may be, after a move that left the defender one good reply.
    const postponed = entry.cited.length === 1
      ? steps.filter((hint) => ![move, reply, NO_STONE].includes(hint.move))
      : [];
    const distance = (other: Cell): number =>
      distanceBetween(pointAt(proof.settings, other), pointAt(proof.settings, reply));
    const finished = proof.citationsOf(entry).filter(({ key }) => proof.winIn(key) !== undefined)
      .sort((first, second) => distance(first.reply) - distance(second.reply));
    const siblings = finished.values().flatMap(({ position }) => this.wholePlan(position)).take(MOST_SIBLINGS);
    return [
      ...[...new Set([...inherited, ...postponed, ...siblings, answers.otherwise])].slice(0, MOST_HINTS),
      afterAnyBlock(this.wholeAnswers(entry, answers)),
    ];
  }

  /**
   * The plan of a finished position, with those that it cites written in. There is none if its entry is for a turn or a
   * mirror of it, since a turned copy would share nothing with the plans in the file.
   */
  private wholePlan(position: Position): Plan[] {
    const { entry, symmetry } = this.proof.find(position)!;
    if (symmetry !== this.proof.symmetries[0]) return [];
    const { plan } = entry;
    if (plan === BY_FOURS || entry.cited.length === 0) return [plan];
    if (!this.whole.has(entry)) {
      this.whole.set(entry, { move: plan.move, answers: this.wholeAnswers(entry, plan.answers) });
    }
    return [this.whole.get(entry)!];
  }

  /** An entry's answers, with the plans of the finished positions that it cites. */
  private wholeAnswers(entry: Entry, answers: Answers): Answers {
    const { proof } = this;
    const listed = new Map(answers.listed);
    for (const reply of entry.cited.filter((reply) => reply !== NO_STONE)) {
      const position = after(positionAtReply(entry), reply);
      if (proof.winIn(proof.keyOf(position)) === undefined) continue;
      for (const next of this.wholePlan(position)) listed.set(reply, next);
    }
    return { listed, otherwise: answers.otherwise };
  }
}
