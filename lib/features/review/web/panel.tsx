import type { Offer } from "../../../session/command.ts";
import type { Message } from "../../../session/message.ts";
import { formatChance } from "../../../text.ts";
import { HelpButton } from "../../../ui/web/components/dialogs.tsx";
import { BoardLayout, Card, PanelHeading, Players, Status, Stone } from "../../../ui/web/components/layout.tsx";
import { Offers, UnseenKeys } from "../../../ui/web/components/offers.tsx";
import { type JSX, React } from "../../../ui/web/preact.ts";
import type { ReviewPanel } from "../view/screen.ts";

/** A graph is about this many pixels wide, so more places on it could not be told apart. */
const MOST_PLACES = 360;

export interface WalkPanelProps {
  readonly offers: readonly Offer[];
  readonly panel: ReviewPanel;
  readonly status: Message;
}

export function WalkPanel({ offers, panel, status }: WalkPanelProps): JSX.Element {
  const head = [
    <PanelHeading key="heading" heading={panel.heading} />,
    <Players key="players" players={panel.players} />,
  ];
  // The status changes its height, so what is clicked again and again comes before it.
  const controls = (
    <div class="walk">
      <Graph panel={panel} />
      <Offers offers={offers} group="steps" look="buttons keys steps" />
      <Status message={status} isDue />
      <Offers offers={offers} group="modes" look="buttons keys modes" />
    </div>
  );
  return (
    <BoardLayout head={head} controls={controls}>
      <Card title="Turning points" grows>
        <Marked panel={panel} />
      </Card>
      <div class="buttons others">
        <Offers offers={offers} group="others" kind="quiet" />
        <HelpButton kind="quiet" />
      </div>
      <UnseenKeys offers={offers} but={["steps", "modes", "others"]} />
    </BoardLayout>
  );
}

/** Black's chance rises from the bottom. The keyboard has the buttons for what a click on it does. */
function Graph({ panel: { blackChances, marked, current } }: { readonly panel: ReviewPanel }): JSX.Element {
  const last = blackChances.length - 1;
  const gaps = Math.max(1, Math.min(last, MOST_PLACES));
  const counts = Array.from({ length: gaps + 1 }, (_, index) => Math.round(index * last / gaps));
  const round = (value: number): number => Number(value.toFixed(2));
  const xOf = (count: number): number => round(100 * count / (last || 1));
  const yOf = (count: number): number => round(100 * (1 - blackChances[count]));
  const line = counts.map((count, index) => `${round(100 * index / gaps)},${yOf(count)}`).join(" ");
  return (
    <div class="graph" role="img" aria-label="Black's chance, move by move">
      <svg>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon class="white" points={`0,0 ${line} 100,0`} />
          <polygon class="black" points={`0,100 ${line} 100,100`} />
        </svg>
        <line class="even" x1="0" x2="100%" y1="50%" y2="50%" />
        <line class="current" x1={`${xOf(current)}%`} x2={`${xOf(current)}%`} y1="0" y2="100%" />
        {marked.map(({ number }) => <circle key={number} cx={`${xOf(number)}%`} cy={`${yOf(number)}%`} r={4} />)}
        {counts.map((count, index) => (
          <rect
            key={index}
            x={`${round(100 * Math.max(0, index - 0.5) / gaps)}%`}
            width={`${round((index % gaps === 0 ? 50 : 100) / gaps)}%`}
            height="100%"
            data-command="go"
            data-value={count}
          >
            <title>
              {`${count === 0 ? "The start" : `Move ${count}`}: Black ${formatChance(blackChances[count], 0)}`}
            </title>
          </rect>
        ))}
      </svg>
    </div>
  );
}

function Marked({ panel: { marked, current, whenUnmarked } }: { readonly panel: ReviewPanel }): JSX.Element {
  if (marked.length === 0) return <p class="muted">{whenUnmarked}</p>;
  return (
    <ul class="marked-moves">
      {marked.map(({ number, color, point, mark }) => (
        <li key={number}>
          <button
            type="button"
            data-command="go"
            data-value={number}
            aria-current={number === current || undefined}
            data-reveal={number === current || undefined}
          >
            <span class="muted number">{number}</span>
            <Stone color={color} />
            <strong>{point}</strong>
            {mark}
          </button>
        </li>
      ))}
    </ul>
  );
}
