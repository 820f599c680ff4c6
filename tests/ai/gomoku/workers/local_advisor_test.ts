import assert from "node:assert/strict";
import { play } from "../../../../lib/gomoku/game.ts";
import { advise } from "../../../support/engine.ts";
import { after } from "../../../support/games.ts";

const OPENING = after("j10 k11");

Deno.test("E-12 an abort stops a search in the caller's thread at once, with the best move so far", async () => {
  const stop = new AbortController();
  let nodesAtAbort = 0;
  const onProgress = ({ depth, nodes }) => {
    if (depth !== 4) return;
    nodesAtAbort = nodes;
    stop.abort();
  };
  const { best, nodes } = await advise(OPENING, { limits: { nodes: 200_000 }, signal: stop.signal, onProgress });
  assert(nodesAtAbort > 0 && nodes < nodesAtAbort + 200, `${nodesAtAbort} ${nodes}`);
  assert(play(OPENING, best).ok);
});

Deno.test("E-12 a request that is aborted already gets a legal move without a search", async () => {
  const { best, nodes } = await advise(OPENING, { limits: { nodes: 200_000 }, signal: AbortSignal.abort() });
  assert(nodes < 200 && play(OPENING, best).ok, `${nodes}`);
});

Deno.test("E-11 an impossible request is rejected, not thrown", async () => {
  await assert.rejects(advise(OPENING, { level: 9 }), /1 to 8/);
  await assert.rejects(advise(OPENING, { limits: { nodes: -1 } }), RangeError);
});
