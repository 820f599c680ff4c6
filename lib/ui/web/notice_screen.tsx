import { LinkButton } from "./components/controls.tsx";
import { Brand, PageLayout } from "./components/layout.tsx";
import { BACK_HOME, type Notice } from "./notices.ts";
import { type JSX, React, renderToString } from "./preact.ts";
import type { Screen } from "./screen.ts";

interface Link {
  readonly label: string;
  readonly address: string;
}

export const HOME_LINK: Link = { label: BACK_HOME, address: "/" };

function noticeView({ title, text }: Notice, link: Link | null): JSX.Element {
  return (
    <PageLayout title={title} width="narrow">
      <p>{text}</p>
      {link && (
        <div class="buttons">
          <LinkButton address={link.address} kind="primary">{link.label}</LinkButton>
        </div>
      )}
    </PageLayout>
  );
}

/** Stands in for a screen that cannot be shown. */
export function noticeScreen(notice: Notice, link: Link | null = HOME_LINK): Screen {
  return {
    view: () => ({ title: notice.title, regions: { main: noticeView(notice, link) }, announcement: notice.text }),
  };
}

/** The same as a whole page without a script, for a request that is turned away. */
export function noticeHtml(notice: Notice, link: Link | null): string {
  return `<!doctype html>${
    renderToString(
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>{notice.title}</title>
          <link rel="icon" href="/page/icon.svg" />
          <link rel="stylesheet" href="/page/styles/base.css" />
          <link rel="stylesheet" href="/page/styles/components.css" />
        </head>
        <body>
          <header class="site-bar">
            <Brand />
          </header>
          <main>{noticeView(notice, link)}</main>
        </body>
      </html>,
    )
  }`;
}
