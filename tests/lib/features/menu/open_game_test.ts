import { memoryFolder } from "../../../../bench/fake_host.ts";
import { fives, onScreen } from "../../../support/program.ts";

Deno.test("T-6 a stored game of either kind opens on its own screen", async () => {
  for (
    const [command, input, sign] of [["gomoku --white human", ["c3"], /played c3/], ["anitroc", ["1"], /2 rolls left/]]
  ) {
    const folder = memoryFolder();
    await fives(command, { folder, input });
    await onScreen("", (display) => display.press("\r", sign), { folder });
  }
});
