/** Everything round the dice: the standings, the chance bar, the buttons, the score table and the notes. */
import { capitalized, plural } from "../../../text.ts";
import { DieFace } from "../../../ui/web/components/blocks.tsx";
import { classes } from "../../../ui/web/components/controls.tsx";
import { Balance, Card, Status } from "../../../ui/web/components/layout.tsx";
import { type JSX, React } from "../../../ui/web/preact.ts";
import type { Chances, DiceView, ScoreTable, Standing } from "../view/screen.ts";

interface Viewed {
  readonly view: DiceView;
}

const CHANCES_TITLE = "The chance of winning, with best play by both";

function describeStrikes({ strikes, strikesLeft }: Standing): string {
  return `${strikes} of ${plural(strikes + strikesLeft, "strike")}`;
}

export function Standings({ view: { standings, round } }: Viewed): JSX.Element {
  const [first, second] = standings.map((standing) => (
    <div key={standing.name} class={classes("standing", standings.length > 1 && standing.isToAct && "active")}>
      <span class="name">{standing.name}</span>
      <strong>{standing.score}</strong>
      <span class="strikes" role="img" aria-label={describeStrikes(standing)} title={describeStrikes(standing)}>
        {standing.strikesLabel && <span class="muted">{standing.strikesLabel}</span>}
        {Array.from(
          { length: standing.strikes + standing.strikesLeft },
          (_, index) => <i key={index} class={classes(index < standing.strikes && "taken")} />,
        )}
      </span>
    </div>
  ));
  return (
    <div class="standings">
      {first}
      <p class="round">{round.long}</p>
      {second}
    </div>
  );
}

export function ChanceBar({ chances }: { readonly chances: Chances }): JSX.Element {
  if ("wait" in chances) return <p class="chances muted">{chances.wait}</p>;
  return (
    <p class="chances" title={CHANCES_TITLE}>
      <span>{chances.first}</span>
      <Balance share={chances.share} label={CHANCES_TITLE} />
      <span>{chances.second}</span>
    </p>
  );
}

export function ScoreCard({ table }: { readonly table: ScoreTable }): JSX.Element {
  return (
    <Card>
      <table class="table score-table" aria-label="Score table">
        <thead>
          <tr>
            <th>{table.nameTitle}</th>
            {[table.pointsTitle, ...table.oddsTitles].map((title) => <th key={title} class="number">{title}</th>)}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(({ name, points, odds, met }) => (
            <tr key={name} class={met} aria-current={met && true}>
              <td>{name}</td>
              {[points, ...odds].map((cell, column) => <td key={column} class="number">{cell}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

export function CoachNote({ view: { coach } }: Viewed): JSX.Element | null {
  if (!coach) return null;
  return (
    <div class="coach-note">
      <Status message={coach} />
      {coach.detail && <p class="muted">{coach.detail}</p>}
    </div>
  );
}

/** The bot's round with its reasons, which stays until the player goes on. */
export function RecapCard({ view: { recap } }: Viewed): JSX.Element | null {
  return !recap ? null : (
    <section class="card recap" data-sight>
      <h2>{recap.title}</h2>
      <ul class="rounds">
        {recap.steps.map(({ dice, text, reason }, index) => (
          <li key={index}>
            <SmallDice dice={dice} />
            <span class="name">{text}</span>
            {reason && <span class="muted reason">{capitalized(reason)}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Rounds({ view: { pastTitle, pastRounds } }: Viewed): JSX.Element | null {
  return pastRounds.length === 0 ? null : (
    <Card title={pastTitle}>
      <ul class="rounds">
        {pastRounds.map(({ label, dice, points, name, isStrike }, index) => (
          <li key={index} class={classes(isStrike && "error")}>
            <span class="label muted">{label}</span>
            <SmallDice dice={dice} />
            <span class="name">{name}</span>
            <strong class="number">{points}</strong>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function SmallDice({ dice }: { readonly dice: readonly number[] }): JSX.Element {
  return <span class="small-dice">{dice.map((face, index) => <DieFace key={index} face={face} />)}</span>;
}
