/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import type { JSX } from "npm:preact@10.29.6";
import type { ReviewWalk } from "../../play/gomoku/review_walk.ts";
import type { ReviewPanel } from "../../present/gomoku/review_view.ts";
import type { Message } from "../../present/message.ts";
import { HELP_LABEL } from "../../present/web/gomoku_controls.ts";
import {
  describeChanceAt,
  GRAPH_LABEL,
  LEAVING_LABELS,
  MARKED_TITLE,
  type WalkControl,
  walkControls,
} from "../../present/web/review_controls.ts";
import { Button } from "../components/controls.tsx";
import { BoardLayout, Card, PanelHeading, Players, Status, Stone } from "../components/layout.tsx";

/** A graph is about this many pixels wide, so more places on it could not be told apart. */
const MOST_PLACES = 360;

const STEP_SIGNS: Partial<Record<WalkControl["command"], string>> = {
  start: "M7 6v12M17 6l-6 6 6 6",
  back: "M15 6l-6 6 6 6",
  on: "M9 6l6 6-6 6",
  end: "M17 6v12M7 6l6 6-6 6",
};

export interface WalkPanelProps {
  readonly walk: ReviewWalk;
  readonly panel: ReviewPanel;
  readonly status: Message;
}

export function WalkPanel({ walk, panel, status }: WalkPanelProps): JSX.Element {
  const { steps, marks, modes } = walkControls(walk);
  const head = [
    <PanelHeading key="heading" heading={panel.heading} />,
    <Players key="players" players={panel.players} />,
  ];
  // The status changes its height, so what is clicked again and again comes before it.
  const controls = (
    <div class="walk">
      <Graph panel={panel} />
      <div class="buttons keys steps">
        {steps.map((step) => (
          <Button key={step.command} {...step}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={STEP_SIGNS[step.command]} />
            </svg>
          </Button>
        ))}
      </div>
      <Status message={status} />
      <div class="buttons keys modes">
        {modes.map(labelled)}
        <Button command="play-on" keys="p">{LEAVING_LABELS.playOn}</Button>
      </div>
    </div>
  );
  return (
    <BoardLayout head={head} controls={controls}>
      <Card title={MARKED_TITLE} grows>
        <Marked panel={panel} />
      </Card>
      <div class="buttons others">
        {marks.map((mark) => labelled({ ...mark, kind: "quiet" }))}
        <Button command="study" keys="a" kind="quiet">{LEAVING_LABELS.study}</Button>
        <Button command="numbers" keys="#" kind="quiet">{LEAVING_LABELS.numbers}</Button>
        <Button command="write" keys="w" kind="quiet">{LEAVING_LABELS.write}</Button>
        <Button command="help" keys="?" kind="quiet">{HELP_LABEL}</Button>
      </div>
    </BoardLayout>
  );
}

function labelled({ label, ...button }: WalkControl & { readonly kind?: "quiet" }): JSX.Element {
  return <Button key={button.command} {...button}>{label}</Button>;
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
    <div class="graph" role="img" aria-label={GRAPH_LABEL}>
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
            <title>{describeChanceAt(count, blackChances[count])}</title>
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
