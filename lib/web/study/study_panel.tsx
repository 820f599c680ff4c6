/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
/** The analysis board's page. Nothing in it moves as the engine reports, so that a click lands where it was aimed. */
import type { JSX } from "npm:preact@10.29.6";
import { type Color, COLORS } from "../../gomoku/board.ts";
import type { Editor, Study } from "../../play/gomoku/study.ts";
import { isAside } from "../../play/gomoku/study_choices.ts";
import { UNTITLED } from "../../present/gomoku/study_keys.ts";
import { nameChapter, nameOpening } from "../../present/gomoku/study_phrases.ts";
import type { ExplorerView, StudyView } from "../../present/gomoku/study_view.ts";
import { type Line, variationsOf } from "../../present/gomoku/study_variations.ts";
import type { Message } from "../../present/message.ts";
import { MORE_CONTROLS, STUDY_WORDS } from "../../present/web/study.ts";
import { capitalized, printable } from "../../text.ts";
import { Button, classes } from "../components/controls.tsx";
import { Balance, BoardLayout, Card, PanelHeading, Stone } from "../components/layout.tsx";
import { StudyButton, UnseenKeys } from "./study_button.tsx";

interface Shown {
  readonly study: Study;
  readonly view: StudyView;
}

export function StudyPanel(props: Shown & { readonly status: Message; readonly isMarking: boolean }): JSX.Element {
  const { study, view, status, isMarking } = props;
  const { editor, preview, question } = study;
  const title = editor || study.title === UNTITLED ? view.heading.title : printable(study.title);
  const head = (
    <div class="study-head">
      <PanelHeading heading={{ ...view.heading, title }} note={editor ? undefined : nameOpening(study)} />
    </div>
  );
  if (editor) return <BoardLayout head={head} status={status} controls={<EditorControls editor={editor} />} />;
  const controls = (
    <>
      <div class="study-row">
        {(["start", "back", "on", "end"] as const).map((name) => <StudyButton key={name} name={name} />)}
      </div>
      <div class="study-row">
        <StudyButton name="engine" isPressed={study.isEngineOn} />
        <StudyButton name="threat" isPressed={question === "threat"} />
        <StudyButton name="defences" isPressed={question === "defences"} />
        <StudyButton name="explorer" isPressed={study.isExploring} />
      </div>
    </>
  );
  return (
    <BoardLayout head={head} status={status} controls={controls}>
      {(study.isEngineOn || question) && <Engine study={study} view={view} />}
      <Moves study={study} view={view} />
      {view.explorer && <Explorer explorer={view.explorer} />}
      <div class="study-row">
        {isMarking
          ? <StudyButton name="stopMarking" kind="primary" />
          : (preview ? ["nextLine", "keep", "leave"] as const : ["askComment", "delete", "undo", "more"] as const)
            .map((name) => <StudyButton key={name} name={name} />)}
      </div>
      <UnseenKeys
        names={[
          ...MORE_CONTROLS.flatMap(({ controls }) => controls),
          ...preview ? [] : ["nextLine", "nextJudgment"] as const,
          ...isAside(study) && !preview && !isMarking ? ["leave"] as const : [],
          "help",
        ]}
      />
    </BoardLayout>
  );
}

