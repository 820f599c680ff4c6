import assert from "node:assert/strict";
import { createServer } from "node:net";
import { linesOf } from "../../../../lib/host/deno/streams.ts";
import { alternate, invite, linksOf } from "../../../support/friends.ts";
import { assertBadUsage, fives, MAIN } from "../../../support/program.ts";
import { inTemporaryFolder } from "../../../support/temporary_folder.ts";
import { keyIn, WireTab } from "../../../support/web.ts";

const FILES = ["--allow-read", "--allow-write", "--allow-env"];

function command(flags, args, home) {
  const options = { env: { FIVES_HOME: home }, stdin: "null", stdout: "piped", stderr: "piped" };
  return new Deno.Command(Deno.execPath(), { args: ["run", ...flags, MAIN, "web", "--no-open", ...args], ...options });
}

async function occupyPort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { port: server.address().port, free: () => new Promise((resolve) => server.close(resolve)) };
}

/** Runs the real program for the length of a visit, and then kills it without warning. */
async function untilKilled(port, home, visit) {
  const args = ["--port", `${port}`, "--url", `http://127.0.0.1:${port}`];
  const child = command([...FILES, "--allow-net=127.0.0.1"], args, home).spawn();
  const lines = linesOf(child.stdout);
  try {
    await visit((await lines.next()).value);
  } finally {
    child.kill("SIGKILL");
    await Promise.all([child.status, Array.fromAsync(lines)]);
    assert.equal(await new Response(child.stderr).text(), "");
  }
}

Deno.test(
  "N-8 a server that is killed in mid-game loses no move that it showed, and the links still work",
  inTemporaryFolder(async (home) => {
    const { port, free } = await occupyPort();
    await free();
    let key, owner, guest, link, game;
    await untilKilled(port, home, async (address) => {
      key = keyIn(address);
      owner = await invite((path) => WireTab.open(new URL(path, address), { key }));
      [[link], game] = [await linksOf(owner), new URL(owner.frame.address, address)];
      guest = await WireTab.open(link);
      await alternate([owner, guest], [[0, 0], [1, 1], [2, 2], [3, 3], [4, 4]]);
      guest.send({ type: "command", name: "point", version: guest.frame.version, point: { row: 9, column: 9 } });
    });
    await Promise.all([owner.close(), guest.close()]);
    const shown = [...owner.stones, ...guest.stones];
    await untilKilled(port, home, async () => {
      for (const tab of [await WireTab.open(link), await WireTab.open(game, { key })]) {
        const kept = tab.stones.map(({ row, square }) => `${row} ${square}`);
        assert.deepEqual(shown.filter(({ row, square }) => !kept.includes(`${row} ${square}`)), []);
        await tab.close();
      }
    });
    assert(shown.length >= 10);
  }),
);

Deno.test(
  "N-8 web names the missing permission, a port that is in use, and a bad address",
  inTemporaryFolder(async (home) => {
    const { code, stderr } = await command(FILES, [], home).output();
    assert.equal(code, 1);
    assert.match(new TextDecoder().decode(stderr), /^fives: .*Add --allow-net, /);
    const { port, free } = await occupyPort();
    assert.match((await fives(`web --port ${port}`)).errors, /is in use. Choose another with --port/);
    await free();
    const bad = ["--host 127.0.0.1:80", "--host a/b", "--url fives.test", "--url https://fives.test/a", "--port 70000"];
    await assertBadUsage(bad.map((options) => `web ${options}`), /must be/);
  }),
);
