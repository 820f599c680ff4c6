/** Runs every `*_browser.ts` in this folder and below it, so that they share one Chromium. */
import { globSync } from "node:fs";

for (const path of globSync("**/*_browser.ts", { cwd: import.meta.dirname }).sort()) await import(`./${path}`);
