import { Card, PageLayout } from "../../ui/web/components/layout.tsx";
import { type JSX, React } from "../../ui/web/preact.ts";
import type { Screen, Tab } from "../../ui/web/screen.ts";
import { SCORES_TITLE } from "../menu/view/menu.ts";
import { scoresOf } from "./store.ts";
import { scoreGroups, type ScoreList } from "./view.ts";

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
