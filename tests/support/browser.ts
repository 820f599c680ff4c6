/**
 * Drives the page in a real Chromium. Starting one is slow and each test file has its own copy of this module, so the
 * browser's tests are modules named `*_browser.ts`, which `tests/browser_test.ts` runs together.
 */
import assert from "node:assert/strict";
import { join } from "node:path";
import { BROWSER, launchBrowser } from "../../bench/chromium.ts";
import { parsePoint } from "../../lib/gomoku/coordinates.ts";

/** The options of a test that needs the browser: they go between its name and its body. */
export const IN_BROWSER = { ignore: !BROWSER, sanitizeOps: false, sanitizeResources: false };

export const SIZES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
};

/** Where `tab.picture` writes. Without it, no pictures are taken. */
const PICTURES = Deno.env.get("FIVES_PICTURES");

/** The sizes for a test that needs only one: with FIVES_PICTURES it is run at each, so that no picture is missing. */
export const sizesFor = (size) => PICTURES ? Object.keys(SIZES) : [size];

let browser;

Deno.test.afterAll(closeBrowser);

export async function closeBrowser() {
  const running = browser;
  browser = undefined;
  await (await running)?.close();
}

/** A page, with Playwright's own as `page`. Each action waits for the server's answer. */
export class BrowserTab {
  errors = [];

