import assert from "node:assert/strict";
import { h } from "npm:preact@10.29.6";
import { formatPoint, parsePoint } from "../../../../../lib/gomoku/coordinates.ts";
import { createGame } from "../../../../../lib/gomoku/game.ts";
import { Button } from "../../../../../lib/ui/web/components/controls.tsx";
import { Confirm } from "../../../../../lib/ui/web/components/dialogs.tsx";
import { BoardLayout } from "../../../../../lib/ui/web/components/layout.tsx";
import { IN_BROWSER, inBrowser, sizesFor } from "../../../../support/browser.ts";
import { after, points, setUp } from "../../../../support/games.ts";
import { onServer } from "../../../../support/web.ts";

/** Shows a board that never changes, and notes each point that is played on it. */
function withBoard(picture, visit, options) {
  const played = [];
  const main = h(BoardLayout, { controls: h(Button, { command: "step", keys: "ArrowLeft" }, "Step") });
  const screen = {
    view: () => ({ title: "Board", regions: { main }, board: { isPlayable: true, ...picture } }),
    commands: { point: ({ point }) => played.push(formatPoint(point)), step: () => played.push("step") },
  };
  return onServer(({ address }) => inBrowser(address, (tab) => visit(tab, played), options), {
    routes: { "/": () => screen },
  });
}

const announced = (tab) => tab.page.locator("#announcer").textContent();

Deno.test("X-2 the keyboard alone finds, describes and plays a point, and every mark is drawn", IN_BROWSER, () => {
  const kinds = "note best candidate losing holding delaying unsettled explored black white next-black next-white";
  const texts = "A 62% 55% L3 ok ~ ? 120 1 2 ++ +".split(" ");
  const picture = {
    game: setUp("f8 g8 h9 h10 c3", "k8 k9 d3 e3 f3", { rules: "renju" }),
    alarm: points("k9"),
    hint: parsePoint("m8"),
    offers: points("m6"),
    numbered: points("f8 k8"),
    threats: [{ ...parsePoint("c6"), whose: "own" }, { ...parsePoint("e6"), whose: "opponent", isUrgent: true }],
    signs: [
      ...kinds.split(" ").map((kind, column) => ({ row: 12, column, kind, text: texts[column] })),
      ...["triangle", "circle", "square", "cross"].map((shape, at) => ({
        row: 2,
        column: 2 * at,
        kind: "note",
        shape,
      })),
      { ...parsePoint("f3"), kind: "losing", text: "??" },
    ],
  };
  return withBoard(picture, async (tab, played) => {
    assert.deepEqual([await tab.stoneAt("g8"), await tab.stoneAt("d3"), await tab.stoneAt("o1")], [
      "black",
      "white",
      "empty",
    ]);
    await tab.keys("ArrowLeft", "ArrowUp");
    assert.equal(await announced(tab), "m8, empty, the hint");
    await tab.keys("ArrowLeft", "ArrowLeft");
    assert.equal(await announced(tab), "k8, White, 2");
    await tab.keys("Shift+ArrowUp", "Enter", "/", "z", "9", "Enter");
    await tab.see("Type a point from a1 to o15.");
    await tab.keys("Escape", "/", "H", "8", "Enter");
    assert.equal(await announced(tab), "h8, empty, forbidden");
    await tab.keys("ArrowDown", "Space");
    await tab.picture("marks");
    await tab.keys("Escape", "ArrowLeft");
    assert.deepEqual(played, ["step", "k15", "h7", "step"]);
  });
});

Deno.test(
  "X-2 a finger plays only what it confirms, and never by a swipe or a pinch",
  IN_BROWSER,
  () =>
    withBoard({ game: createGame({}), zone: { side: 7, isInside: true } }, async (tab, played) => {
      const tap = async (name) => {
        const { x, y } = await tab.spotOf(name);
        await tab.page.touchscreen.tap(x, y);
      };
      for (const name of ["j10", "j11", "j10", "k10"]) await tap(name);
      await tab.see("Play k10");
      await tab.picture("confirm");
      assert.deepEqual(played, []);
      await tab.press("Play k10");
      await tab.play("h8");

      const { x, y, size } = await tab.spotOf("j10");
      const session = await tab.page.context().newCDPSession(tab.page);
      const touch = (type, ...offsets) =>
        session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: offsets.map((off, id) => ({ id, x: x + off, y })),
        });
      await tap("j10");
      for (const step of [["touchStart", 0], ["touchMove", 40], ["touchMove", 0], ["touchEnd"]]) await touch(...step);
      for (const step of [["touchStart", -30, 30], ["touchMove", -60, 60], ["touchEnd"]]) await touch(...step);
      assert(Math.abs((await tab.spotOf("j10")).size / size - 2) < 0.1);
      assert.deepEqual(played, ["k10", "h8"]);
    }, { size: "phone" }),
);

