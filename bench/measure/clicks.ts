/// <reference lib="dom" />
/**
 * Times a click in Chromium against a real `fives web`, while the bot at level 8 thinks on the player's time. Then
 * times the drawing of a 1000x1000 board as it is dragged and zoomed.
 *
 *     deno run -A bench/measure/clicks.ts
 */
import type { Page } from "npm:playwright-core@1.66.1";
import { launchBrowser } from "../chromium.ts";

const CLICKS = 20;
const PONDERING_MS = 300;

interface Timing {
  /** From the browser's getting the click until it has finished a frame with the stone in it. */
  readonly shown: number;
  /** Until the server, having saved the move, has answered. */
  readonly answered: number;
}

/** Runs in the page. */
function timeClick({ x, y }: { x: number; y: number }): Promise<Timing> {
  const [canvas, main] = [document.querySelector("canvas")!, document.querySelector("main")!];
  return new Promise((resolve, reject) =>
    addEventListener("pointerup", async ({ timeStamp }) => {
      const since = (): number => performance.now() - timeStamp;
      const answered = new Promise<number>((resolve) =>
        new MutationObserver(() => main.ariaBusy === "false" && resolve(since())).observe(main, { attributes: true })
      );
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      const shown = since();
      const { left, top } = canvas.getBoundingClientRect();
      const copy = new OffscreenCanvas(1, 1).getContext("2d")!;
      copy.drawImage(canvas, Math.round(left - x - 7), Math.round(top - y - 7));
      if (copy.getImageData(0, 0, 1, 1).data[1] > 60) reject(new Error("The first frame had no stone."));
      resolve({ shown, answered: await answered });
    }, { once: true })
  );
}

/** Runs in the page: gives the time that each of the next frames takes to draw, rasterizing included. */
function timeFrames(count: number): Promise<number[]> {
  const [times, request] = [[] as number[], requestAnimationFrame];
  return new Promise((resolve) => {
    globalThis.requestAnimationFrame = (draw) =>
      request((time) => {
        const start = performance.now();
        draw(time);
        new OffscreenCanvas(1, 1).getContext("2d")!.drawImage(document.querySelector("canvas")!, 0, 0);
        if (times.push(performance.now() - start) === count) resolve(times);
      });
  });
}

function summary(times: readonly number[]): string {
  const sorted = times.toSorted((first, second) => first - second);
  return `median ${sorted[sorted.length >> 1].toFixed(1)} ms, slowest ${sorted.at(-1)!.toFixed(1)} ms`;
}

async function timeClicks(page: Page, address: string, side: number): Promise<void> {
  await page.goto(`${address.replace("?", "gomoku?")}&rows=${side}&columns=${side}&level=8`);
  await page.getByRole("button", { name: "Start" }).click();
  const { x, y, width, height } = (await page.locator("canvas").boundingBox())!;
  const [left, bottom, size] = (await page.locator("canvas").getAttribute("data-grid"))!.split(" ").map(Number);
  const [column, row] = [(width / 2 - left) / size, (bottom - height / 2) / size].map(Math.round);
  const click = async (across: number): Promise<Timing> => {
    const spot = { x: x + left + (column + across) * size, y: y + bottom - row * size };
    await page.mouse.move(spot.x, spot.y);
    const timing = page.evaluate(timeClick, spot);
    await page.waitForTimeout(PONDERING_MS);
    await page.mouse.click(spot.x, spot.y);
    const measured = await timing;
    await page.keyboard.press("m");
    await page.getByText("White played").first().waitFor();
    return measured;
  };
  await click(0);
  const timings: Timing[] = [];
  while (timings.length < CLICKS) {
    timings.push(await click(7));
    await page.keyboard.press("u");
  }
  console.log(`${side}x${side}, stone shown: ${summary(timings.map(({ shown }) => shown))}`);
  console.log(`${side}x${side}, move saved and answered: ${summary(timings.map(({ answered }) => answered))}`);
}

async function timeMoving(page: Page): Promise<void> {
  await page.keyboard.press("x");
  await page.keyboard.press("y", { delay: PONDERING_MS });
  const times = page.evaluate(timeFrames, 100);
  await page.mouse.move(100, 100);
  for (let step = 0; step < 20; step++) {
    await page.mouse.down();
    await page.mouse.move(step % 2 ? 150 : 600, step % 2 ? 150 : 600, { steps: 8 });
    await page.mouse.up();
    await page.mouse.wheel(0, 120);
  }
  console.log(`1000x1000, a frame while dragging and zooming out to the whole board: ${summary(await times)}`);
}

const home = Deno.makeTempDirSync();
const server = new Deno.Command(Deno.execPath(), {
  args: ["run", "-A", import.meta.resolve("../../main.ts"), "web", "--port", "0", "--no-open"],
  env: { FIVES_HOME: home },
  stdout: "piped",
}).spawn();
const browser = await launchBrowser();
try {
  const { value } = await server.stdout.pipeThrough(new TextDecoderStream()).getReader().read();
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  for (const side of [19, 1000]) await timeClicks(page, value!.split("\n")[0], side);
  await timeMoving(page);
} finally {
  await browser.close();
  server.kill();
  await server.status;
  Deno.removeSync(home, { recursive: true });
}
