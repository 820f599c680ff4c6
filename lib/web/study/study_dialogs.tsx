/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
/** What opens above the analysis board. Any command closes it. */
import type { JSX } from "npm:preact@10.29.6";
import { JUDGMENTS } from "../../gomoku/tree.ts";
import type { Study } from "../../play/gomoku/study.ts";
import { cursorOf } from "../../play/gomoku/study_edits.ts";
import { CONTROL_LABELS } from "../../present/browser.ts";
import { gameTitle } from "../../present/gomoku/collection_view.ts";
import { describeExploredGame, EXPLORED_TITLE, exploredOf } from "../../present/gomoku/study_explorer.ts";
import { JUDGMENT_SIGNS } from "../../present/gomoku/study_phrases.ts";
import {
  browserStudyHelp,
  describeLatestGames,
  DOWNLOAD_FORMATS,
  JUDGMENT_NAMES,
  MORE_CONTROLS,
  STUDY_CONTROLS,
  STUDY_WORDS,
} from "../../present/web/study.ts";
import { Button } from "../components/controls.tsx";
import { Dialog, HelpDialog } from "../components/dialogs.tsx";
import { StudyButton } from "./study_button.tsx";

interface Option {
  readonly value: string | number;
  readonly label: string;
  readonly note: string;
}

function Options({ command, options }: { readonly command: string; readonly options: readonly Option[] }): JSX.Element {
  return (
    <>
      <div class="study-options scrolls">
        {options.map(({ value, label, note }, index) => (
          <button
            key={value}
            type="button"
            class="button"
            data-command={command}
            data-value={value}
            autofocus={index === 0}
          >
            <strong>{label}</strong>
            <span class="muted">{note}</span>
          </button>
        ))}
      </div>
      <div class="buttons end">
        <Button command="close">{CONTROL_LABELS.cancel}</Button>
      </div>
    </>
  );
}

export function MoreDialog({ study, showsNumbers }: { study: Study; showsNumbers: boolean }): JSX.Element {
  const { node: { judgment: given }, trail } = cursorOf(study);
  return (
    <Dialog title={STUDY_CONTROLS.more.label} cancel="close">
      {MORE_CONTROLS.map(({ title, controls }) => (
        <section key={title} class="study-group">
          <h2>{title}</h2>
          <div class="study-grid">
            {controls.map((name) => (
              <StudyButton key={name} name={name} isPressed={name === "numbers" ? showsNumbers : undefined} />
            ))}
          </div>
        </section>
      ))}
      {trail && (
        <section class="study-group">
          <h2>{STUDY_WORDS.judge}</h2>
          <div class="study-row">
            {JUDGMENTS.map((judgment) => (
              <Button
                key={judgment}
                command="judge"
                value={judgment === given ? "" : judgment}
                label={JUDGMENT_NAMES[judgment]}
                isPressed={judgment === given}
              >
                {JUDGMENT_SIGNS[judgment]}
              </Button>
            ))}
          </div>
        </section>
      )}
      <div class="buttons end">
        <StudyButton name="help" />
        <Button command="close" kind="primary">{CONTROL_LABELS.close}</Button>
      </div>
    </Dialog>
  );
}

export function DownloadDialog(): JSX.Element {
  const options = Object.entries(DOWNLOAD_FORMATS).map(([value, words]) => ({ value, ...words }));
  return (
    <Dialog title={STUDY_CONTROLS.askFormat.label} cancel="close">
      <Options command="download" options={options} />
    </Dialog>
  );
}

export function GamesDialog({ study }: { readonly study: Study }): JSX.Element {
  const found = exploredOf(study);
  const games = typeof found === "string" ? [] : found.games;
  const note = typeof found === "string" ? found : found.total > games.length && describeLatestGames(games.length);
  const options = games.map((game) => ({ value: game.id, label: gameTitle(game), note: describeExploredGame(game) }));
  return (
    <Dialog title={EXPLORED_TITLE} cancel="close">
      {note && <p class="muted">{note}</p>}
      <Options command="game" options={options} />
    </Dialog>
  );
}

export function StudyHelp({ study }: { readonly study: Study }): JSX.Element {
  return <HelpDialog help={browserStudyHelp(study)} close="close" />;
}