function Engine({ view: { evaluation, effort, lines } }: Shown): JSX.Element {
  return (
    <section class="card study-engine" aria-label={STUDY_WORDS.lines}>
      <p class="study-evaluation">
        <strong>{evaluation.text}</strong>
        <span class="muted">{effort}</span>
      </p>
      {evaluation.blackChance === undefined
        ? <div class="study-no-balance" />
        : <Balance share={evaluation.blackChance} label={evaluation.text} />}
      <ol class={classes("study-lines", lines.length === 1 && "single")}>
        {lines.map(({ worth, moves }, rank) => (
          <li key={rank}>
            <span class={classes("worth", worth.tone)}>{worth.text}</span>
            <span class="study-line">
              {moves.map(({ text, tone }, index) => (
                <button
                  key={index}
                  type="button"
                  class={classes("study-move", tone === "notable" ? "current" : tone)}
                  tabindex={index === 0 ? undefined : -1}
                  data-command="line"
                  data-value={`${rank} ${index + 1}`}
                >
                  {text}
                </button>
              ))}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Moves({ study, view: { comment } }: Shown): JSX.Element {
  const line = variationsOf(study);
  return (
    <section class="card grows study-moves" aria-label={STUDY_WORDS.moves}>
      {study.chapters.size > 1 && (
        <div class="study-chapters">
          <StudyButton name="previousChapter" kind="quiet" />
          <span>{nameChapter(study)}</span>
          <StudyButton name="nextChapter" kind="quiet" />
        </div>
      )}
      <div class="scrolls">
        {line.length > 0 ? <LineView line={line} /> : <p class="muted">{STUDY_WORDS.noMoves}</p>}
      </div>
      {comment.length > 0 && (
        <div class="study-comment" tabindex={0}>{comment.map((text, index) => <p key={index}>{text}</p>)}</div>
      )}
    </section>
  );
}

/** The moves are no stops for the Tab key, since there are keys that walk them. */
function LineView({ line }: { readonly line: Line }): JSX.Element {
  const items = line.map((item, index) => {
    if (item === "more") return <span key={index} class="muted">…</span>;
    if ("variations" in item) {
      return (
        <div key={index} class="study-variations">
          {item.variations.map((variation, rank) => <LineView key={rank} line={variation} />)}
        </div>
      );
    }
    const { number, name, isCurrent, hasComment, branch } = item;
    return (
      <button
        key={index}
        type="button"
        class={classes("study-move", isCurrent && "current", hasComment && "commented")}
        tabindex={-1}
        title={hasComment ? STUDY_WORDS.hasComment : undefined}
        aria-current={isCurrent || undefined}
        data-reveal={isCurrent || undefined}
        data-command="go"
        data-value={branch ? `${number} ${branch.number} ${branch.move}` : number}
      >
        <small>{number}.</small>
        {name}
      </button>
    );
  });
  return <div class="study-line">{items}</div>;
}

function Explorer(
  { explorer: { title, rows: [headings, ...rows], hasGames } }: { explorer: ExplorerView },
): JSX.Element {
  return (
    <section class="card grows study-explorer">
      <div class="study-evaluation">
        {hasGames ? <strong>{title}</strong> : <span class="muted">{title}</span>}
        {hasGames && <StudyButton name="games" />}
      </div>
      {headings && (
        <div class="scrolls">
          <table class="table dense">
            <thead>
              <tr>{headings.cells.map((cell, index) => <th key={cell} class={index ? "number" : ""}>{cell}</th>)}</tr>
            </thead>
            <tbody>
              {rows.map(({ cells: [move, ...figures] }) => (
                <tr key={move} data-command="play" data-value={move}>
                  <td>
                    <button type="button" class="study-move" data-command="play" data-value={move}>{move}</button>
                  </td>
                  {figures.map((figure, index) => <td key={index} class="number">{figure}</td>)}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}

function ColorChoice({ title, command, chosen }: { title: string; command: string; chosen: Color }): JSX.Element {
  return (
    <Card title={title}>
      <div class="study-row" role="group" aria-label={title}>
        {COLORS.map((color) => (
          <Button key={color} command={command} value={color} isPressed={color === chosen}>
            <span aria-hidden="true">
              <Stone color={color} />
            </span>
            {capitalized(color)}
          </Button>
        ))}
      </div>
    </Card>
  );
}

function EditorControls({ editor }: { readonly editor: Editor }): JSX.Element {
  return (
    <div class="stack">
      <ColorChoice title={STUDY_WORDS.adding} command="color" chosen={editor.color} />
      <ColorChoice title={STUDY_WORDS.turn} command="side" chosen={editor.turn} />
      <div class="study-row">
        <StudyButton name="clear" />
        <StudyButton name="cancel" />
      </div>
      <StudyButton name="done" kind="primary" />
      <p class="muted">{STUDY_WORDS.aboutEditor}</p>
      <UnseenKeys names={["color", "side", "help"]} />
    </div>
  );
}
