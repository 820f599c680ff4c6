/** The stored form of a game of Gomoku in play: its record, and under `play` all the rest. */
import { MAX_LEVEL, MIN_LEVEL } from "../gomoku/advisor.ts";
import { type Color, COLORS, opponent } from "../gomoku/board.ts";
import { formatMove, formatPoint } from "../gomoku/coordinates.ts";
import { goToMove } from "../gomoku/cursor.ts";
import { historyOf, replay } from "../gomoku/game.ts";
import { formatStep, parseStep } from "../gomoku/opening/notation.ts";
import { colorHeldBy, type Opening, type OpeningStep, takeSteps } from "../gomoku/opening/opening.ts";
import { type Header, mainMoves } from "../gomoku/tree.ts";
import { colorOf, type GomokuPlay, playerOf, SEATS, startGomoku } from "../features/game/model/game.ts";
import { MAX_SEED } from "../random.ts";
import type { Fields } from "../records/save/fields.ts";
import { loadRecord } from "../records/load.ts";
import { malformed } from "../records/record.ts";
import { movesOf, parseSave, pointsOf, saveOf } from "../records/save/save.ts";

export function gomokuFields(state: GomokuPlay): object {
  const { cursor: { game, node }, seats, names, opening, undoneSteps, chosen, clock, drawOffer, ending } = state;
  const byColor = <Value>(valueOf: (player: number) => Value) =>
    Object.fromEntries(COLORS.map((color) => [color, valueOf(playerOf(state, color))]));
  const undone = mainMoves(node);
  const resigned = ending?.reason === "resignation" ? opponent(ending.result as Color) : null;
  const header = {
    names: byColor((player) => names[player] || undefined),
    clock: clock?.control,
    ...!resigned && ending,
  };
  return {
    ...saveOf(game, { ...header, opening: opening ?? undefined }),
    play: {
      ...byColor((player) => seats[player]),
      level: state.level,
      ms: Math.ceil(state.ms),
      seed: state.seed,
      undone: undone.map(formatMove),
      resigned,
      assisted: state.isAssisted,
      ...state.isCoached && { coach: true },
      ...["checking", "warning"].includes(state.coaching?.kind ?? "") && { asked: true },
      ...state.engine !== undefined && { engine: state.engine },
      ...opening && { undoneSteps: undoneSteps.map(formatStep), chosen: chosen.map(formatPoint) },
      ...clock && { left: byColor((player) => Math.ceil(clock.left[player])) },
      ...drawOffer !== null && { drawOffer: colorOf(state, drawOffer) },
    },
  };
}

export function parseGomoku(fields: Fields): GomokuPlay {
  const { game, tree: { header }, notes } = loadRecord(parseSave(fields));
  const { opening, names, clock: control } = header;
  if (fields.has("opening") && !opening) throw malformed(notes.join(" "));
  const play = fields.object("play");
  // The file goes by the colors that the players hold now, and the state by those that they began with.
  const colors = [0, 1].map((player) => colorHeldBy({ blackPlayer: opening?.blackPlayer ?? 0 }, player));
  const [black, white] = colors.map((color) => play.choice(color, SEATS));
  const state = startGomoku(replay(game, movesOf(play, "undone")).game, {
    sides: { black, white },
    names: colors.map((color) => names?.[color] ?? ""),
    control,
    level: play.integer("level", MIN_LEVEL, MAX_LEVEL),
    ms: play.integer("ms", 1),
    seed: play.integer("seed", 0, MAX_SEED),
    engine: play.has("engine") ? play.text("engine") : undefined,
    isCoached: play.has("coach") && play.flag("coach"),
  }, opening);
  return {
    ...state,
    cursor: goToMove(state.cursor, historyOf(game).length),
    ...opening && { undoneSteps: undoneStepsOf(play, opening), chosen: pointsOf(play, "chosen") },
    clock: state.clock && { ...state.clock, left: colors.map((color) => play.object("left").integer(color)) },
    drawOffer: play.has("drawOffer") ? playerOf(state, play.choice("drawOffer", COLORS)) : null,
    // The coach asks again.
    coaching: play.has("asked") ? { kind: "checking" } : null,
    ending: endingOf(play, header),
    isAssisted: play.flag("assisted"),
  };
}

function undoneStepsOf(play: Fields, opening: Opening): OpeningStep[] {
  const steps = play.texts("undoneSteps").map(parseStep);
  if (steps.every((step) => step !== undefined) && !takeSteps(opening, steps).refusal) return steps;
  throw malformed('"undoneSteps" cannot follow the opening.');
}

function endingOf(play: Fields, { result, reason }: Header): GomokuPlay["ending"] {
  if (play.has("resigned")) return { result: opponent(play.choice("resigned", COLORS)), reason: "resignation" };
  return result && reason ? { result, reason } : null;
}
