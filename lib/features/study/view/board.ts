/** What the analysis board shows on its points. */
import type { Variation } from "../../../gomoku/advisor.ts";
import { isPass, type Point } from "../../../gomoku/board.ts";
import { type Game, historyOf, replay } from "../../../gomoku/game.ts";
import type { Shape } from "../../../gomoku/tree.ts";
import { positionShown, type Study, withFreeMove } from "../model/study.ts";
import { cursorOf } from "../model/edits.ts";
import { formatChance } from "../../../text.ts";
import type { BoardPicture, Sign, SignKind } from "../../../ui/board.ts";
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
  if (winIn === null) {
    const percent = Math.max(1, Math.min(99, Math.round(100 * chance)));
    return signAt(line[0], rank === 0 ? "best" : "candidate", formatChance(chance, 0), String(percent));
  }
  const letter = winIn > 0 ? "W" : "L";
  return signAt(line[0], winIn > 0 ? "best" : "losing", letter + Math.ceil(Math.abs(winIn) / 2), letter);
}

function engineSigns(study: Study): Sign[] {
  const { question, findings: { best, threat, defences } } = study;
  const { game } = cursorOf(study);
  if (question === "best" && best) {
    const candidates = best.lines.filter(({ line }) => line.length > 0).map(candidate);
    return best.winIn === null ? candidates : [...numberedLine(game, best), ...candidates];
  }
  if (question === "defences" && defences) {
    return ([["holding", "ok"], ["delaying", "~"], ["unsettled", "?"]] as const)
      .flatMap(([kind, text]) => defences[kind].map((point) => signAt(point, kind, text)));
  }
  return question && question !== "best" && typeof threat === "object" ? numberedLine(withFreeMove(game), threat) : [];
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
  const engine = engineSigns(study);
  const all = study.question === "best" ? [notes, engine, exploredSigns(study), next] : [
    engine,
    notes,
    exploredSigns(study),
    next,
  ];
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
