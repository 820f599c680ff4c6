import assert from "node:assert/strict";
import { causeOf } from "../../../../lib/host/deno/system_errors.ts";

const withCode = (code) => Object.assign(new Error("Kein Platz (os error 0)"), { code });

Deno.test("C-5 a system error is worded from its code, whatever its message says", () => {
  assert.equal(causeOf(withCode("ENOSPC")), "the disk is full");
  assert.equal(causeOf(withCode("EACCES")), "permission denied");
});

Deno.test("C-5 an error with no known code keeps its whole message", () => {
  assert.equal(causeOf(withCode(undefined)), "Kein Platz (os error 0)");
  assert.equal(causeOf(withCode("EOTHER")), "Kein Platz (os error 0)");
});
