/** What the analysis board shows on its points. */
import type { Variation } from "../../../gomoku/advisor.ts";
import { isPass, type Point, samePoint } from "../../../gomoku/board.ts";
import { type Game, historyOf, replay } from "../../../gomoku/game.ts";
import type { Shape } from "../../../gomoku/tree.ts";
import type { BoardPicture, Sign, SignKind } from "../../../ui/board.ts";
import { shortWorth } from "../../book/model/book.ts";
import { labelOf } from "../../book/view.ts";
import { cursorOf } from "../model/edits.ts";
import { isAboutThreat, linesOf, positionShown, type Study, withFreeMove } from "../model/study.ts";
import { shown } from "./phrases.ts";

const SHAPE_SIGNS: Record<Shape["shape"], string> = { triangle: "/\\", circle: "()", square: "##", cross: "xx" };

function signAt({ row, column }: Point, kind: SignKind, text: string, short?: string): Sign {
  return { row, column, kind, text, short };
}

function numberedLine(start: Game, { line }: Variation): Sign[] {
  const played = replay(start, line).game.moves.slice(start.moves.length);
  return played.map((stone, index) => signAt(stone, stone.color, String(index + 1), String(index + 1).slice(-2)));
}

function candidate({ line, chance, winIn }: Variation, rank: number): Sign {
  const text = shortWorth({ chance, winIn });
  if (winIn !== null) return signAt(line[0], winIn > 0 ? "best" : "losing", text, text[0]);
  return signAt(
    line[0],
    rank === 0 ? "best" : "candidate",
    text,
    String(Math.max(1, Math.min(99, Math.round(100 * chance)))),
  );
}

/** The labels of all the book's moves, and the values of those that the engine's lines leave out. */
function bookSigns(study: Study): Record<"labels" | "values", Sign[]> {
  const { findings: { book: { moves = [], labels = [] } = {} }, question } = study;
  const [own, lines] = [cursorOf(study).node.labels ?? [], linesOf(study)];
  const labelled = [
    ...labels,
    ...moves.flatMap((move) => move.points.map((point) => ({ ...point, text: labelOf(move) ?? "" }))),
  ];
  const rest = question === "best" || question === "proof"
    ? moves.filter(({ points }) => !lines.some(({ line }) => points.some((point) => samePoint(point, line[0]))))
    : [];
  return {
    labels: labelled.filter((label) => label.text && !own.some((other) => samePoint(other, label))).map((label) =>
      signAt(label, "note", label.text)
    ),
    values: rest.flatMap(({ line, chance, winIn, label }) =>
      chance !== null ? candidate({ line, chance, winIn }, 1) : label ? [] : signAt(line[0], "candidate", "·", ".")
    ),
  };
}

function choiceSigns({ among: { without = [] }, findings: { outside } }: Study): Sign[] {
  return [
    ...without.map((point) => signAt(point, "unsettled", "out", "--")),
    ...outside && "point" in outside ? [signAt(outside.point, "explored", outside.name.slice(0, 3), "E")] : [],
  ];
}

function engineSigns(study: Study): Sign[] {
  const { question, findings: { best, threat, defences } } = study;
  const { game } = cursorOf(study);
  if (question === "opening") return linesOf(study).map(candidate);
  if ((question === "best" || question === "proof") && best) {
    const candidates = best.lines.filter(({ line }) => line.length > 0).map(candidate);
    return best.winIn === null ? candidates : [...numberedLine(game, best), ...candidates];
  }
  if (question === "defences" && defences) {
    return ([["holding", "ok"], ["delaying", "~"], ["unsettled", "?"]] as const)
      .flatMap(([kind, text]) => defences[kind].map((point) => signAt(point, kind, text)));
  }
  return isAboutThreat(study) && typeof threat === "object" ? numberedLine(withFreeMove(game), threat) : [];
}

function exploredSigns({ isExploring, findings: { explored } }: Study): Sign[] {
  if (!isExploring || typeof explored !== "object") return [];
  return explored.next.flatMap(({ move, games }) => isPass(move) ? [] : signAt(move, "explored", `* ${games}`, "*"));
}

/** An answer that was asked for comes before the notes, and those before what the engine says unasked. */
function signsOf(study: Study): Sign[] {
  const { labels = [], shapes = [], children } = cursorOf(study).node;
  const notes = [
    ...labels.map((label) => signAt(label, "note", label.text)),
    ...shapes.map((shape) => ({ ...signAt(shape, "note", SHAPE_SIGNS[shape.shape]), shape: shape.shape })),
  ];
  const next = children.flatMap(({ move }, rank) =>
    isPass(move) ? [] : signAt(move, `next-${move.color}`, rank === 0 ? "++" : "+")
  );
  const [engine, book] = [[...choiceSigns(study), ...engineSigns(study)], bookSigns(study)];
  const first = study.question === "best" ? [notes, book.labels, engine] : [engine, notes, book.labels];
  const all = [...first, book.values, exploredSigns(study), next];
  return all.flat().map((sign) => shown(study, sign));
}

export function studyBoard(study: Study, showsNumbers = false): BoardPicture {
  const { editor, preview, notice } = study;
  const game = positionShown(study);
  const refusal = notice?.kind === "refused" ? notice.refusal : undefined;
  return {
    game,
    isPlayable: true,
    alarm: refusal && "stones" in refusal ? refusal.stones.map((stone) => shown(study, stone)) : [],
    numbered: preview ? historyOf(game).slice(historyOf(preview.start).length) : showsNumbers ? historyOf(game) : [],
    signs: editor || preview ? [] : signsOf(study),
  };
}
