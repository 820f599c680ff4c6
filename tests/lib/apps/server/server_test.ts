import assert from "node:assert/strict";
import { request } from "node:http";
import { connect } from "node:net";
import { h } from "npm:preact@10.29.6";
import { Failure } from "../../../../lib/failure.ts";
import { startServer } from "../../../../lib/apps/server/server.ts";
import { inTemporaryFolder } from "../../../support/temporary_folder.ts";
import { keyIn, onServer } from "../../../support/web.ts";

/** `fetch` would not send some of these headers. */
function ask(address, headers = {}, method = "GET", body = undefined) {
  return new Promise((resolve, reject) =>
    request(address, { method, headers, agent: false }, (response) => {
      let text = "";
      response.on("data", (chunk) => text += chunk);
      response.on("end", () => resolve({ status: response.statusCode, headers: response.headers, text }));
    }).on("error", reject).end(body)
  );
}

const statusOf = async (...question) => (await ask(...question)).status;

/** A screen that keeps what it is sent. */
function notebook() {
  const taken = [];
  const route = (tab) => ({
    view: () => ({ title: "Notes", regions: { main: h("p", {}, `Notes: ${taken.join()}`) } }),
    upload: ({ name, bytes }) => taken.push(`${name} ${bytes.length}`),
    commands: {
      offer: ({ value }) => tab.download({ name: value, bytes: new Uint8Array([65]) }),
      refuse: () => Promise.reject(new Failure("usage", "Not now.")),
    },
  });
  return { taken, routes: { "/": route } };
}

Deno.test("N-1 a foreign Host or Origin is refused, and so is a visit that another site sends", () =>
  onServer(async ({ origin, open }) => {
    const { port } = new URL(origin);
    for (const host of [`localhost:${port}`, `127.0.0.1:${port}`, `[::1]:${port}`]) {
      assert.equal(await statusOf(origin, { host }), 200, host);
    }
    for (const host of ["other.test", `127.0.0.1.other.test:${port}`, `localhost@other.test`, "192.0.2.1"]) {
      assert.equal(await statusOf(origin, { host }), 403, host);
      await assert.rejects(open("/", { host, origin: `http://${host}` }), /403/, host);
    }
    const tab = await open("/");
    for (const other of ["http://other.test", "null", "http://127.0.0.1:1", ""]) {
      await assert.rejects(open("/", { origin: other }), /403/, other);
      assert.equal(await statusOf(origin + tab.frame.uploadAddress, { origin: other }, "POST", "x"), 403, other);
    }
    for (const [site, status] of [["cross-site", 403], ["same-site", 403], ["same-origin", 200], ["none", 200]]) {
      const { status: given, text } = await ask(`${origin}/dice/solo`, { "sec-fetch-site": site });
      assert.equal(given, status, site);
      if (status === 403) assert.doesNotMatch(text, /<script/);
    }
  }, notebook()));

Deno.test("N-1 every answer has a strict policy, and only the page's own files are served", () =>
  onServer(async ({ origin }) => {
    for (const path of ["/", "/page/base.css", "/page/none.css", "/join/x"]) {
      const policy = (await ask(origin + path)).headers["content-security-policy"];
      assert.match(policy, /default-src 'none'.*frame-ancestors 'none'/);
      assert.doesNotMatch(policy, /unsafe|\*/);
    }
    for (const path of ["/page/..%2Fserver.ts", "/page/server.ts", "/page/"]) {
      assert.equal(await statusOf(origin + path), 404, path);
    }
    assert.equal(await statusOf(origin, {}, "PUT"), 405);
  }));

