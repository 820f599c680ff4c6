/** The analysis board's page. Nothing in it moves as the engine reports, so that a click lands where it was aimed. */
import { type Color, COLORS } from "../../../gomoku/board.ts";
import { JUDGMENTS } from "../../../gomoku/tree.ts";
import type { Offer } from "../../../session/command.ts";
import type { Message } from "../../../session/message.ts";
import { capitalized, printable } from "../../../text.ts";
import { Button, classes } from "../../../ui/web/components/controls.tsx";
import { CloseRow, Dialog, HelpButton } from "../../../ui/web/components/dialogs.tsx";
import { Balance, BoardLayout, Card, PanelHeading, Stone } from "../../../ui/web/components/layout.tsx";
import { Offers, UnseenKeys } from "../../../ui/web/components/offers.tsx";
import { type JSX, React } from "../../../ui/web/preact.ts";
import { cursorOf } from "../model/edits.ts";
import { UNTITLED } from "../model/naming.ts";
import { type Editor, type Study, USUAL_LINES } from "../model/study.ts";
import { ABOUT_EDITOR, describeFacts, JUDGMENT_SIGNS, nameChapter, nameOpening } from "../view/phrases.ts";
import type { ExplorerView, StudyView } from "../view/screen.ts";
import { type Line, variationsOf } from "../view/variations.ts";

interface Shown {
  readonly study: Study;
  readonly view: StudyView;
  readonly offers: readonly Offer[];
}

/** The groups of commands under More, each with its title. */
const MORE = { Moves: "Moves", Board: "Board", Engine: "Engine and book", others: "Position" };

export function StudyPanel(props: Shown & { readonly status: Message; readonly isMarking: boolean }): JSX.Element {
  const { study, view, offers, status, isMarking } = props;
  const { editor, preview, question } = study;
  const title = editor || study.title === UNTITLED ? view.heading.title : printable(study.title);
  const head = (
    <div class="study-head">
      <PanelHeading
        heading={{ ...view.heading, title }}
        note={editor ? undefined : [nameOpening(study), describeFacts(study)].filter(Boolean).join(" · ")}
      />
    </div>
  );
  if (editor) {
    return <BoardLayout head={head} status={status} controls={<EditorControls editor={editor} offers={offers} />} />;
  }
  const controls = (
    <>
      <Offers offers={offers} group="steps" look="study-row" />
      <Offers offers={offers} group="asks" look="study-row" />
    </>
  );
  const last = isMarking ? "" : preview ? "line" : "notes";
  const keyed = offers.map((offer) => isMarking && offer.id === "leave" ? { ...offer, keys: [] } : offer);
  return (
    <BoardLayout head={head} status={status} controls={controls}>
      {(study.isEngineOn || question) && <Engine {...props} />}
      <Moves {...props} />
      {view.comment.length > 0 && (
        <div class="card study-comment" tabindex={0} data-sight>
          {view.comment.map((text, index) => <p key={index}>{text}</p>)}
        </div>
      )}
      {view.explorer && <Explorer explorer={view.explorer} offers={offers} />}
      <div class="study-row">
        <Offers offers={offers} group={last} />
        {isMarking && <Button command="close" keys="Esc" kind="primary">Done</Button>}
        {last === "notes" && <Button command="more" keys="m">More</Button>}
      </div>
      <UnseenKeys offers={keyed} but={["steps", "asks", last]} />
    </BoardLayout>
  );
}

function Engine({ view: { evaluation, effort, lines, lineCount } }: Shown): JSX.Element {
  return (
    <section class="card study-engine" aria-label="The engine's lines">
      <p class="study-evaluation">
        <strong>{evaluation.text}</strong>
        <span class="muted">{effort}</span>
      </p>
      {evaluation.blackChance === undefined
        ? <div class="study-no-balance" />
        : <Balance share={evaluation.blackChance} label={evaluation.text} />}
      <ol
        class={classes(
          "study-lines",
          lines.length === 1 && "single",
          lineCount > USUAL_LINES && "many",
          lineCount > 2 * USUAL_LINES && "most",
        )}
      >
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
                  data-value={`${rank + 1} ${index + 1}`}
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

function Moves({ study, offers }: Shown): JSX.Element {
  const line = variationsOf(study);
  return (
    <section class="card grows study-moves" aria-label="Moves">
      {study.chapters.size > 1 && (
        <div class="study-chapters">
          <Offers offers={offers.filter(({ id }) => id !== "chapter")} group="chapters" kind="quiet" />
          <span>{nameChapter(study)}</span>
          <Offers offers={offers.filter(({ id }) => id === "chapter")} group="chapters" kind="quiet" />
        </div>
      )}
      <div class="scrolls">
        {line.length > 0 ? <LineView line={line} /> : <p class="muted">No moves yet. You play both colours.</p>}
      </div>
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
        title={hasComment ? "with a comment" : undefined}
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
  { explorer: { title, rows: [headings, ...rows], hasGames }, offers }: {
    explorer: ExplorerView;
    offers: readonly Offer[];
  },
): JSX.Element {
  return (
    <section class="card grows study-explorer">
      <div class="study-evaluation">
        {hasGames ? <strong>{title}</strong> : <span class="muted">{title}</span>}
        {hasGames && <Offers offers={offers} group="explorer" />}
      </div>
      {headings && (
        <div class="scrolls">
          <table class="table dense">
            <thead>
              <tr>{headings.cells.map((cell, index) => <th key={cell} class={index ? "number" : ""}>{cell}</th>)}</tr>
            </thead>
            <tbody>
              {rows.map(({ cells: [move, ...figures] }) => (
                <tr key={move} data-command="moves" data-value={move}>
                  <td>
                    <button type="button" class="study-move" data-command="moves" data-value={move}>{move}</button>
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

function EditorControls({ editor, offers }: { editor: Editor; offers: readonly Offer[] }): JSX.Element {
  return (
    <div class="stack">
      <ColorChoice title="Stones to add" command="color" chosen={editor.color} />
      <ColorChoice title="To move" command="side" chosen={editor.turn} />
      <Offers offers={offers} group="editor" look="study-row" />
      <Offers offers={offers} group="done" />
      <p class="muted">{ABOUT_EDITOR}</p>
      <UnseenKeys offers={offers} but={["editor", "done"]} />
    </div>
  );
}

export function MoreDialog({ study, offers }: Omit<Shown, "view">): JSX.Element {
  const { node: { judgment: given }, trail } = cursorOf(study);
  return (
    <Dialog title="More">
      {Object.entries(MORE).map(([group, title]) => (
        <section key={group} class="study-group">
          <h2>{title}</h2>
          <Offers offers={offers} group={group} look="study-grid" />
        </section>
      ))}
      {trail && (
        <section class="study-group">
          <h2>Judge the move</h2>
          <div class="study-row">
            {JUDGMENTS.map((judgment) => (
              <Button
                key={judgment}
                command="judge"
                value={judgment === given ? "" : JUDGMENT_SIGNS[judgment]}
                label={capitalized(judgment.replace("-", " "))}
                isPressed={judgment === given}
              >
                {JUDGMENT_SIGNS[judgment]}
              </Button>
            ))}
          </div>
        </section>
      )}
      <CloseRow>
        <HelpButton />
      </CloseRow>
    </Dialog>
  );
}