  constructor(page, size) {
    [this.page, this.size, this.isPhone] = [page, size, size === "phone"];
    page.setDefaultTimeout(20_000);
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error.stack));
  }

  get path() {
    const { pathname, search } = new URL(this.page.url());
    return pathname + search;
  }

  /** Waits until a function, which runs in the page, gives something true. */
  async until(isSo, argument) {
    const deadline = Date.now() + 20_000;
    while (!await this.page.evaluate(isSo, argument)) {
      assert(Date.now() < deadline, `${isSo} never came: ${this.errors} ${await this.text()}`);
      await new Promise((resolve) => setTimeout(resolve, 15));
    }
  }

  answered() {
    return this.until(() => document.querySelector("main")?.ariaBusy === "false");
  }

  /** Loads a whole address, or a path on the same server. */
  async go(address) {
    await this.page.goto(address.startsWith("/") ? new URL(address, this.page.url()).href : address);
    await this.answered();
  }

  async reload() {
    await this.page.reload();
    await this.answered();
  }

  text() {
    return this.page.evaluate(() => document.body.innerText.replace(/\s+/g, " "));
  }

  /** Waits for a text or a pattern to be shown. */
  async see(wanted) {
    const deadline = Date.now() + 20_000;
    for (let text = await this.text(); !(wanted.test?.(text) ?? text.includes(wanted)); text = await this.text()) {
      assert(Date.now() < deadline, `${wanted} never came: ${this.errors} ${text}`);
      await new Promise((resolve) => setTimeout(resolve, 15));
    }
  }

  /** A test is quicker than a hand, and its next press must not be taken for the second half of a double click. */
  endDoubleClick() {
    return this.page.evaluate(() =>
      void document.body.dispatchEvent(new PointerEvent("pointerdown", { clientX: -99 }))
    );
  }

  /** Clicks or taps the first button or link with this in its name, in the dialog if one is open. */
  async press(name) {
    // One locator, since a dialog may close between two looks.
    const scope = this.page.locator("dialog[open], body:not(:has(dialog[open]))");
    const control = scope.getByRole("button", { name }).or(scope.getByRole("link", { name })).first();
    await this.endDoubleClick();
    if (this.isPhone) {
      // The browser itself counts two taps on one spot as a double one.
      const { x, y, width, height } = await control.boundingBox();
      const spot = [x + width / 2, y + height / 2];
      if (this.lastTap?.every((part, axis) => Math.abs(part - spot[axis]) < 120)) await this.page.waitForTimeout(450);
      this.lastTap = spot;
    }
    await (this.isPhone ? control.tap() : control.click());
    await this.answered();
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.answered();
    }
  }

  /** Sets a form's fields, each by its name. */
  async fill(fields) {
    for (const [name, value] of Object.entries(fields)) {
      const field = this.page.locator(`main [name="${name}"]`).last();
      const isList = await field.evaluate((element) => element.matches("select"));
      await (isList ? field.selectOption(String(value)) : field.fill(String(value)));
      await this.answered();
    }
  }

  /** Where a point such as "h8" is in the window. */
  spotOf(name) {
    return this.page.evaluate(async ({ row, column }) => {
      const canvas = document.querySelector("[data-board] canvas");
      canvas.scrollIntoView({ block: "nearest" });
      await new Promise(requestAnimationFrame);
      const [{ left, top }, [x, y, size]] = [
        canvas.getBoundingClientRect(),
        canvas.dataset.grid.split(" ").map(Number),
      ];
      return { x: left + x + column * size, y: top + y - row * size, size };
    }, parsePoint(name));
  }

  /** Plays on each point: with a click, or with a tap and, if it is asked for, a second. */
  async play(...names) {
    for (const name of names) {
      const { x, y } = await this.spotOf(name);
      await this.endDoubleClick();
      if (this.isPhone) await this.page.touchscreen.tap(x, y);
      else await this.page.mouse.click(x, y);
      const isAsked = this.isPhone && await this.page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        return document.querySelector(".board-confirm")?.hidden === false;
      });
      if (isAsked) await this.page.touchscreen.tap(x, y);
      await this.answered();
    }
  }

  /** "black", "white" or "empty", as the canvas's own pixels show it. */
  async stoneAt(name) {
    const { x, y, size } = await this.spotOf(name);
    return await this.page.evaluate(([x, y]) => {
      const canvas = document.querySelector("[data-board] canvas");
      const { left, top } = canvas.getBoundingClientRect();
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy.drawImage(canvas, -Math.round((x - left) * devicePixelRatio), -Math.round((y - top) * devicePixelRatio));
      const [red, green] = copy.getImageData(0, 0, 1, 1).data;
      return green < 62 ? "black" : red > 205 ? "white" : "empty";
    }, [x - 0.22 * size, y + 0.22 * size]);
  }

  /** Fails if the page is wider than its window. With FIVES_PICTURES, also saves a picture of it in each theme. */
  async picture(name) {
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    for (const colorScheme of PICTURES ? ["dark", "light"] : []) {
      await this.page.emulateMedia({ colorScheme });
      await this.page.waitForTimeout(250);
      await this.page.screenshot({ path: join(PICTURES, `${name}-${this.size}-${colorScheme}.png`) });
    }
    assert(width <= this.page.viewportSize().width, `${name} is ${width} pixels wide on a ${this.size}`);
  }
}

/** Nothing moves unless a test asks for it: a stone that is still fading in would be read as an empty point. */
export async function newContext(size = "desktop", options = {}) {
  browser ??= launchBrowser();
  const deviceScaleFactor = PICTURES && size === "phone" ? 2 : 1;
  return await (await browser).newContext({ ...SIZES[size], deviceScaleFactor, reducedMotion: "reduce", ...options });
}

/**
 * Opens an address in a browser with cookies of its own, for the length of a visit. An error on its console fails the
 * test. The other options are those of Playwright's `newContext`.
 */
export async function inBrowser(address, visit, { size = "desktop", ...options } = {}) {
  const context = await newContext(size, options);
  try {
    const tab = new BrowserTab(await context.newPage(), size);
    await tab.go(address);
    await visit(tab);
    assert.deepEqual(tab.errors, []);
  } finally {
    await context.close();
  }
}

/** The same visit on a phone, and for the pictures on a desktop too. */
export async function onPhone(address, visit, options) {
  for (const size of sizesFor("phone")) await inBrowser(address, visit, { ...options, size });
}
