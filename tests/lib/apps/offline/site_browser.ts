import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { IN_BROWSER, newContext } from "../../../support/browser.ts";
import { fives } from "../../../support/program.ts";
import { doMainJobs, onPlainHost } from "../../../support/static_site.ts";
import { inTemporaryFolder } from "../../../support/temporary_folder.ts";

Deno.test(
  "X-7 the exported page does its jobs, in two tabs, offline and after an update, and backs up for the command line",
  IN_BROWSER,
  inTemporaryFolder((path) =>
    onPlainHost(async (host) => {
      await using context = await newContext();
      const strangers = [];
      context.on("request", (request) =>
        /^http/.test(request.url()) && !request.url().startsWith(host.address) && strangers.push(request.url()));
      const { tab, errors, hasThreads } = await doMainJobs(host, () =>
        context.newPage(), async (tab, files) => {
        for (const [name, text] of Object.entries(files)) {
          Deno.mkdirSync(dirname(`${path}/${name}`), { recursive: true });
          Deno.writeTextFileSync(`${path}/${name}`, text);
        }
        await tab.page.setInputFiles("[webkitdirectory]", `${path}/cup`);
      });
      assert.deepEqual([
        errors.filter((error) =>
          !/503/.test(error)
        ),
        strangers,
        hasThreads,
      ], [[], [], true]);

      await tab.follow("/backup");
      const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Download")]);
      await download.saveAs(`${path}/out.sqlite`);
      const { output } = await fives(`restore '${path}/out.sqlite'`, {
        files: { [`${path}/out.sqlite`]: Deno.readFileSync(`${path}/out.sqlite`) },
      });
      assert.match(output, /Added 5 games, 1 study/);
      await tab.page.setInputFiles("[type=file]", `${path}/out.sqlite`);
      await tab.see("There was no new game");

      const kept = await tab.page.evaluate(async () =>
        (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url)
      );
      assert.deepEqual([kept.length > 20, kept.filter((url) => /\/proofs?-/.test(url))], [true, []]);
      const sizes = globSync("**/*.*", { cwd: host.folder, exclude: ["*/proof{,s}-*"] })
        .map((name) => gzipSync(Deno.readFileSync(`${host.folder}/${name}`)).length);
      assert(sizes.reduce((sum, size) => sum + size) < 2.5e6);
    })
  ),
);
