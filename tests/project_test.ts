import assert from "node:assert/strict";
import config from "../deno.json" with { type: "json" };

Deno.test("A-1 the library's names are the promised ones", async (context) => {
  const names = {};
  for (const [entry, path] of Object.entries(config.exports)) {
    if (!entry.includes("internal")) names[entry] = Object.keys(await import(`../${path}`));
  }
  await context.assertSnapshot(names);
});

Deno.test("A-2 every entry of TESTING.md links to a test of its own, and every test an entry", () => {
  const root = new URL("../", import.meta.url);
  const filesIn = (folder) =>
    [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
      isDirectory ? filesIn(new URL(`${name}/`, folder)) : [new URL(name, folder)]
    );
  const source = filesIn(new URL("tests/", root)).map((file) => Deno.readTextFileSync(file)).join("");
  const cited = new Set([...source.matchAll(/Deno\.test\(\s*"([A-Z]-\d+) /g)].map((match) => match[1]));
  const links = [...Deno.readTextFileSync(new URL("TESTING.md", root)).matchAll(/\*\*\[([A-Z]-\d+)\]\((.*?)\)/g)];
  for (const [, id, path] of links) assert(Deno.readTextFileSync(new URL(path, root)).includes(`"${id} `), id);
  const entries = links.map(([, id]) => id);
  assert.deepEqual(entries.sort(), [...cited].sort());
});
