/** The main search's part of an answer. */
import type { Variation } from "../../../lib/gomoku/advisor.ts";
import { Random, scramble } from "../../../lib/random.ts";
import { deepen } from "../search/deepening.ts";
import { ALONE, HELPER, MAIN, type Role } from "../search/teamwork.ts";
import { checkedLines, type DepthListener } from "./checked_lines.ts";
import { defensesToFours } from "./defenses.ts";
import { moveChoiceOf } from "./move_choice.ts";
import type { Question } from "./question.ts";
import { rootMoves } from "./root_moves.ts";
import { chooseRegions, searchFocus } from "./search_focus.ts";
import { searchedVariations } from "./variations.ts";

/** A weaker level keeps to its own move, and so do several lines, whose scores must be of one depth. */
function roleIn({ job, level }: Question): Role {
  if (job.isHelper) return HELPER;
  return job.threads > 1 && job.lines === 1 && level.noise === 0 ? MAIN : ALONE;
}

/** Searches for the job's number of best moves. An analysis also proves what it can of them. */
export function bestMoves(question: Question, onDepth: DepthListener): Variation[] {
  const { context, regions, job, level } = question;
  const centers = chooseRegions(question);
  const defenses = level.usesSolver && job.goal === "move" && job.lines === 1 ? defensesToFours(question) : [];
  const only = job.only?.map(({ row, column }) => context.board.grid.cellAt(row, column));
  const focus = searchFocus(question, [...centers, ...defenses.slice(0, 1), ...only ?? []]);
  context.board.focus(focus, regions.turn);
  const random = job.seed === undefined ? undefined : new Random(scramble(job.seed) ^ context.board.layer.lowHash);
  const moves = rootMoves(context, regions, focus.cells, {
    level,
    random,
    lines: job.lines,
    defenses,
    only,
    choose: moveChoiceOf(job),
  });
  if (job.goal === "analyze" && !job.isHelper) return checkedLines(question, moves, focus, onDepth);
  const variations = (): Variation[] => searchedVariations(context, moves.slice(0, job.lines));

  context.budget.beginPhase(1);
  const maxDepth = job.goal === "move" && moves.length === 1 ? Math.min(level.maxDepth, 2) : level.maxDepth;
  const deepening = { lines: job.lines, maxDepth, role: roleIn(question) };
  for (const depth of deepen(context, moves, deepening)) onDepth(depth, variations);
  return variations();
}
