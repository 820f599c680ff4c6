/** The system's Chromium, for the tests and the benchmark that need a real browser. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "npm:playwright-core@1.66.1";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MACOS_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export const BROWSER: string | undefined = Deno.env.get("FIVES_BROWSER") ??
  (Deno.env.get("PATH") ?? "").split(delimiter)
    .flatMap((folder) => PROGRAMS.map((name) => join(folder, name))).concat(MACOS_CHROME).find(existsSync);

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: BROWSER, args: ["--disable-gpu", "--disable-quic"] });
}

// The test command ends with this, where it will be read.
if (import.meta.main && !BROWSER) {
  console.warn(
    `Chromium was not found, so every test that drives a real browser was skipped: nothing above has checked the
page's script, its look, or touch and mouse. Install Chromium, or name it in FIVES_BROWSER.`,
  );
}
