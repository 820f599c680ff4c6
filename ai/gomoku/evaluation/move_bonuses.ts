import type { Grid } from "../board/grid.ts";
import { EDGE_COUNT, KIND_COUNT, MOVE_SCORE_UNIT, nearTable, STAGE_COUNT } from "./move_features.ts";
import { inUnits, type OrderingWeights } from "./pattern_weights.ts";

/** Low enough that a move's whole score fits in the 11 bits above its cell. */
const MAX_BY_PLACE = 32;
const MAX_BY_KINDS = 128;
const MAX_UNDER_THREAT = 64;

/** One side's ordering weights, other than those by pattern, laid out for one board. */
export class MoveBonuses {
  /** By stage, then the mover's kind of pattern, then the opponent's. */
  readonly byKinds = new Int16Array(STAGE_COUNT * KIND_COUNT * KIND_COUNT);
  /** By offset from the opponent's last move, and from one's own. The last entry is 0. */
  readonly nearLast: Int16Array;
  readonly nearOwn: Int16Array;
  /** By cell. */
  readonly nearEdge: Int8Array;
  readonly underThreat: Int16Array;

  constructor(grid: Grid, weights: OrderingWeights) {
    const byPlace = (part: readonly number[]): Int16Array => inUnits(part, MOVE_SCORE_UNIT, MAX_BY_PLACE);
    const byOffset = (bonuses: Int16Array): Int16Array => nearTable(grid, (place) => bonuses[place] ?? 0);
    this.nearLast = byOffset(byPlace(weights.nearLast));
    this.nearOwn = byOffset(byPlace(weights.nearOwn));
    this.underThreat = inUnits(weights.underThreat, MOVE_SCORE_UNIT, MAX_UNDER_THREAT);

    this.nearEdge = new Int8Array(grid.size);
    const byDistance = byPlace(weights.nearEdge);
    grid.forEachInRim(grid.margin + EDGE_COUNT, (cell) => {
      this.nearEdge[cell] = byDistance[Math.max(0, grid.toEdge(cell))];
    });

    const [both, attack, defense] = [weights.bothKinds, weights.attackByStage, weights.defenseByStage].map((part) =>
      inUnits(part, MOVE_SCORE_UNIT, MAX_BY_KINDS)
    );
    for (let stage = 0, index = 0; stage < STAGE_COUNT; stage++) {
      for (let own = 0; own < KIND_COUNT; own++) {
        for (let other = 0; other < KIND_COUNT; other++) {
          const sum = both[own * KIND_COUNT + other] + attack[stage * KIND_COUNT + own] +
            defense[stage * KIND_COUNT + other];
          this.byKinds[index++] = Math.max(-MAX_BY_KINDS, Math.min(MAX_BY_KINDS, sum));
        }
      }
    }
  }
}
