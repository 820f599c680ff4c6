/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
import { BACK_HOME } from "../present/web/server.ts";
import type { Screen } from "./screen.ts";

/** Stands in for a screen that cannot be shown. */
export function noticeScreen({ title, text }: { title: string; text: string }): Screen {
  const main = (
    <section class="card">
      <h1>{title}</h1>
      <p>{text}</p>
      <p>
        <a href="/">{BACK_HOME}</a>
      </p>
    </section>
  );
  return { view: () => ({ title, regions: { main }, announcement: text }) };
}