Deno.test(
  "N-2 on loopback too the owner's screens need the key, which is no cookie, and lasts until it is changed",
  inTemporaryFolder(async (home) => {
    let first;
    await onServer(async ({ address, origin, open, key }) => {
      first = key;
      const { headers, text } = await ask(address);
      assert.deepEqual([headers["set-cookie"], text.includes(key)], [undefined, false]);
      assert.equal((await open("/")).frames[0].key, key);
      for (const given of [{}, { key: `${key}x` }, { key: key.slice(1) }, { cookie: `key=${key}` }]) {
        const stranger = await open("/", given);
        assert.match(stranger.text, /This page is the owner's/);
        assert(!JSON.stringify(stranger.frames).includes(key));
      }
      assert.equal(await statusOf(`${origin}/upload?tab=x`, { origin }, "POST", "x"), 403);
      assert.equal(await statusOf(address, { "sec-fetch-site": "cross-site" }), 200);
      assert.equal(await statusOf(`${origin}/?key=wrong`, { "sec-fetch-site": "cross-site" }), 403);
    }, { home, ...notebook() });
    await onServer(({ key }) => assert.equal(key, first), { home, isOnline: true });
    await onServer(async ({ open }) => assert.match((await open("/", { key: first })).text, /the owner's/), {
      home,
      hasNewKey: true,
    });
  }),
);

Deno.test("N-2 the address that starts the browser holds a ticket, which gives the key once", () =>
  onServer(async ({ server, open, key }) => {
    const ticket = keyIn(server.ticketAddress());
    assert.notEqual(ticket, key);
    assert.equal((await open("/", { key: ticket })).frames[0].key, key);
    assert.match((await open("/", { key: ticket })).text, /This page is the owner's/);
  }));

Deno.test("N-2 behind a proxy, the server is online and answers to the proxy's name", () =>
  onServer(async ({ services }) => {
    const publicOrigin = "https://fives.test";
    const server = await startServer(services, { hostname: "127.0.0.1", port: 0, publicOrigin, onFault: assert.fail });
    try {
      const local = server.address.replace(publicOrigin, `http://127.0.0.1:${server.port}`);
      assert.match(server.address, /^https:\/\/fives\.test\/\?key=[\w-]{22}$/);
      assert.equal(await statusOf(local, { host: "fives.test" }), 200);
      assert.equal(await statusOf(local, { host: "other.test" }), 403);
    } finally {
      await server.close();
    }
  }));

Deno.test("N-3 an oversized body or message is refused unread, and what is no message ends only its own tab", () => {
  const { taken, routes } = notebook();
  return onServer(async ({ origin, open }) => {
    const tab = await open("/");
    const address = origin + tab.frame.uploadAddress;
    assert.equal(await tab.upload(origin, "a.sgf", "x".repeat(1000)), 204);
    // No byte of this body is ever sent.
    assert.equal(await statusOf(address, { origin, "content-length": 2 ** 31 }, "POST"), 413);
    assert.equal(await statusOf(address, { origin, "transfer-encoding": "chunked" }, "POST", "x".repeat(1001)), 413);
    await tab.until(() => /the limit/.test(tab.frame.warning));
    const long = JSON.stringify({ type: "open", address: `/${"x".repeat(2000)}` });
    for (const text of [long, "{", "null", '{"type":"open","address":7}', '{"type":"window","window":{"row":0.5}}']) {
      const other = await open("/");
      other.socket.send(text);
      await other.until(() => other.isClosed);
    }
    for (const name of ["constructor", "__proto__", "point"]) await tab.command(name);
    assert.equal(
      (await tab.command("refuse").then(() => tab.until(() => tab.frame.warning))).frame.warning,
      "Not now.",
    );
    assert.deepEqual(taken, ["a.sgf 1000"]);
  }, { routes, limits: { uploadBytes: 1000, ownerMessageBytes: 2000 } });
});

Deno.test("N-3 past the limits on guests and connections the refusal is at once, and an idle stranger is dropped", async () => {
  await onServer(async ({ open }) => {
    const stranger = await open("/", {});
    await assert.rejects(open("/", {}), /503/);
    assert.match((await open("/")).text, /Notes/);
    for (let count = 0; count < 20; count++) stranger.send({ type: "open", address: "/" });
    await stranger.until(() => stranger.isClosed);
  }, { isOnline: true, limits: { guestTabs: 1, guestMessagesPerSecond: 10 }, ...notebook() });
  await onServer(async ({ open }) => {
    await Promise.all([open("/"), open("/")]);
    await assert.rejects(open("/"));
  }, { limits: { connections: 2 }, ...notebook() });
  await onServer(async ({ open, server }) => {
    const silent = connect(server.port, "127.0.0.1").on("error", () => {}).resume();
    const isDropped = new Promise((resolve) => silent.on("close", resolve));
    const stranger = await open("/", {});
    await stranger.until(() => stranger.isClosed);
    await isDropped;
  }, { isOnline: true, limits: { patienceMs: 400 } });
});

Deno.test("N-1 a download's name stays inside its header, and the file is given once", () =>
  onServer(async ({ origin, open }) => {
    const tab = await (await open("/")).command("offer", { value: `it's "é"\r\nx: y.sgf` });
    const address = origin + tab.frames.findLast(({ download }) => download).download.address;
    const { headers, text } = await ask(address);
    assert.equal(
      headers["content-disposition"],
      "attachment; filename*=UTF-8''it%27s%20%22%C3%A9%22%0D%0Ax%3A%20y.sgf",
    );
    assert.deepEqual([text, await statusOf(address)], ["A", 404]);
  }, notebook()));
