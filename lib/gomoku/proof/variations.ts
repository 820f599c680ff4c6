/** A proof as a tree of variations, to walk on a board or to write as a record. */
import { isPass, type Move } from "../board.ts";
import { type Game, historyOf, rewind } from "../game.ts";
import { RULE_SETS } from "../rules/rule_sets.ts";
import type { GameTree, MoveNode } from "../history/tree.ts";
import { capitalized } from "../../text.ts";
import { ATTACKER } from "./check/board.ts";
import type { Guide, Place } from "./guide.ts";
import { BY_FOURS } from "./plan.ts";

export const MOST_TREE_NODES = 100_000;
/** A win of so few plies is written out wherever it comes. */
const SHORT_WIN = 4;

const UNSHOWN =
  "A four that is not shown is blocked. Any other reply that is not shown loses to fours, or as a comment says.";
const STANDS_FOR_OTHERS = "This stands for the replies that are not shown.";

interface Branch {
  comment?: string;
  readonly children: MoveNode[];
}

export interface Variations {
  /** The game's moves, and then the proof. */
  readonly tree: GameTree;
  /** Whether lines were left out for want of room. The deepest go first. */
  readonly isCut: boolean;
}

/** `place` is the game's. A position that is reached twice is written out once. */
export function variationsOf(guide: Guide, game: Game, place: Place, mostNodes = MOST_TREE_NODES): Variations {
  const { proof } = guide;
  const winner = capitalized(proof.winner);
  const start: Branch = { comment: `${winner} wins within ${place.winIn} plies. ${UNSHOWN}`, children: [] };
  const queue: [Branch, Place][] = [[start, place]];
  const seen = new Set<string>();
  let nodes = 0;
  let isCut = false;
  const note = (branch: Branch, text: string): void =>
    void (branch.comment = [branch.comment ?? [], text].flat().join(" "));

  function add(branch: Branch, from: Place, move: Move, comment?: string): void {
    const to = guide.after(from, move);
    // A record has no node for a pass that is forced.
    const isSilent = isPass(move) && RULE_SETS[game.settings.rules].passesAfter === undefined;
    const child = { move, comment, children: [] };
    if (!isSilent) branch.children.push(child);
    if (to) queue.push([isSilent ? branch : child, to]);
    nodes++;
  }

  for (const [branch, from] of queue) {
    const key = from.position.turn === ATTACKER || from.winIn <= SHORT_WIN ? undefined : proof.keyOf(from.position);
    if (key && seen.has(key)) note(branch, "Another line reaches this position, or a turn or mirror of it.");
    else if (nodes >= mostNodes && from.position.turn !== ATTACKER) {
      isCut = true;
      note(branch, `${winner} wins within ${from.winIn} plies. The rest is left out.`);
    } else {
      if (key) seen.add(key);
      const { moves, other } = guide.movesAt(from);
      for (const move of moves) add(branch, from, move);
      if (other && (moves.length === 0 || from.step.answers.otherwise !== BY_FOURS)) {
        add(
          branch,
          from,
          other,
          moves.length > 0 ? STANDS_FOR_OTHERS : undefined,
        );
      }
    }
  }
  const root = historyOf(game).reduceRight((node: Branch, move): Branch => ({ children: [{ ...node, move }] }), start);
  return { tree: { header: {}, start: rewind(game, 0), root }, isCut };
}
