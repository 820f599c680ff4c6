/** "Open a file", and the games of a file that holds several. */
import { Failure } from "../../../failure.ts";
import type { Message } from "../../../session/message.ts";
import { plural } from "../../../text.ts";
import { describeNote } from "../../../ui/notes.ts";
import { Button } from "../../../ui/web/components/controls.tsx";
import { PageLayout, Status } from "../../../ui/web/components/layout.tsx";
import { Rows } from "../../../ui/web/components/rows.tsx";
import { React } from "../../../ui/web/preact.ts";
import type { Place, Screen, Tab } from "../../../ui/web/screen.ts";
import type { ImportOptions } from "../../collection/model/collection.ts";
import { GAME_ALIGNMENTS, GAME_HEADINGS } from "../../collection/view/report.ts";
import { OPEN_A_FILE } from "../../menu/view/menu.ts";
import { studyScreen } from "../../study/web/screen.tsx";
import { fileGameCells, FILES_HELP } from "../view/chooser.ts";
import { FILE_WORDS, openedFileMessage } from "../view/page.ts";
import { FilePicker, ReadingFields, readingIn } from "./parts.tsx";
import { heldFile, nameOf, receiveFile, receiveText, studyOfRecord } from "./receive.ts";

function chooserScreen(tab: Tab, message?: Message): Screen {
  let reading: ImportOptions = {};
  const attempt = (opening: Promise<unknown>): Promise<unknown> =>
    opening.catch((error) => {
      if (!(error instanceof Failure)) throw error;
      message = { text: describeNote(error, "web"), tone: "error" };
    });
  return {
    view: () => ({
      title: OPEN_A_FILE,
      address: "/open",
      announcement: message?.text,
      regions: {
        main: (
          <PageLayout title={OPEN_A_FILE} subtitle={FILES_HELP.note} width="narrow">
            <Status message={message} />
            <section class="card">
              <div class="file-drop">
                <FilePicker label={FILE_WORDS.choose} kind="primary" takes="many" />
                <span class="muted">{FILE_WORDS.drop}</span>
              </div>
            </section>
            <form class="card" data-command="text">
              <label class="field">
                <span>{FILE_WORDS.paste}</span>
                <textarea name="text" rows={4} placeholder={FILE_WORDS.example} spellcheck={false} />
              </label>
              <div class="buttons end">
                <button type="submit" class="button">{FILE_WORDS.open}</button>
              </div>
            </form>
            <ReadingFields reading={reading} />
          </PageLayout>
        ),
      },
    }),
    commands: {
      reading: (input) => reading = readingIn(input),
      text: ({ fields }) => attempt(receiveText(tab, fields?.text ?? "", reading)),
      paste: ({ value = "" }) => attempt(receiveText(tab, value, reading)),
    },
    upload: (file) => attempt(receiveFile(tab, { ...file, reading })),
  };
}

export function openRoute(tab: Tab): Screen {
  return chooserScreen(tab);
}

/** The list of a file's games, or with a `number` the study of one. */
export function fileRoute(tab: Tab, { parts: { id, number } }: Place): Screen | undefined {
  const held = heldFile(tab, id);
  if (!held) return chooserScreen(tab, { text: FILE_WORDS.gone, tone: "notable" });
  const { file, opened } = held;
  const name = nameOf(file);
  if (number !== undefined) {
    const read = opened.games.find((read) => String(read.number) === number);
    if (read && !read.ok) throw read.failure;
    return read && studyScreen(tab, studyOfRecord(read.record, `${name} #${number}`));
  }
  const rows = opened.games.map((read) => ({ id: `${read.number}`, cells: fileGameCells(read) }));
  const request = { ...file.reading, paths: [name], bytes: file.bytes };
  const main = (
    <PageLayout
      title={name}
      subtitle={opened.hasMore ? undefined : plural(rows.length, "game")}
      width="wide"
      actions={
        <>
          <Button command="solve" keys="z">{FILE_WORDS.solve}</Button>
          <Button command="import" keys="i" kind="primary">{FILE_WORDS.importAll}</Button>
        </>
      }
    >
      <Status message={openedFileMessage(opened)} />
      <Rows headings={GAME_HEADINGS} alignments={GAME_ALIGNMENTS} rows={rows} />
    </PageLayout>
  );
  return {
    view: () => ({ title: name, regions: { main } }),
    commands: {
      pick: ({ value }) => tab.go(`/open/${id}/${Number(value)}`),
      import: () => tab.open({ to: "catalog", name: "games", request }),
      solve: () => tab.open({ to: "catalog", name: "problems", request }),
      paste: ({ value = "" }) => receiveText(tab, value),
    },
    upload: (file) => receiveFile(tab, file),
  };
}
