import assert from "node:assert/strict";
import built from "../../../../../ai/gomoku/evaluation/network/kernel.json" with { type: "json" };
import { buildKernel } from "../../../../../bench/train/build_kernel.ts";

Deno.test("E-13 the shipped kernel is what its source builds", async () => {
  assert(await buildKernel() === built.wasm, "Run: deno task kernel");
});
