import assert from "node:assert/strict";
import { withStoppedClock } from "../../../support/stopped_clock.ts";
import { fakeHost } from "../../../../bench/fake_host.ts";
import { Progress } from "../../../../lib/ui/cli/progress.ts";

Deno.test(
  "C-5 quick work shows no progress, and on a terminal slow work's bar is wiped afterwards",
  withStoppedClock((wait) => {
    const host = Object.assign(fakeHost(), { showsProgress: true });
    const progress = new Progress(host);
    progress.show(0.1, "done");
    assert.equal(host.errors, "");
    wait(300);
    progress.show(0.5, "done");
    progress.clear();
    assert.match(host.errors, /^\r\[#{10}\.{10}\] 50% done\r {31}\r$/);
  }),
);
