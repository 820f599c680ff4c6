import assert from "node:assert/strict";
import axe from "npm:axe-core@4.14.1";
import { IN_BROWSER, inBrowser, sizesFor } from "../../../../support/browser.ts";
import { after } from "../../../../support/games.ts";
import { BLUNDERS, dice, gomoku, played, playedOut, underRule } from "../../../../support/play.ts";
import { fives } from "../../../../support/program.ts";
import { TOURNAMENT } from "../../../../support/tournament.ts";
import { onServer } from "../../../../support/web.ts";
import { storedAt } from "../../../../support/web_games.ts";

/** Each screen by its name: its address, or a way to make one anew, and the button of a dialog to open on it. */
async function screensOf(services) {
  const options = { folder: services.store.ledger.folder, files: { "cup.sgf": TOURNAMENT } };
  for (const command of ["games import cup.sgf", "games review --nodes 300", "book import cup.sgf", "puzzle cup.sgf"]) {
    await fives(`gomoku ${command}`, options);
  }
  await fives("gomoku study --rules renju", { ...options, input: ["h8 i9 j10", "comment A note"] });
  const game = (state) => () => storedAt(services, state);
  const diceGame = (state) => () => `/game/${services.store.begin({ kind: "anitroc", state }).id}`;
  const study = "/position?board=15x15&rules=renju&moves=h8i9j10";
  return {
    "home": ["/"],
    "new-game": ["/gomoku"],
    "game": [game(gomoku("human human", after("j10 j11")))],
    "game-large": [game(gomoku("human human", after("sg501", { rows: 1000, columns: 1000 })))],
    "game-swap": [game(underRule("swap2", "h8, i9, j10"))],
    "game-declare": [game(underRule("soosyrv", "h8, i9, j10, stay, i7"))],
    "game-over": [game(played(gomoku("human human"), BLUNDERS))],
    "review": ["/games/1/review"],
    "dice-form": ["/dice"],
    "dice": [diceGame(await dice(["human"], { rounds: 2 }))],
    "dice-duel": [diceGame(await dice(["human", "greedy"]))],
    "dice-over": [diceGame(playedOut(await dice(["human"], { rounds: 2 })))],
    "dice-watch": ["/dice/watch?seed=7&paused=1"],
    "tutorial": ["/tutorial?rules=house&lesson=2"],
    "puzzle": ["/puzzles/1"],
    "problems": ["/problems"],
    "scores": ["/scores"],
    "friend": ["/friend"],
    "friend-form": ["/friend/gomoku"],
    "open": ["/open"],
    "study": [study],
    "study-more": [study, "More"],
    "study-editor": [study, "More", "Set up"],
    "report": ["/report?search=ann"],
    "report-positions": ["/report/positions?search=ann&figure=missed-win"],
    "report-dice": ["/report/dice"],
    "book": ["/book"],
    "backup": ["/backup"],
    "studies": ["/study"],
    "games": ["/games?search=bo"],
    "games-row": ["/games?search=bo", "More for"],
    "games-import": ["/games?search=bo", "Import"],
    "not-found": ["/nowhere"],
  };
}

function onEveryScreen(size, visit) {
  const advisor = (game, request) => quickAdvice(game, { ...request, limits: { nodes: 50 } });
  let quickAdvice;
  return onServer(async ({ address, services }) => {
    quickAdvice = services.bots.gomoku({ workers: false }).advise;
    const screens = await screensOf(services);
    await inBrowser(address, async (tab) => {
      for (const [name, [place, ...buttons]] of Object.entries(screens)) {
        await visit(tab, name, async () => {
          await tab.page.evaluate((address) => {
            history.pushState(null, "", address);
            dispatchEvent(new PopStateEvent("popstate"));
          }, typeof place === "string" ? place : place());
          await tab.answered();
          for (const name of buttons) {
            await tab.page.getByRole("button", { name }).first().dispatchEvent("click");
            await tab.answered();
          }
        });
      }
    }, { size, bypassCSP: true, permissions: ["clipboard-write"] });
  }, { isOnline: true, services: { advisor } });
}

Deno.test("X-8 axe finds no serious fault on any screen, in either theme", IN_BROWSER, async () => {
  const faults = [];
  for (const size of sizesFor("phone")) {
    await onEveryScreen(size, async (tab, name, open) => {
      await open();
      await tab.picture(`every-${name}`);
      if (!await tab.page.evaluate(() => globalThis.axe)) await tab.page.evaluate(axe.source);
      for (const colorScheme of ["light", "dark"]) {
        await tab.page.emulateMedia({ colorScheme });
        const { violations } = await tab.page.evaluate(
          (runOnly) => globalThis.axe.run({ runOnly, resultTypes: ["violations"] }),
          colorScheme === "dark" ? ["color-contrast"] : undefined,
        );
        for (
          const { id, nodes: [{ html, failureSummary }] } of violations.filter(({ impact }) =>
            /serious|critical/.test(impact)
          )
        ) {
          faults.push(`${name}, ${colorScheme}, ${id}: ${html.slice(0, 100)} ${failureSummary}`);
        }
      }
    });
  }
  assert.deepEqual(faults, []);
});

/** Runs in the page: scrolls to a button, and gives where it is. Of a row of like buttons, only the first two count. */
function spotOfButton(index) {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const all = [...scope.querySelectorAll("button:enabled, a[href]")]
    .filter((control) => control.checkVisibility() && !control.closest(".unseen"));
  const button = [...Map.groupBy(all, (each) => each.dataset.command ?? each).values()]
    .flatMap((some) => some.slice(0, 2))[index];
  button?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button?.getBoundingClientRect() ?? {};
  return button &&
    {
      x: x + width / 2,
      y: y + height / 2,
      label: button.ariaLabel ?? button.innerText,
      repeats: "repeats" in button.dataset,
    };
}

/** All the screens take over a minute, so without FIVES_EVERY_BUTTON only those whose buttons change places are tried. */
const CLICKED = Deno.env.has("FIVES_EVERY_BUTTON") ? /./ : /^(game-swap|dice|puzzle|games-row)$/;

Deno.test("X-8 a double click on any button of any screen does one thing", IN_BROWSER, async () => {
  const doubled = [];
  let count = 0;
  await onEveryScreen("desktop", async (tab, name, open) => {
    const { page, page: { mouse } } = tab;
    if (!CLICKED.test(name)) return;
    await page.evaluate(() => {
      if (globalThis.sent !== undefined) return;
      const { send } = WebSocket.prototype;
      globalThis.sent = 0;
      WebSocket.prototype.send = function (text) {
        globalThis.sent += /"type":"(command|open)"/.test(text);
        send.call(this, text);
      };
    });
    const sent = () => page.evaluate(() => globalThis.sent);
    for (let index = 0, spot; await open(), spot = await page.evaluate(spotOfButton, index); index++, count++) {
      await tab.endDoubleClick();
      await mouse.click(spot.x, spot.y);
      // The second half lands on whatever the first has brought up.
      await tab.answered();
      const before = await sent();
      await mouse.down({ clickCount: 2 });
      await mouse.up({ clickCount: 2 });
      if (await sent() > before && !spot.repeats) doubled.push(`${name}: ${spot.label}`);
    }
  });
  assert.deepEqual([doubled, count > 30], [[], true]);
});
