/**
 * Builds the network's kernel from its source. It is shipped as text inside JSON, which is the one form that loads with
 * no permission from a checkout, a URL and a package alike.
 *
 *     deno task kernel
 */
import { Buffer } from "node:buffer";
import asc from "npm:assemblyscript@0.28.20/asc";

const FOLDER = new URL("../../ai/gomoku/evaluation/network/", import.meta.url);

/** In base 64. */
export async function buildKernel(): Promise<string> {
  const source = Deno.readTextFileSync(new URL("kernel.as", FOLDER));
  const options = { optimizeLevel: 3, runtime: "stub", enable: ["simd"], noAssert: true };
  const { error, stderr, binary } = await asc.compileString(source, options);
  if (error || !binary) throw new Error(`The kernel does not build:\n${stderr}`);
  return Buffer.from(binary).toString("base64");
}

if (import.meta.main) {
  Deno.writeTextFileSync(new URL("kernel.json", FOLDER), `${JSON.stringify({ wasm: await buildKernel() })}\n`);
}
