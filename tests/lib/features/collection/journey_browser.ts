import { Buffer } from "node:buffer";
import { IN_BROWSER, inBrowser, sizesFor } from "../../../support/browser.ts";
import { TOURNAMENT } from "../../../support/tournament.ts";
import { onServer } from "../../../support/web.ts";

async function journey(tab) {
  await tab.press("My games");
  await tab.press("Import");
  await tab.page.locator("[type=file]").first()
    .setInputFiles({ name: "cup.sgf", mimeType: "text/plain", buffer: Buffer.from(TOURNAMENT) });
  await tab.see("Imported 3 games");
  await tab.picture("imported");
  await tab.fill({ search: "ots" });
  await tab.press("Correct all");
  await tab.fill({ player: "Ann Ost" });
  await tab.picture("correct");
  await tab.press(/^Correct/);
  await tab.see("Corrected 2 games");
  await tab.press("Review all");
  await tab.see("Reviewed 2 games");
  await tab.press("Report");
  await tab.see("2 games: 1 won, 0 drawn, 1 lost");
  await tab.press("Missed wins");
  await tab.press("Ann Ost - Bo Li");
  await tab.see("7. Black a15. Missed win");
  await tab.page.goBack();
  await tab.see("1 position");
  await tab.press("More for");
  await tab.press("Solve");
  await tab.see("to play and win");
  await tab.play("k8");
  await tab.see("k8 wins");
  await tab.picture("drill");
  await tab.play(await tab.stoneAt("g8") === "empty" ? "g8" : "l8");
  await tab.see("Solved");
  await tab.go("/games");
  await tab.press("Show");
  await tab.press("Import of cup.sgf");
  await tab.press("Delete all");
  await tab.press("Yes");
  await tab.see(/0 games.*Moved 3 games/);
  await tab.press("Bring back");
  await tab.see(/3 games.*Ann Ost/);
}

Deno.test(
  "K-11 in a browser: import, correct, review, follow the report to a puzzle, delete and bring back",
  IN_BROWSER,
  async () => {
    for (const size of sizesFor("phone")) await onServer(({ address }) => inBrowser(address, journey, { size }));
  },
);
