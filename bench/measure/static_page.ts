/** The exported page's size, gzipped, and the bot's node rate in Chromium beside Deno's. */
import { globSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createGomokuBot } from "../../ai/gomoku/bot.ts";
import { exportSite } from "../../lib/apps/offline/export.ts";
import type { Point } from "../../lib/gomoku/board.ts";
import { createGame, replay } from "../../lib/gomoku/game.ts";
import { bundle } from "../../lib/host/deno/static_site.ts";
import { parsePoints } from "../../lib/records/text/move_list.ts";
import { launchBrowser } from "../chromium.ts";

const ROUNDS = 9;
const REQUEST = { goal: "analyze", limits: { nodes: 400_000 } } as const;

const folder = Deno.makeTempDirSync();
await exportSite(folder);
const sizeOf = (names: Iterable<string>): string =>
  `${
    (Iterator.from(names).reduce((sum, name) => sum + gzipSync(Deno.readFileSync(`${folder}/${name}`)).length, 0) / 1e6)
      .toFixed(2)
  } MB`;
const proofs = globSync("*/proof{,s}-*", { cwd: folder });
const whole = `${sizeOf(globSync("**/*.*", { cwd: folder, exclude: proofs }))}, and ${sizeOf(proofs)} of proofs`;

const botModule = JSON.stringify(import.meta.resolve("../../ai/gomoku/bot.ts"));
const entry = `import { createGomokuBot } from ${botModule};
  const bot = createGomokuBot();
  onmessage = async ({ data }) => postMessage(await bot.advise(...data));`;
for (const [name, script] of Object.entries(await bundle({ "rate.js": entry }))) {
  Deno.writeFileSync(`${folder}/${name}`, script as Uint8Array);
}

const asked = new Set<string>();
const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
  const name = new URL(url).pathname.slice(1) || "index.html";
  const type =
    { js: "text/javascript", css: "text/css", wasm: "application/wasm", html: "text/html" }[name.split(".").at(-1)!];
  asked.add(name);
  return new Response(Deno.readFileSync(`${folder}/${name}`), { headers: { "content-type": type ?? "" } });
});

// The service worker would go on to fetch the rest.
const browser = await launchBrowser();
const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
await page.goto(`http://127.0.0.1:${server.addr.port}/#/gomoku?side=White`);
await page.getByRole("button", { name: "Start" }).click();
await page.getByText("Black played").first().waitFor();
console.log(`Until the bot's first move: ${sizeOf(asked)}. The whole: ${whole}.`);

const { game } = replay(createGame(), parsePoints("j10 k11 l9 i11 m12 h8") as Point[]);
const bot = createGomokuBot();
await page.evaluate(`globalThis.worker = new Worker("/rate.js", { type: "module" })`);
const ratios: number[] = [];
for (let round = 0; round < ROUNDS; round++) {
  const own = await bot.advise(game, REQUEST);
  const { nodes, ms } = await page.evaluate<typeof own>(
    `new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data), worker.postMessage(${
      JSON.stringify([game, REQUEST])
    })))`,
  );
  ratios.push(nodes / ms / (own.nodes / own.ms));
}
console.log(
  `Chromium's node rate is ${ratios.sort((first, second) => first - second)[ROUNDS >> 1].toFixed(2)} of Deno's.`,
);
await Promise.all([browser.close(), server.shutdown()]);
Deno.removeSync(folder, { recursive: true });
