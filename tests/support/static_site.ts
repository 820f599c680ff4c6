/** The exported page on a plain host, and a visit that does all of its main jobs. It asks little of a browser's driver. */
import assert from "node:assert/strict";
import { cpSync, globSync, renameSync } from "node:fs";
import { extname } from "node:path";
import { exportSite } from "../../lib/apps/offline/export.ts";
import { BrowserTab } from "./browser.ts";
import { pause } from "./program.ts";
import { TOURNAMENT } from "./tournament.ts";

const PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** It sends no header but the type. `asked` lists the files that were fetched. */
export async function onPlainHost(visit) {
  const folder = Deno.makeTempDirSync();
  await exportSite(`${folder}/site`);
  const host = { folder: `${folder}/site`, isUp: true, asked: [] };
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async ({ url }) => {
    const name = new URL(url).pathname.replace(/\/$/, "/index.html").replace(PATH, "");
    const body = host.isUp && await Deno.readFile(`${host.folder}/${name}`).catch(() => undefined);
    if (!body) return new Response(null, { status: host.isUp ? 404 : 503 });
    host.asked.push(name);
    return new Response(body, { headers: { "content-type": TYPES[extname(name)] ?? "image/svg+xml" } });
  });
  host.address = `http://127.0.0.1:${server.addr.port}${PATH}`;
  /** Publishes another version, whose style sheet sets `--version`. */
  host.update = () => {
    const [[old], next, name] = [globSync("fives-*", { cwd: host.folder }), `${folder}/next`, "fives-000000000000"];
    cpSync(host.folder, next, { recursive: true });
    renameSync(`${next}/${old}`, `${next}/${name}`);
    for (const file of ["index.html", "service_worker.js"].map((file) => `${next}/${file}`)) {
      Deno.writeTextFileSync(file, Deno.readTextFileSync(file).replaceAll(old, name));
    }
    Deno.writeTextFileSync(`${next}/${name}/styles.css`, "body{--version:2}", { append: true });
    host.folder = next;
  };
  try {
    await visit(host);
  } finally {
    await server.shutdown();
    Deno.removeSync(folder, { recursive: true });
  }
}

/** The page loads itself again when its service worker takes over, which may cut a look at it short. */
class SiteTab extends BrowserTab {
  async until(...asked) {
    for (let tries = 0;; tries++) {
      try {
        return await super.until(...asked);
      } catch (error) {
        if (error instanceof assert.AssertionError || tries > 20) throw error;
        await pause(100);
      }
    }
  }

  async follow(address) {
    await this.page.evaluate((address) => void (location.hash = address), address);
    await pause(100);
    await this.answered();
  }

  async press(name) {
    await this.endDoubleClick();
    const { x, y } = await this.page.evaluate((name) => {
      const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button, a");
      const control = [...controls].find(({ innerText }) => innerText.startsWith(name));
      control.scrollIntoView({ block: "center" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, name);
    await this.page.mouse.click(x, y);
    await this.answered();
  }
}

export async function openTab(newPage, address) {
  const tab = new SiteTab(await newPage(), "desktop");
  await tab.page.goto(address);
  await tab.answered();
  return tab;
}

/** `importFolder` hands a tab a folder's files, by their paths. A browser without storage must say so, and keeps nothing. */
export async function doMainJobs(host, newPage, importFolder, hasStorage = true) {
  const tab = await openTab(newPage, host.address);
  const hasThreads = await tab.page.evaluate(() => crossOriginIsolated);

  await tab.follow("/gomoku?rows=15&columns=15&level=8&time=200ms");
  await tab.press("Start");
  await tab.play("h8");
  if (!hasStorage) await tab.see("gives the page no storage");
  await tab.see(/White played/);
  await tab.keys("x", "y");
  await tab.press("Review");
  await tab.see("TURNING POINTS");

  await tab.follow("/dice?game=solo&rounds=1");
  await tab.press("Start");
  await tab.until(() => !document.querySelector(".cube"));
  await tab.press("Take the");
  if ((await tab.text()).includes("Play on")) await tab.press("Take the strike");
  await tab.see("Game over");

  await tab.follow("/position?board=15x15&rules=renju&moves=h8i9");
  await tab.see(/depth \d/);
  await tab.keys("e");
  await tab.play("j10");
  const other = await openTab(newPage, await tab.page.evaluate(() => location.href));
  await other.keys("e");
  await other.play("i7");
  await tab.see(/4\. ?i7/);
  await tab.keys("!");
  await other.see(/j10!/);

  // The first tab has the store, and the second must take it over.
  if (hasStorage) await tab.page.close();
  await other.until(() => !document.body.classList.contains("offline"));
  await other.follow("/games");
  await other.see("2 games");
  await other.press("Import");
  const [first, ...rest] = TOURNAMENT.split(/(?=\(;)/);
  await importFolder(other, { "cup/one.sgf": first, "cup/later/rest.sgf": rest.join("") });
  await other.see("Imported 3 games");
  await other.follow("/friend");
  await other.see(/needs.*server/i);

  async function findEverything() {
    if (!hasStorage) return;
    await other.follow("/games");
    await other.see(/5 games.*Ann Ots/);
    await other.follow("/games?search=is:reviewed");
    await other.see("1 game");
    await other.follow("/study");
    await other.see("h8 i9 j10 i7");
    await other.follow("/book");
    await other.see("renju");
  }
  const count = globSync("fives-*/*", { cwd: host.folder, exclude: ["*/proof{,s}-*"] }).length;
  await other.until(
    async (count) => (await (await caches.open((await caches.keys())[0])).keys()).length > count,
    count,
  );
  host.isUp = false;
  await other.reload();
  await findEverything();
  await other.follow("/puzzles/1");
  await other.see("PUZZLE 1");

  if (!hasStorage) await tab.page.close();
  host.update();
  host.isUp = true;
  await other.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await other.until(() => getComputedStyle(document.body).getPropertyValue("--version") === "2");
  await other.answered();
  await findEverything();
  return { tab: other, errors: [...tab.errors, ...other.errors], hasThreads };
}
