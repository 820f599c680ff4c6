import { LinkButton } from "../../../ui/web/components/controls.tsx";
import { Menu, PageLayout } from "../../../ui/web/components/layout.tsx";
import { pageIn, Pager } from "../../../ui/web/components/pager.tsx";
import { formPart } from "../../../ui/web/form.tsx";
import { type JSX, React } from "../../../ui/web/preact.ts";
import type { Place, Screen, Tab } from "../../../ui/web/screen.ts";
import { takingRecords } from "../../files/web/receive.ts";
import { OPEN_A_FILE, STUDY_TITLE } from "../../menu/view/menu.ts";
import { StudyStore } from "../store/studies.ts";
import { describeStudy, STUDY_FORM } from "../view/list.ts";
import { addressOfStudy } from "./address.ts";

const STUDIES_ON_PAGE = 48;
const ABOUT = "Try moves with the engine's help. A study saves itself as you change it.";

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
  const { commands, view } = formPart(tab, STUDY_FORM, (source) => tab.open({ to: "study", source }));
  const main = (): JSX.Element => (
    <PageLayout title={STUDY_TITLE} subtitle={ABOUT}>
      <h2>{STUDY_FORM.title}</h2>
      {view(<LinkButton address="/open">{OPEN_A_FILE}</LinkButton>)}
      {entries.length > 0 && <h2>Your studies</h2>}
      <Menu entries={entries} tiles />
      <Pager path="/study" page={page} hasMore={found.length > STUDIES_ON_PAGE} />
    </PageLayout>
  );
  return takingRecords(tab, { commands, view: () => ({ title: STUDY_TITLE, regions: { main: main() } }) });
}
