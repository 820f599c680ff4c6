import assert from "node:assert/strict";
import { denoHost } from "../../../../lib/host/deno/host.ts";

Deno.test("C-5 the real host needs no permission, and its seeds vary and are short", { permissions: "none" }, () => {
  const seeds = Array.from({ length: 50 }, denoHost().randomSeed);
  assert(seeds.every((seed) => /^\d{1,9}$/.test(String(seed))));
  assert(new Set(seeds).size > 40);
});

Deno.test("C-5 the real host reads lines, and keeps results apart from notes", async () => {
  const script = `import { denoHost } from "${import.meta.resolve("../../../../lib/host/deno/host.ts")}";
    const host = denoHost();
    for await (const line of host.lines()) host.out(\`<\${line}>\`);
    host.err(\`interactive: \${host.isInteractive}\`);`;
  const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" };
  const child = new Deno.Command(Deno.execPath(), { args: ["eval", "--quiet", script], ...pipes }).spawn();
  await new Blob(["one\r\ntwo"]).stream().pipeTo(child.stdin);
  const { stdout, stderr } = await child.output();
  assert.deepEqual([stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)), [
    "<one><two>",
    "interactive: false",
  ]);
});
