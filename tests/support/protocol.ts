import { createGomokuBot } from "../../ai/mod.ts";
import { Brain } from "../../lib/gomocup/brain.ts";
import { serve } from "../../lib/gomocup/server.ts";
import { Random } from "../../lib/random.ts";

const bot = createGomokuBot();
/** START warms the search up against the clock, which tests need not wait for. */
export const advise = (game, request) => bot.advise(game, { ...request, limits: { nodes: 300 } });

/** What the engine answers. Lines are separated by `|`, in the script and in the replies. */
export async function replies(script, advisor = advise, isLive = false) {
  const written = [];
  const lines = ReadableStream.from(`INFO max_node 300|${script}`.split("|"));
  await serve(new Brain(advisor, new Random(1), isLive), lines, (line) => written.push(line), performance.now());
  return written.join("|");
}
