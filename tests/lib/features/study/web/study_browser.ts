import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readRecord } from "../../../../../lib/records/read.ts";
import { IN_BROWSER, inBrowser, SIZES } from "../../../../support/browser.ts";
import { rif, rifGame } from "../../../../support/collection.ts";
import { onServer } from "../../../../support/web.ts";

const DATABASE = rif(rifGame("h8 i9 j10 g7"), rifGame("h8 i9 i7", { result: 0 }), rifGame("h8 h9 i9", { result: 0.5 }));
const RECORD =
  "(;GM[4]SZ[15]RU[renju];B[hh](;W[ig]C[The usual reply.];B[ii](;W[gg];B[jj])(;W[jh]))(;W[hg];B[ig];W[gi]))";

async function drop(tab, name, text) {
  await tab.page.evaluate(([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, text]);
}

async function files(tab) {
  await tab.go("/open");
  await tab.picture("open");
  await tab.page.setInputFiles("[type=file]", { name: "cup.rif", mimeType: "text/xml", buffer: Buffer.from(DATABASE) });
  await tab.see("3 games");
  await tab.picture("file-games");
  await tab.press("Add all");
  await tab.see("Imported 3 games.");
  await tab.picture("my-games");
  await tab.fill({ search: "öst h8 h9" });
  await tab.see("Played next: i9 (1)");
  await tab.press("Ann Öst");
  await tab.see("After 2.h9");
  await tab.page.goBack();
  await tab.see("Played next");
  assert.equal(await tab.page.inputValue("[name=search]"), "öst h8 h9");
}

async function study(tab) {
  await tab.go("/study");
  await drop(tab, "lines.sgf", RECORD);
  await tab.see("lines.sgf");
  await tab.press(/^2\. ?i9/);
  await tab.see("The usual reply.");
  await tab.see(/depth \d/);
  await tab.press("Explorer");
  await tab.see("2 games here");
  await tab.picture("study");
  await tab.keys("e", "o");
  await tab.play("g9");
  await tab.press("Comment");
  await tab.fill({ text: "<b>Mine</b>" });
  await tab.picture("study-comment");
  await tab.press("OK");
  await tab.press("More");
  await tab.picture("study-more");
  await tab.press("Download");
  await tab.picture("study-download");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("SGF")]);
  const { root } = readRecord(Deno.readFileSync(await download.path())).tree;
  assert.deepEqual([download.suggestedFilename(), root.children[0].children[0].children[1].comment], [
    "lines.sgf",
    "<b>Mine</b>",
  ]);
  await tab.keys("s");
  await tab.play("a1");
  await tab.picture("study-editor");
  await tab.press("Study this position");
  await tab.reload();
  await tab.see("Chapter 2 of 2");
  assert.deepEqual([await tab.stoneAt("g9"), await tab.stoneAt("a1")], ["black", "white"]);
  await tab.picture("study-chapter");
  await tab.go("/study");
  await tab.see("lines.sgf");
  await tab.picture("studies");
}

for (const size of Object.keys(SIZES)) {
  Deno.test(
    `Y-8 K-9 files, My games and the analysis board on a ${size}`,
    IN_BROWSER,
    () =>
      onServer(({ address }) =>
        inBrowser(address, async (tab) => {
          await files(tab);
          await study(tab);
        }, { size }), { workers: true }),
  );
}
