/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
/** "Open a file", and the games of a file that holds several. */
import { Failure } from "../../failure.ts";
import type { ImportOptions } from "../../play/collection.ts";
import { fileGameCells, FILES_HELP } from "../../present/gomoku/collection_view.ts";
import { OPEN_A_FILE } from "../../present/menu.ts";
import type { Message } from "../../present/message.ts";
import { FILE_WORDS, openedFileMessage } from "../../present/web/files.ts";
import { plural } from "../../text.ts";
import { Button } from "../components/controls.tsx";
import { PageLayout, Status } from "../components/layout.tsx";
import type { Place, Screen, Tab } from "../screen.ts";
import { studyScreenOf } from "../study/open_study.ts";
import { collectionScreen } from "./collection_screen.tsx";
import { FilePicker, GamesTable, ReadingFields, readingIn } from "./parts.tsx";
import { heldFile, nameOf, optionsFor, receiveFile, receiveText } from "./receive.ts";

function chooserScreen(tab: Tab, message?: Message): Screen {
  let reading: ImportOptions = {};
  const attempt = (opening: Promise<void>): Promise<void> =>
    opening.catch((error) => {
      if (!(error instanceof Failure)) throw error;
      message = { text: error.message, tone: "error" };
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
                <FilePicker label={FILE_WORDS.choose} kind="primary" />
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
    return read && studyScreenOf(tab, read.record.tree, optionsFor(read.record, `${name} #${number}`));
  }
  const rows = opened.games.map((read) => ({ cells: fileGameCells(read), address: `/open/${id}/${read.number}` }));
  const main = (
    <PageLayout
      title={name}
      subtitle={opened.hasMore ? undefined : plural(rows.length, "game")}
      width="wide"
      actions={<Button command="import" keys="i" kind="primary">{FILE_WORDS.importAll}</Button>}
    >
      <Status message={openedFileMessage(opened)} />
      <GamesTable rows={rows} />
    </PageLayout>
  );
  return {
    view: () => ({ title: name, regions: { main } }),
    commands: {
      import: () => tab.show("/games", (tab) => collectionScreen(tab, new URLSearchParams(), file)),
      paste: ({ value = "" }) => receiveText(tab, value),
    },
    upload: (file) => receiveFile(tab, file),
  };
}
