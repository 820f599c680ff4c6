/** What a database of Rapfi's or Yixin-Board's says a position is worth. */

export interface Claim {
  /** The code of `w`, `l` or `d` for the side that has just moved, or of another sign; -1 for none. */
  readonly label: number;
  /** For the side to move. */
  readonly value: number;
  /** Four times the depth, plus 3 for an exact value. */
  readonly depthAndBound: number;
}

export const NO_CLAIM: Claim = { label: -1, value: 0, depthAndBound: 0 };

const WON = 30_000;
const LONGEST_WIN = 500;
const EXACT = 3;
/** The value for each unit of log odds. */
export const VALUE_SCALE = 200;

/** For the side to move. */
function claimFor({ chance, winIn, depth }: { chance: number; winIn: number | null; depth: number }): Claim {
  const depthAndBound = Math.min(depth, 1000) << 2 | EXACT;
  if (winIn === null) {
    return { label: -1, value: Math.round(VALUE_SCALE * Math.log(chance / (1 - chance))), depthAndBound };
  }
  const isWon = chance === 1;
  return {
    label: (isWon ? "l" : "w").charCodeAt(0),
    value: (isWon ? 1 : -1) * (WON - Math.min(LONGEST_WIN - 1, Math.abs(winIn))),
    depthAndBound,
  };
}

/** As those programs show it on the move that leads to the position, such as `w7` or `62%`. It may be empty. */
export function describeClaim({ label, value, depthAndBound }: Claim): string {
  if (label <= 32) {
    const percent = Math.min(99, Math.floor(100 / (1 + Math.exp(value / VALUE_SCALE))));
    return label === -1 && (depthAndBound & EXACT) === EXACT ? `${percent}%` : "";
  }
  const sign = String.fromCharCode(label);
  if (sign !== "w" && sign !== "l") return sign;
  return sign + ((sign === "w" ? -value : value) > WON - LONGEST_WIN ? WON + 1 - Math.abs(value) : "*");
}

/** What to tell those programs: a proof outranks a file's claim, and that an estimate. */
export function claimOf(
  own: { chance: number | null; winIn: number | null; depth: number } | undefined,
  claim?: Claim,
): Claim {
  const isSaid = claim && (claim.label > 0 || claim.depthAndBound !== 0);
  return own && own.chance !== null && (own.winIn !== null || !isSaid)
    ? claimFor({ ...own, chance: own.chance })
    : claim ?? NO_CLAIM;
}
