import { COMBINATIONS, DICE_COUNT, FACES, getScore } from "../../lib/anitroc/scoring.ts";

/**
 * The 462 sets of up to five dice, order aside, numbered so that smaller sets come first. Any of them can be kept;
 * the last 252, with five dice each, are the hands.
 */
export interface Hands {
  /** Each set's faces, lowest first. */
  readonly faces: readonly (readonly number[])[];
  readonly firstHand: number;
  /** At `set * FACES + face - 1`: the set with one more such die. */
  readonly withDie: Int16Array;
  /** From `lessStart[set]` up to `lessStart[set + 1]`: the sets with one die fewer. */
  readonly less: Int16Array;
  readonly lessStart: Int16Array;
  /** For a hand, its row of the score table. */
  readonly row: Uint8Array;
}

let known: Hands | undefined;

export function allHands(): Hands {
  return known ??= listHands();
}

function listHands(): Hands {
  const faces: number[][] = [[]];
  const numbers = new Map([["", 0]]);
  const withDie: number[] = [];
  const smaller: number[][] = [[]];
  let firstHand = 0;
  for (; faces[firstHand].length < DICE_COUNT; firstHand++) {
    for (let face = 1; face <= FACES; face++) {
      const larger = [...faces[firstHand], face].sort();
      const key = larger.join("");
      if (!numbers.has(key)) numbers.set(key, faces.push(larger) - 1);
      withDie.push(numbers.get(key)!);
      (smaller[numbers.get(key)!] ??= []).push(firstHand);
    }
  }
  const lessStart = new Int16Array(faces.length + 1);
  smaller.forEach((sets, set) => lessStart[set + 1] = lessStart[set] + sets.length);
  const rowOf = (dice: number[]): number => {
    const score = getScore(dice);
    return COMBINATIONS.findIndex(({ points }) => points === score);
  };
  const row = Uint8Array.from(faces, (dice, set) => set < firstHand ? 0 : rowOf(dice));
  return { faces, firstHand, withDie: Int16Array.from(withDie), less: Int16Array.from(smaller.flat()), lessStart, row };
}

export function setOf(dice: readonly number[]): number {
  const { withDie } = allHands();
  return dice.reduce((set, face) => withDie[set * FACES + face - 1], 0);
}

/** Every distinct keep from a hand, the hand itself first and then the larger before the smaller. */
export function keepsOf(hand: number): number[] {
  const { less, lessStart } = allHands();
  const keeps = new Set([hand]);
  for (const keep of keeps) {
    for (const smaller of less.subarray(lessStart[keep], lessStart[keep + 1])) keeps.add(smaller);
  }
  return [...keeps];
}
