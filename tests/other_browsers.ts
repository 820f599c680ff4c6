/**
 * The exported page's main jobs in Firefox and in WebKit, which are too slow for the usual run. It needs Debian's
 * `firefox-esr` and `webkit2gtk-driver`:
 *
 *     xvfb-run deno test -A --no-check tests/other_browsers.ts
 */
import assert from "node:assert/strict";
import puppeteer from "npm:puppeteer-core@26.3.0";
import { IN_BROWSER } from "./support/browser.ts";
import { doMainJobs, onPlainHost } from "./support/static_site.ts";
import { inWebKit } from "./support/web_driver.ts";

/** Neither driver can pick a folder, so its files are dropped. */
const dropFiles = (tab, files) =>
  tab.page.evaluate((files) => {
    const dataTransfer = {
      items: [],
      files: Object.entries(files).map(([name, text]) => new File([text], name)),
      getData() {},
    };
    document.body.dispatchEvent(
      Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer }),
    );
  }, files);

async function checkJobs(newPage, hasStorage) {
  await onPlainHost(async (host) => {
    const { errors, hasThreads } = await doMainJobs(host, newPage, dropFiles, hasStorage);
    assert.deepEqual([errors, hasThreads], [[], true]);
  });
}

Deno.test("X-7 the exported page in Firefox", { ...IN_BROWSER, ignore: false }, async () => {
  const options = { browser: "firefox", executablePath: "/usr/bin/firefox-esr", defaultViewport: null };
  await using browser = await puppeteer.launch(options);
  await checkJobs(() => browser.newPage({ type: "window" }));
});

// WebKitGTK has no private files for a page, where Safari has.
Deno.test(
  "X-7 the exported page in WebKit",
  { ...IN_BROWSER, ignore: false },
  () => inWebKit((newPage) => checkJobs(newPage, false)),
);
