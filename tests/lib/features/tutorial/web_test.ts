import assert from "node:assert/strict";
import { isNewPlayer } from "../../../../lib/features/game_store.ts";
import { onServer } from "../../../support/web.ts";

Deno.test("I-2 the tutorial is played through by its hints, and each step has an address", () =>
  onServer(async ({ open, services }) => {
    const tab = await open("/tutorial");
    const other = await open("/");
    const assertReloads = async () => {
      await other.go(tab.frame.address);
      for (const part of ["address", "board", "regions"]) assert.deepEqual(other.frame[part], tab.frame[part]);
    };
    await tab.click(0, 0);
    await tab.see(/a1 is not what is asked/);
    await assertReloads();
    await tab.command("rules", { fields: { rules: "nonsense" } });
    await tab.command("rules", { fields: { rules: "renju" } });
    for (let lesson = 1; tab.frame.address !== "/"; lesson++) {
      assert.equal(tab.frame.address, `/tutorial?rules=renju&lesson=${lesson}`);
      while (tab.frame.board.isPlayable) {
        await tab.command("hint");
        await assertReloads();
        await tab.command("point", { point: tab.frame.board.focus });
        await assertReloads();
      }
      assert.doesNotMatch(tab.text, /Press Enter/);
      await tab.command("onward");
    }
    assert(!isNewPlayer(services.store));
    await (await tab.go("/tutorial?rules=freestyle&lesson=99")).see(/Lesson 10 of 10/);
    await (await tab.go("/tutorial?rules=x&lesson=x&moves=x&hints=x")).see(/Lesson 1 of 13/);
    await (await tab.go("/tutorial?moves=zz99")).see(/Lesson 1 of 13/);
  }));
