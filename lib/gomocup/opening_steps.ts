/** The engine's part in an opening: SWAP2BOARD, and Yixin-Board's steps of Swap2 and Soosyrv-8. */
import { Failure } from "../failure.ts";
import type { Point } from "../gomoku/board.ts";
import { createGame } from "../gomoku/game.ts";
import {
  holderOf,
  type Opening,
  type OpeningStep,
  startOpening,
  takeStep,
  takeSteps,
} from "../gomoku/opening/opening.ts";
import { OPENING_RULES, type OpeningRule } from "../gomoku/opening/opening_rules.ts";
import type { Settings } from "../gomoku/settings.ts";
import type { Turn } from "./thinker.ts";

/** A choice of color leaves most of the time for the stones that may follow it. */
const CHOICE_SHARE = 0.4;
const STAY = { type: "stay" } as const;

const placing = (points: readonly Point[]): OpeningStep[] => points.map((point) => ({ type: "place", point }));

/** The manager is the judge of which opening rule goes with which board and rule set. */
function openingAfter(rule: OpeningRule, settings: Settings, steps: readonly OpeningStep[]): Opening {
  const start = startOpening(rule, { rules: OPENING_RULES[rule].isForRenju ? "renju" : "freestyle" });
  const { opening, refusal } = takeSteps({ ...start, game: createGame(settings) }, steps);
  if (!refusal && opening.decision) return opening;
  throw new Failure("usage", `that is not how a game of ${OPENING_RULES[rule].title} begins`);
}

async function afterStep(turn: Turn, opening: Opening, share?: number): Promise<Opening> {
  const result = takeStep(opening, await turn.step(opening, share));
  if (!result.ok) throw new Error(`The bot's opening step was refused: ${result.refusal.code}.`);
  return result.opening;
}

/** Places the stones that are due before the other player has a say. Only the last of them takes thought. */
async function placeStones(turn: Turn, start: Opening): Promise<readonly Point[]> {
  let opening = start;
  while (opening.decision?.kind === "place") opening = await afterStep(turn, opening);
  return opening.game.moves.slice(start.game.moves.length);
}

/** The answer to 0, 3 or 5 stones: more stones, or the color that the engine takes. White is then to move. */
export async function swap2Answer(
  turn: Turn,
  settings: Settings,
  stones: readonly Point[],
): Promise<readonly Point[] | "black" | "white"> {
  const steps = placing(stones);
  if (steps.length > 3) steps.splice(3, 0, { type: "more" });
  const opening = openingAfter("swap2", settings, steps);
  if (stones.length === 0) return placeStones(turn, opening);
  const chosen = await afterStep(turn, opening, CHOICE_SHARE);
  if (chosen.decision) return placeStones(turn, chosen);
  return holderOf(chosen, "black") === opening.decision!.player ? "black" : "white";
}

/** Yixin-Board counts rows from the top, so that upside down its center is the referee's on a board of any size. */
function upsideDown({ row, column }: Point, { rows }: Settings): Point {
  return { row: rows - 1 - row, column };
}

const rowAndColumn = ({ row, column }: Point): string => `${row} ${column}`;
const yesOrNo = (isYes: boolean): string => isYes ? "YES" : "NO";

function expectStones(command: string, stones: readonly Point[], least: number, most = least): void {
  if (stones.length >= least && stones.length <= most) return;
  const wanted = most > least ? `${least} to ${most}` : least;
  throw new Failure("usage", `${command} takes ${wanted} stones, not ${stones.length}`);
}

/** Whether Yixin-Board answers these messages by asking for the engine's next stone, with its clock still running. */
export function keepsTurn(messages: readonly string[]): boolean {
  return / NO$| MOVE5C /.test(messages.at(-1)!);
}

/** The messages that answer `yxswap2step1` to `3`. */
export async function swap2Step(
  turn: Turn,
  settings: Settings,
  step: number,
  stones: readonly Point[],
): Promise<string[]> {
  expectStones(`YXSWAP2STEP${step}`, stones, [0, 3, 5][step - 1]);
  const answer = await swap2Answer(turn, settings, stones);
  if (typeof answer === "string") return [`SWAP2 SWAP${step - 1} ${yesOrNo(answer === "black")}`];
  return answer.map((point, index) =>
    `SWAP2 MOVE${stones.length + index + 1} ${rowAndColumn(upsideDown(point, settings))}`
  );
}

/** The messages that answer `yxsoosorvstep1` to `6`. Steps 4 and 5 come with the number that was `declared`. */
export async function soosyrvStep(
  turn: Turn,
  settings: Settings,
  step: number,
  given: readonly Point[],
  declared: number,
): Promise<string[]> {
  const [least, most] = [[0], [3], [3], [4], [4], [5, 12]][step - 1];
  expectStones(`YXSOOSORVSTEP${step}`, given, least, most);
  const stones = given.map((point) => upsideDown(point, settings));
  const fifths = stones.slice(4);
  // The engine is not told of earlier swaps, which make no difference to what is best now.
  const untilEachStep: OpeningStep[][] = [
    [],
    placing(stones.slice(0, 3)),
    [STAY],
    [...placing(stones.slice(3, 4)), { type: "declare", count: fifths.length || declared }],
    [STAY],
  ];
  const opening = openingAfter("soosyrv", settings, untilEachStep.slice(0, step).flat());
  if (step === 1) {
    return (await placeStones(turn, opening)).map((point, index) => `SOOSORV MOVE${index + 1} ${rowAndColumn(point)}`);
  }
  if (step === 3) {
    const placed = await afterStep(turn, opening, 1 / 2);
    const { count } = await turn.step(placed) as OpeningStep & { type: "declare" };
    return [`SOOSORV MOVE4 ${rowAndColumn(placed.game.moves[3])} ${count}`];
  }
  // Yixin-Board lets a player offer symmetric moves, so those are not put to the referee.
  const pick = { kind: "pick", player: holderOf(opening, "white"), points: fifths } as const;
  const chosen = await turn.step(step === 6 ? { ...opening, decision: pick } : opening, step === 5 ? 1 : CHOICE_SHARE);
  if (chosen.type === "place") return [`SOOSORV MOVE5C ${rowAndColumn(chosen.point)}`];
  if (chosen.type !== "offer") return [`SOOSORV SWAP${step / 2} ${yesOrNo(chosen.type === "swap")}`];
  return ["REFRESH", ...chosen.points.map(rowAndColumn), "DONE"].map((words) => `SOOSORV MOVE5 ${words}`);
}
