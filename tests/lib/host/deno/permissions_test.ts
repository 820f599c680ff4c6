import assert from "node:assert/strict";
import { isAllowed, variable } from "../../../../lib/host/deno/permissions.ts";

Deno.test("C-5 a variable that may not be read counts as unset", { permissions: { env: ["PATH"] } }, () => {
  assert.equal(variable("PATH"), Deno.env.get("PATH"));
  assert.equal(variable("HOME"), undefined);
  assert.deepEqual(["PATH", "HOME"].map((variable) => isAllowed({ name: "env", variable })), [true, false]);
});
