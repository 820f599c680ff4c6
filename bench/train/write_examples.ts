/**
 * Brings the `.examples` file beside each `.games` file of a folder up to date. Games that it holds are not done again.
 *
 *     deno run --allow-read --allow-write bench/train/write_examples.ts FOLDER
 */
import { appendFileSync, existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { examplesOf } from "./examples.ts";
import { decodeGames } from "./games_file.ts";

/** An `.index` file has the end of each game's examples, in words, as a 64-bit float. It is written last. */
export function writeExamples(folder: string): void {
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".games"))) {
    const [examples, index] = [".examples", ".index"].map((ending) => `${folder}/${name.replace(/\.games$/, ending)}`);
    const ends = existsSync(index) ? [...new Float64Array(Uint8Array.from(readFileSync(index)).buffer)] : [];
    appendFileSync(examples, "");
    truncateSync(examples, 4 * (ends.at(-1) ?? 0));
    for (const game of decodeGames(Deno.readFileSync(`${folder}/${name}`)).drop(ends.length)) {
      const words = examplesOf(game, game.settings.win - 1);
      appendFileSync(examples, new Uint8Array(words.buffer));
      ends.push((ends.at(-1) ?? 0) + words.length);
    }
    writeFileSync(index, Float64Array.from(ends));
  }
}

if (import.meta.main) writeExamples(Deno.args[0]);
