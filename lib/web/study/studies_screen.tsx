/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@10.29.6 */
import { treeOf } from "../../gomoku/tree.ts";
import type { GomokuPlay } from "../../play/gomoku/game.ts";
import { describeStudy, STUDY_FORM } from "../../present/gomoku/study_keys.ts";
import { STUDY_TITLE } from "../../present/gomoku/study_links.ts";
import { OPEN_A_FILE } from "../../present/menu.ts";
import { STUDY_WORDS } from "../../present/web/study.ts";
import { StudyStore } from "../../store/study_store.ts";
import { LinkButton } from "../components/controls.tsx";
import { FormView, valuesFrom } from "../components/form.tsx";
import { Menu, PageLayout } from "../components/layout.tsx";
import { pageIn, Pager } from "../components/pager.tsx";
import { receiveFile, receiveText } from "../files/receive.ts";
import type { Place, Screen, Tab } from "../screen.ts";
import { addressOfStudy } from "./address.ts";
import { openStudy } from "./open_study.ts";

const STUDIES_ON_PAGE = 48;

/** The form for a new study, and the stored ones. */
export function studiesScreen(tab: Tab, { query }: Place): Screen | undefined {
  const page = pageIn(query);
  if (!page) return undefined;
  const found = new StudyStore(tab.services.store)
    .list({ offset: (page - 1) * STUDIES_ON_PAGE, limit: STUDIES_ON_PAGE + 1 }, tab.isOnline);
  const entries = found.slice(0, STUDIES_ON_PAGE).map((listed) => ({
    ...describeStudy(listed),
    address: addressOfStudy(listed.id),
  }));
  let values = STUDY_FORM.defaults;
  return {
    view: () => ({
      title: STUDY_TITLE,
      regions: {
        main: (
          <PageLayout title={STUDY_TITLE} subtitle={STUDY_WORDS.aboutStudies}>
            <h2>{STUDY_FORM.title}</h2>
            <FormView
              form={STUDY_FORM}
              values={values}
              start="start"
              change="change"
              actions={<LinkButton address="/open">{OPEN_A_FILE}</LinkButton>}
            />
            {entries.length > 0 && <h2>{STUDY_WORDS.studies}</h2>}
            <Menu entries={entries} tiles />
            <Pager path="/study" page={page} hasMore={found.length > STUDIES_ON_PAGE} />
          </PageLayout>
        ),
      },
    }),
    commands: {
      change: ({ fields = {} }) => values = valuesFrom(STUDY_FORM, fields, values),
      start({ fields = {} }) {
        values = valuesFrom(STUDY_FORM, fields, values);
        if (STUDY_FORM.problem(values)) return;
        openStudy(tab, treeOf((STUDY_FORM.start(values, 0).state as GomokuPlay).cursor.game));
      },
      paste: ({ value = "" }) => receiveText(tab, value),
    },
    upload: (file) => receiveFile(tab, file),
  };
}
