import { MENU_TITLE } from "../../features/menu/view/menu.ts";
import { columnName } from "../../gomoku/coordinates.ts";
import { MAX_SIDE } from "../../gomoku/settings.ts";
import { Brand } from "../../ui/web/components/layout.tsx";
import { type JSX, React, renderToString } from "../../ui/web/preact.ts";
import { PAGE_WORDS, SHELL_LABELS } from "../../ui/web/words.ts";

/** In `lib/ui/web/page`. */
export const STYLESHEETS = ["base", "components", "board", "friend", "dice", "games", "learning", "study", "lists"]
  .map((name) => `styles/${name}.css`);

const ICONS = {
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  zoomIn: "M5 12h14M12 5v14",
  zoomOut: "M5 12h14",
  latest: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 2v4M12 18v4M2 12h4M18 12h4",
  goTo: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5",
} as const;

function Tool({ name }: { readonly name: keyof typeof ICONS }): JSX.Element {
  return (
    <button
      type="button"
      class="button"
      data-tool={name}
      data-repeats={name.startsWith("zoom") || undefined}
      aria-label={SHELL_LABELS[name]}
      title={SHELL_LABELS[name]}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
}

export interface ShellOptions {
  readonly isOwner?: boolean;
  /** Only for the static page: where its files are, and its content security policy, which no header can bring. */
  readonly folder?: string;
  readonly policy?: string;
}

/** The one page, which is served at every address. Its script asks for the screen. A guest has no menu to go to. */
export function shellHtml({ isOwner = true, folder, policy }: ShellOptions = {}): string {
  const columns = Array.from({ length: MAX_SIDE }, (_, column) => columnName(column));
  return "<!doctype html>" + renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{MENU_TITLE}</title>
        {policy && <meta http-equiv="content-security-policy" content={policy} />}
        <link rel="icon" href={`${folder ?? "/page"}/icon.svg`} />
        <script src={folder ? `${folder}/theme.js` : "/page/theme.ts"} />
        {(folder ? [`${folder}/styles.css`] : STYLESHEETS.map((name) => `/page/${name}`))
          .map((href) => <link key={href} rel="stylesheet" href={href} />)}
        {folder && <link rel="manifest" href="manifest.json" />}
        {folder && <link rel="apple-touch-icon" href={`${folder}/icon-180.png`} />}
        <script type="module" src={folder ? `${folder}/page.js` : "/page/main.ts"} />
      </head>
      <body data-words={JSON.stringify(PAGE_WORDS)} data-columns={columns.join(" ")}>
        <header class="site-bar">
          <Brand address={folder ? "#/" : isOwner ? "/" : undefined} folder={folder} />
          <Tool name="theme" />
        </header>
        <main tabindex={-1} aria-busy="true" />
        <noscript>{SHELL_LABELS.noScript}</noscript>
        <p id="notice" class="notice" role="alert" />
        <p id="announcer" class="unseen" aria-live="polite" aria-atomic="true" />
        <template id="board-parts">
          <canvas tabindex={0} role="application" />
          <div class="board-tools">
            <input type="text" aria-label={SHELL_LABELS.goTo} placeholder={SHELL_LABELS.goTo} hidden />
            <Tool name="goTo" />
            <Tool name="latest" />
            <Tool name="zoomOut" />
            <Tool name="zoomIn" />
          </div>
          <button type="button" class="button primary large board-confirm" hidden />
        </template>
      </body>
    </html>,
  );
}
