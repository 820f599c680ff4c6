/** The coach's report on skill and luck. */
import type { DiceAdvisor } from "../../../anitroc/advisor.ts";
import { facesRolled, type Game, isDuel } from "../../../anitroc/game.ts";
import { isWatched, type Player } from "../../../session/actor.ts";
import { type Report, reportOn } from "../model/coach.ts";
import type { DicePlay } from "../model/game.ts";
import { formatNumber, formatSigned, plural } from "../../../text.ts";
import { type Block, type Page, plot, table } from "../../../ui/document.ts";
import { describeLongRun, explainSlip } from "./coaching.ts";
import { describeKeep, seatName } from "./phrases.ts";

const COSTLIEST_SHOWN = 3;

export function describeFairness({ game, reseeds }: DicePlay): string {
  const counts = facesRolled(game);
  return `${reseeds ? "" : `Seed ${game.seed}. `}Faces rolled: ${
    counts.map((count, face) => `${face + 1}s ${formatNumber(count)}`).join(", ")
  }.`;
}

function balance({ expectation, result, skill, gifts }: Report, game: Game): Block {
  const [isSolo, isOver] = [!isDuel(game), game.isOver];
  // Luck is shown as what is left after rounding the rest, so that the figures on the page add up too.
  const [scale, unit] = isSolo ? [1, ""] : [100, "%"];
  const [start, end, decided, given] = [expectation, result, skill, gifts].map((value) =>
    Math.round(10 * scale * value) / 10
  );
  const signed = (value: number): string => formatSigned(value, 1) + unit;
  const split = isSolo
    ? "your decisions"
    : `your decisions ${signed(decided - given)}, your opponent's ${signed(given)}`;
  return table([
    [
      "Expected",
      formatNumber(start, 1) + unit,
      isSolo ? "points, with best play" : "chance, with best play by both",
    ],
    ["Skill", signed(decided), split],
    ["Luck", signed(end - start - decided), "the dice"],
    [isOver ? "Result" : "Now", formatNumber(end, 1) + unit, isOver ? "" : "expected from here"],
  ], "lrl");
}

function costliest({ ratings }: Report): Block[] {
  const slips = ratings.filter(({ cost }) => cost > 0).sort((first, second) => second.cost - first.cost);
  const told = slips.slice(0, COSTLIEST_SHOWN).flatMap((rating): Block[] => {
    const { players, turn, dice, rollsLeft } = rating.decision.before;
    return [
      `  Round ${players[turn].rounds + 1}, ${dice.join(" ")} with ${plural(rollsLeft, "roll")} left. Best: ${
        describeKeep(rating.best.keep)
      }.`,
      { kind: "detail", paragraph: explainSlip(rating).join(" "), line: describeLongRun(rating) },
    ];
  });
  const tally = `${formatNumber(ratings.length - slips.length)} of ${plural(ratings.length, "decision")} best.`;
  return [slips.length > 0 ? `${tally} The costliest:` : tally, ...told];
}

/** A page for each human, or for each bot where no human plays. A duel must have been solved. */
export function reportPages(advisor: DiceAdvisor, state: DicePlay): Page[] {
  const { seats } = state;
  return seats.flatMap((seat, player) =>
    seat === "human" || isWatched(seats) ? [reportPage(advisor, state, player)] : []
  );
}

/** Those pages as one. */
export function wholeReport(advisor: DiceAdvisor, state: DicePlay): Page {
  const pages = reportPages(advisor, state);
  const [first, ...others] = state.seats.viewer === 1 ? pages.reverse() : pages;
  return { ...first, blocks: [...first.blocks, ...others.flatMap(({ title, blocks }) => ["", title, ...blocks])] };
}

/** Skill and luck, the costliest decisions, a plot, and the dice. */
function reportPage(advisor: DiceAdvisor, state: DicePlay, player: Player): Page {
  const { game, seats, firstPlayerChance } = state;
  const report = reportOn(advisor, game, player, firstPlayerChance ?? undefined);
  const { course } = report;
  const [low, high] = isDuel(game)
    ? [0, 1]
    : [Math.min, Math.max].map((pick) => course.reduce((one, other) => pick(one, other)));
  const name = seatName(seats, player);
  const blocks = [
    balance(report, game),
    "",
    ...costliest(report),
    "",
    isDuel(game) ? "The chance of winning, decision by decision:" : "The expected final score, decision by decision:",
    plot(course, { low, high, baseline: course[0] }, (value) => isDuel(game) ? `${100 * value}%` : formatNumber(value)),
    describeFairness(state),
  ];
  return { title: `Skill and luck${name === "You" ? "" : `: ${name}`}`, blocks };
}