Deno.test("X-2 a huge, crowded board is dragged and zoomed, and a far part of it is fetched", IN_BROWSER, () => {
  const black = Array.from({ length: 2500 }, (_, at) => ({ row: 20 * Math.floor(at / 50), column: 20 * (at % 50) }));
  return withBoard({
    game: setUp(black.map(formatPoint).join(" "), "", { rows: 1000, columns: 1000, rules: "freestyle" }),
  }, async (tab, played) => {
    const { mouse } = tab.page;
    const start = await tab.spotOf("sg501");
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(start.x - 100, start.y + 60, { steps: 2 });
    await mouse.up();
    assert.deepEqual(await tab.spotOf("sg501"), { ...start, x: start.x - 100, y: start.y + 60 });
    await tab.play("sh502");
    await tab.picture("huge");
    await tab.keys("/", "u", "2", "1", "Enter");
    await tab.until(() => document.querySelector("#announcer").textContent === "u21, Black");
    await tab.keys("ArrowUp", "Enter");
    assert.equal(await tab.stoneAt("u21"), "black");
    await tab.keys(..."----");
    await tab.picture("far");
    await tab.play("z30");
    assert.equal((await tab.spotOf("z30")).size, start.size);
    assert.deepEqual(played, ["sh502", "u22"]);
  });
});

Deno.test("X-2 a stone that the player did not place fades in, and ends as a whole one", IN_BROWSER, () => {
  const picture = { game: after("h8") };
  return withBoard(picture, async (tab) => {
    const stopClockAt = (time) => tab.page.evaluate((time) => void (performance.now = () => time), time);
    await stopClockAt(0);
    picture.game = after("h8 i9");
    await tab.keys("ArrowLeft");
    const fading = await tab.stoneAt("i9");
    await stopClockAt(1000);
    assert.deepEqual([fading, await tab.stoneAt("i9")], ["empty", "white"]);
  }, { reducedMotion: "no-preference" });
});

Deno.test(
  "X-3 a stone is shown before the answer, and a lost connection is shown and mended",
  IN_BROWSER,
  () =>
    onServer(async ({ address }) => {
      for (const size of sizesFor("desktop")) {
        await inBrowser(address, async (tab) => {
          const line = { isCut: false };
          await tab.page.routeWebSocket(/socket/, (socket) => {
            const server = socket.connectToServer();
            socket.onMessage((message) => line.isCut || server.send(message));
            line.close = () => Promise.all([socket.close(), server.close()]);
          });
          await tab.go(`/gomoku?${new URLSearchParams({ side: "both (no bot)" })}`);
          await tab.press("Start");
          await tab.play("j10");
          assert.match(await announced(tab), /Black played j10/);
          await tab.keys("+");
          const { x, y, size } = await tab.spotOf("k11");
          line.isCut = true;
          await tab.page.mouse.click(x, y);
          assert.equal(await tab.stoneAt("k11"), "white");
          await line.close();
          await tab.see("connection to Fives is lost");
          assert.equal(await tab.stoneAt("k11"), "empty");
          await tab.picture("lost");
          line.isCut = false;
          await line.close();
          await tab.until(() => !document.body.matches(".offline"));
          assert.equal((await tab.spotOf("k11")).size, size);
          await tab.play("k11");
          await tab.see("White played k11");
        }, { size });
      }
    }),
);

Deno.test(
  "X-4 back, forward and reload keep the screen, and the theme is remembered",
  IN_BROWSER,
  () =>
    onServer(({ address }) =>
      inBrowser(address, async (tab) => {
        const paper = () => tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
        const light = await paper();
        await tab.press("Light or dark");
        await tab.press("New Gomoku game");
        await tab.fill({ rows: 11 });
        await tab.press("Fives");
        await tab.page.goBack();
        await tab.see("Win length");
        assert.equal(await tab.page.locator("[name=rows]").inputValue(), "11");
        await tab.page.goBack();
        await tab.see("Gomoku puzzles");
        await tab.page.goForward();
        await tab.reload();
        assert.match(tab.path, /^\/gomoku\?rows=11&/);
        assert.notEqual(await paper(), light);
      })
    ),
);

