/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
/** Everything round the dice: the standings, the chance bar, the buttons, the score table and the notes. */
import type { JSX } from "npm:preact@10.29.6";
import { CHANCES_TITLE, describeStrikes, type DiceButton, SCORE_TABLE_TITLE } from "../../present/anitroc/buttons.ts";
import type { Chances, DiceView, ScoreTable } from "../../present/anitroc/game_view.ts";
import { DieFace } from "../components/blocks.tsx";
import { Button, classes } from "../components/controls.tsx";
import { Balance, Card, Status } from "../components/layout.tsx";

interface Viewed {
  readonly view: DiceView;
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

export function ButtonRow(
  { buttons, look }: { readonly buttons: readonly DiceButton[]; readonly look: string },
): JSX.Element {
  return (
    <div class={classes("buttons", look)}>
      {buttons.map(({ label, ...button }) => <Button key={button.command} {...button}>{label}</Button>)}
    </div>
  );
}

export function ScoreCard({ table }: { readonly table: ScoreTable }): JSX.Element {
  return (
    <Card>
      <table class="table score-table" aria-label={SCORE_TABLE_TITLE}>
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

/** The opponent's round, and the latest rounds. */
export function Rounds({ view: { recap, pastTitle, pastRounds } }: Viewed): JSX.Element {
  return (
    <>
      {recap && (
        <Card title={recap.title}>
          <ul class="rounds">
            {recap.steps.map(({ dice, text }, index) => (
              <li key={index}>
                <SmallDice dice={dice} />
                <span class="name">{text}</span>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {pastRounds.length > 0 && (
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
      )}
    </>
  );
}

function SmallDice({ dice }: { readonly dice: readonly number[] }): JSX.Element {
  return <span class="small-dice">{dice.map((face, index) => <DieFace key={index} face={face} />)}</span>;
}
