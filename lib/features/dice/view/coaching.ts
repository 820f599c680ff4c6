/** What the coach says of a decision: first what a player can see in the round, and only then the long run. */
import type { Option } from "../../../anitroc/advisor.ts";
import { isDuel } from "../../../anitroc/game.ts";
import { COMBINATIONS, DICE_COUNT, STRIKE } from "../../../anitroc/scoring.ts";
import { chanceOfAtLeast, chiefLoss, type Loss, priceOfStrike, type Rating } from "../model/coach.ts";
import { capitalized, formatChance, formatNumber, plural } from "../../../text.ts";
import { type Table, table } from "../../../ui/document.ts";
import { contrastChances, contrastPoints, describeFrequency } from "./chances.ts";
import { describeResult, keepCell, RATING_LABELS, SHORT_NAMES } from "./phrases.ts";

function isStop({ keep }: Option): boolean {
  return keep.length === DICE_COUNT;
}

function doing(option: Option): string {
  return isStop(option) ? "stopping" : option.keep.length === 0 ? "rerolling all" : `keeping ${option.keep.join(" ")}`;
}

function happens(what: string, frequency: string): string {
  return frequency === "never" ? `never ${what}` : `${what} ${frequency}`;
}

function compareChances(
  { chosen, best }: Rating,
  what: string,
  chanceOf: (option: Option) => number,
): string | undefined {
  const said = contrastChances(chanceOf(chosen), chanceOf(best));
  if (!said) return undefined;
  const [mine, theirs] = said;
  return `${capitalized(doing(chosen))} ${happens(what, mine)}; ${doing(best)}${
    mine === "never" ? " does," : ","
  } ${theirs}.`;
}

function comparePoints({ chosen, best }: Rating): string | undefined {
  const said = contrastPoints(chosen.points, best.points);
  const [mine, theirs] = [chosen, best].map((option) => `${doing(option)} ${isStop(option) ? "scores" : "averages"}`);
  return said && `${capitalized(mine)} ${said[0]} points; ${theirs} ${said[1]}.`;
}

function chiefReason(rating: Rating, loss: Loss): string | undefined {
  if (loss === "risk") return compareChances(rating, "strikes out", ({ odds }) => odds[STRIKE]);
  if (loss === "points") return comparePoints(rating);
  const aim = `makes ${COMBINATIONS[loss].name}${loss > 0 ? " or better" : ""}`;
  return compareChances(rating, aim, (option) => chanceOfAtLeast(option, loss));
}

/** What the chosen keep had in its favour, if anything. */
function concession({ chosen, best }: Rating, loss: Loss): string[] {
  if (loss === "risk") {
    const points = chosen.points > best.points && contrastPoints(chosen.points, best.points);
    return points ? [`That outweighs your better average, ${points[0]} points to ${points[1]}.`] : [];
  }
  const risk = best.odds[STRIKE];
  return risk > chosen.odds[STRIKE] + 1e-12 ? [`That is worth a strike ${describeFrequency(risk)}.`] : [];
}

/** Why the best keep beats the chosen one, in a sentence or two. */
export function explainSlip(rating: Rating): string[] {
  const loss = chiefLoss(rating);
  const reason = chiefReason(rating, loss);
  return reason ? [reason, ...concession(rating, loss)] : ["There is almost nothing between them."];
}

function describeProspects(option: Option): string {
  if (isStop(option)) return `It takes ${describeResult(option.keep)}.`;
  const risk = happens("strikes out", describeFrequency(option.odds[STRIKE]));
  return `It averages ${formatNumber(option.points)} points, and ${risk}.`;
}

/** The verdict, and then its reasons. */
export function describeRating(rating: Rating): string[] {
  const { decision: { before }, best, chosen, cost } = rating;
  const opening = `Coach: from ${before.dice.join(" ")},`;
  return cost === 0
    ? [`${opening} ${doing(chosen)} was best.`, describeProspects(chosen)]
    : [`${opening} ${doing(best)} was better.`, ...explainSlip(rating)];
}

/** What a slip gives up over the whole game, on average. */
export function describeLongRun({ decision, cost }: Rating): string {
  if (isDuel(decision.before)) return `Cost: ${formatChance(cost, 2)} of a win.`;
  return `Long-run cost: ${cost < 0.05 ? "under 0.1" : formatNumber(cost, 1)} points.`;
}

/** Why a strike is worth more than the round that it spoils. */
export function explainStrikes(rating: Rating): string {
  const { before } = rating.decision;
  const price = priceOfStrike(rating);
  const opening = `Why mind a strike? ${
    before.rules.strikes === 1 ? "One ends" : `${before.rules.strikes} of them end`
  }`;
  if (isDuel(before)) return `${opening} your part in the duel, while your opponent may go on scoring.`;
  const points = price < 10 ? `${formatNumber(price, 1)} points` : plural(Math.round(price), "point");
  return before.rounds === null
    ? `${opening} the game, and best play earns about ${points} from one strike to the next. Each strike loses you that.`
    : `${opening} the game early. On average, one here loses you ${points} in the rounds to come.`;
}

/** The chance of each combination at the end of the round, for the best keep and the chosen one. */
export function ratingTable({ best, chosen, cost }: Rating): Table {
  const rowOf = (label: string, option: Option): string[] => [
    `${label.padEnd(5)} ${keepCell(option)}`,
    ...option.odds.map((chance) => chance === 0 ? "-" : formatChance(chance)),
  ];
  const rows = [...cost > 0 ? [rowOf(RATING_LABELS.best, best)] : [], rowOf(RATING_LABELS.chosen, chosen)];
  return table([["ends with", ...SHORT_NAMES], ...rows], "lrrrrrrrr");
}