Deno.test("X-5 a new frame spares focus and typed text; dialogs, pastes and files reach the screen", IN_BROWSER, () => {
  const got = [];
  const state = { count: 0, isAsking: false };
  const open = (tab) => {
    state.redraw = () => (state.count++, tab.invalidate());
    const main = () => [
      ...Array.from({ length: state.count }, (_, index) => h("p", {}, `Line ${index + 1}`)),
      h("form", { "data-command": "send" }, h("input", { name: "text", value: "" })),
      h(Button, { command: "ask", keys: "a" }, "Ask"),
      h(Button, { command: "save", keys: "Enter" }, "Save"),
      h("button", { "data-copy": "h8 i9" }, "Copy"),
      state.isAsking && h(Confirm, { question: "Sure?", yes: "yes", no: "no" }),
    ];
    const answer = (word) => () => (state.isAsking = false, got.push(word));
    return {
      view: () => ({ title: "Form", regions: { main: main() } }),
      commands: {
        send: ({ fields }) => got.push(fields.text),
        ask: () => state.isAsking = true,
        yes: answer("yes"),
        no: answer("no"),
        paste: ({ value }) => got.push(value),
        save: () => tab.download({ name: "a b.sgf", bytes: new Uint8Array(3) }),
      },
      upload: ({ name, bytes }) => (got.push(`${name} ${bytes.length}`), state.redraw()),
    };
  };
  return onServer(({ address }) =>
    inBrowser(address, async (tab) => {
      const { page } = tab;
      await page.locator("input").pressSequentially("a<");
      state.redraw();
      await tab.see("Line 1");
      await tab.keys("b", "Enter", "Tab", "Enter", "Escape");
      assert.match(await page.evaluate(() => document.activeElement.textContent), /^Ask/);
      await tab.keys("a", "Enter", "a", "y");
      await tab.press("Copy");
      await tab.see("Copied.");
      await tab.keys("ControlOrMeta+v");
      const [download] = await Promise.all([page.waitForEvent("download"), tab.keys("Enter")]);
      assert.equal(download.suggestedFilename(), "a b.sgf");
      await page.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["12345"], "é&x.sgf"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      });
      await tab.see("Line 2");
      assert.deepEqual(got, ["a<b", "no", "no", "yes", "h8 i9", "é&x.sgf 5"]);
    }), { routes: { "/": open } });
});

Deno.test(
  "N-2 a browser keeps the key for its bookmarks, out of the address, and gives another port nothing",
  IN_BROWSER,
  () =>
    onServer(async ({ origin, server, key }) => {
      let seen = "";
      const other = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
        seen += JSON.stringify([request.url, ...request.headers]);
        return new Response("<p>Another program", { headers: { "content-type": "text/html" } });
      });
      await inBrowser(`${origin}/scores`, async (tab) => {
        await tab.see("This page is the owner's");
        await tab.go(server.ticketAddress());
        assert.equal(tab.path, "/");
        await tab.go(`/?key=${"x".repeat(22)}`);
        await tab.page.goto(`http://127.0.0.1:${other.addr.port}/`);
        seen += await tab.page.evaluate(() => JSON.stringify([localStorage, document.cookie, document.referrer]));
        await tab.go(`${origin}/scores`);
        await tab.see("Puzzles solved");
      }).finally(() => other.shutdown());
      assert.deepEqual([seen.includes("127.0.0.1"), seen.includes(key)], [true, false]);
    }),
);

Deno.test(
  "X-3 a connection that goes silent is noticed, and a comment that was being typed outlives it",
  IN_BROWSER,
  () =>
    onServer(({ address }) =>
      inBrowser(address, async (tab) => {
        const lines = [];
        await tab.page.routeWebSocket(/socket/, (socket) => {
          const [server, line] = [socket.connectToServer(), { isSilent: false }];
          server.onMessage((message) => line.isSilent || socket.send(message));
          lines.push(line);
        });
        await tab.page.clock.install();
        await tab.go("/position?board=15x15&rules=renju&moves=h8");
        await tab.keys("e", "c");
        await tab.page.keyboard.type("Half a thought");
        await tab.page.mouse.click(1, 1);
        lines[0].isSilent = true;
        await tab.page.clock.runFor(9000);
        assert.match(await tab.text(), /connection to Fives is lost/);
        await tab.page.clock.runFor(6000);
        await tab.until(() =>
          !document.body.matches(".offline") && document.querySelector("dialog [name=text]")?.value
        );
        await tab.press("OK");
        await tab.see("Half a thought");
      })
    ),
);
