import type { Message } from "../../session/message.ts";
import { dayOf } from "../../store/plays.ts";
import { holdingsOf, restoreFile } from "../../store/restore.ts";
import { formatPercent } from "../../text.ts";
import { Button } from "../../ui/web/components/controls.tsx";
import { Card, PageLayout, Status } from "../../ui/web/components/layout.tsx";
import { type JSX, React } from "../../ui/web/preact.ts";
import type { Screen, SentFile, Tab } from "../../ui/web/screen.ts";
import { FilePicker } from "../files/web/parts.tsx";
import { BACKUP_TITLE, describeAdded, describeHoldings, MAY_BE_CLEARED } from "./view.ts";

/** A backup goes out as a download, and comes in as a file that is picked or dropped. */

export function backupRoute(tab: Tab): Screen {
  const { ledger } = tab.services.store;
  let message: Message | undefined;

  async function upload({ name, bytes }: SentFile): Promise<void> {
    const onProgress = (
      share: number,
    ): void => (message = { text: `Restoring: ${formatPercent(share)}` }, tab.invalidate());
    const before = holdingsOf(ledger.database);
    message = undefined;
    await restoreFile(ledger, name, () => ledger.folder.openImage(name, bytes), onProgress).finally(() =>
      message = undefined
    );
    message = { text: describeAdded(before, holdingsOf(ledger.database)), tone: "good" };
  }

  const main = (): JSX.Element => (
    <PageLayout
      title={BACKUP_TITLE}
      subtitle={`You have ${describeHoldings(holdingsOf(ledger.database)) || "nothing stored yet"}.`}
      width="narrow"
    >
      {tab.browser?.keepsData === false && <Status message={{ text: MAY_BE_CLEARED, tone: "notable" }} />}
      <Status message={message} />
      <Card>
        <p>
          One file holds all your games, studies, reviews, puzzle results and your book. It is the same file as that of
          fives backup.
        </p>
        <div class="buttons">
          <Button command="download" kind="primary">Download a backup</Button>
          <FilePicker label="Restore from a backup" />
        </div>
        <p class="muted">Restoring adds to what is here, and removes nothing.</p>
      </Card>
    </PageLayout>
  );
  return {
    view: () => ({ title: BACKUP_TITLE, regions: { main: main() }, announcement: message?.text }),
    commands: {
      download: () => tab.download({ name: `fives-${dayOf(Date.now())}.sqlite`, bytes: ledger.database.image() }),
    },
    upload,
  };
}
