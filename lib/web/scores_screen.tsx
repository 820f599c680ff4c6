/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import type { JSX } from "npm:preact@10.29.6";
import { SCORES_TITLE } from "../present/menu.ts";
import { scoreGroups, type ScoreList } from "../present/scores.ts";
import { scoresOf } from "../store/scores.ts";
import { Card, PageLayout } from "./components/layout.tsx";
import type { Screen, Tab } from "./screen.ts";

export function scoresRoute(tab: Tab): Screen {
  const main = (
    <PageLayout title={SCORES_TITLE} width="narrow">
      {scoreGroups(scoresOf(tab.services.store)).map((group, index) => (
        <Card key={index}>
          {group.map((part, index) =>
            typeof part === "string" ? <p key={index}>{part}</p> : <List key={index} list={part} />
          )}
        </Card>
      ))}
    </PageLayout>
  );
  return { view: () => ({ title: SCORES_TITLE, regions: { main } }) };
}

function List({ list: { title, heads, rows, alignments } }: { readonly list: ScoreList }): JSX.Element {
  const classOf = (column: number): string | undefined => alignments[column] === "r" ? "number" : undefined;
  return (
    <>
      <h2>{title}</h2>
      <table class="table">
        {heads && (
          <thead>
            <tr>
              {[...alignments].map((_, column) => <th key={column} class={classOf(column)}>{heads[column - 1]}</th>)}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]}>{row.map((cell, column) => <td key={column} class={classOf(column)}>{cell}</td>)}</tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
