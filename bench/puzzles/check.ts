/**
 * Puts puzzles to the proof checker: all of them, or those from one number to another. It fails if any is unsound.
 *
 *     deno run --allow-read bench/puzzles/check.ts lib/features/puzzles/model/puzzles.json [FIRST [LAST]]
 */
import { puzzleOf, type PuzzleRow } from "../../lib/features/puzzles/model/row.ts";
import { faultOf } from "./verify.ts";

const [path, first = "1", last = "Infinity"] = Deno.args;
const rows = (JSON.parse(Deno.readTextFileSync(path)) as PuzzleRow[]).slice(Number(first) - 1, Number(last));
let faults = 0;
for (const [index, row] of rows.entries()) {
  const start = performance.now();
  const fault = await faultOf(puzzleOf(row));
  if (fault) faults++;
  console.log(`${Number(first) + index} ${row[1]}: ${fault ?? "sound"}, ${Math.round(performance.now() - start)} ms`);
}
console.log(`${rows.length - faults} of ${rows.length} are sound.`);
Deno.exitCode = faults === 0 ? 0 : 1;
