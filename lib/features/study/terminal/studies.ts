import type { App } from "../../../ui/terminal/app.ts";
import { formScreen } from "../../../ui/terminal/form_screen.ts";
import { ListScreen, type Row } from "../../../ui/terminal/list_screen.ts";
import type { Screen } from "../../../ui/terminal/screen.ts";
import type { StudyDestination } from "../../destination.ts";
import { STUDY_TITLE } from "../../menu/view/menu.ts";
import { StudyStore } from "../store/studies.ts";
import { describeStudy, STUDY_FORM } from "../view/list.ts";

/** The stored studies and a new one; or, if none is stored, the form for a new one. */
export function studiesScreen(app: App): Screen {
  const store = new StudyStore(app.services.store);
  const open = (source?: StudyDestination["source"]): void =>
    source && app.open({ to: "study", source }, { replaces: true });
  const form = (): Screen => formScreen(app, STUDY_FORM, open);
  const stored = store.list().map((listed): Row => ({
    ...describeStudy(listed),
    open: () => open(store.find(listed.id, listed.title)),
  }));
  const rows = [{ label: STUDY_FORM.title, open: () => app.replace(form) }, ...stored];
  return stored.length === 0 ? form() : new ListScreen(app, { title: STUDY_TITLE, rows: () => rows });
}
