import { MAX_THREADS } from "../../../gomoku/advisor.ts";
import { formatMove } from "../../../gomoku/coordinates.ts";
import type { Game } from "../../../gomoku/game.ts";
import { readProof, readProofs } from "../../../gomoku/proof/file.ts";
import type { Growth } from "../../../gomoku/proof/grow.ts";
import { gameOf } from "../../../gomoku/proof/position.ts";
import type { Proof } from "../../../gomoku/proof/proof.ts";
import { type ProofAnswer, prove } from "../../../gomoku/proof/prove.ts";
import { describeAnswer, describeGrowth } from "../../../gomoku/proof/wording.ts";
import type { Host } from "../../../host/host.ts";
import { formatOfPath, writeFileContent } from "../../../records/write.ts";
import { quoted } from "../../../text.ts";
import { type Arguments, badUsage, integer, parsed, text } from "../../../ui/cli/arguments.ts";
import { JSON_OPTION, print, printJson, program } from "../../../ui/cli/command.ts";
import { limitOptions, readLimits } from "../../../ui/cli/limits.ts";
import { POSITION_DETAILS, POSITION_OPTIONS, readPosition } from "../../../ui/cli/position.ts";
import { Progress } from "../../../ui/cli/progress.ts";
import { outputOption, ProofSaver, readProofFile } from "./files.ts";

/** Counting what is open walks the whole proof. */
const MS_BETWEEN_COUNTS = 2000;

export const proveCommand = program({
  summary: "prove who wins, with any number of quiet moves",
  operands: "[BOARD] [FILE]",
  details: `${POSITION_DETAILS}\nWith no board or position, an --output file that exists brings its own.`,
  options: {
    ...POSITION_OPTIONS,
    ...limitOptions("1s"),
    depth: integer("N", "leave open what needs a search N plies or more from the position", 1, 99),
    threads: integer("N", "threads (default: every core, or 1 with --nodes or --depth)", 1, MAX_THREADS),
    output: outputOption("keep the proof here as it grows, and go on from what is there"),
    part: parsed("K/N", "do only the Kth of N independent parts, to be merged", readPart),
    like: text("FILE", "borrow from a proof under other rules"),
    export: parsed("FILE", "also write a finished proof as a .lib or .sgf record", readExport),
    ...JSON_OPTION,
  },
  async run(args, { host, bots }) {
    const start = performance.now();
    const { output, export: record, like, part } = args;
    const limits = readLimits({ ...args, threads: args.threads ?? (args.nodes || args.depth ? 1 : host.cores) });
    if (part && !output) throw badUsage("--part needs a file for its work: --output FILE");
    const earlier = output && host.hasFile(output) ? readProofFile(host, output, readProof) : undefined;
    const hasPosition = args.positionals.length > 0 || Object.keys(POSITION_OPTIONS).some((name) => args.has(name));
    const game = earlier && !hasPosition ? gameOf(earlier, earlier.root) : (await readPosition(args, host)).game;
    const model = like === undefined ? like : readProofFile(host, like, readProofs).at(-1);
    const saver = output ? new ProofSaver(host, output) : undefined;
    const progress = new Progress(host);
    let shownAt = start;
    const onChange = (proof: Proof): void => {
      saver?.saveIfDue(proof);
      if (performance.now() < shownAt + MS_BETWEEN_COUNTS) return;
      shownAt = performance.now();
      progress.show(...describeGrowth(proof));
    };
    const answer = await prove(game, await bots.prover(), { limits, earlier, model, part, onChange })
      .finally(() => progress.clear());
    saver?.save(answer.proof());
    if (record) exportTo(record, answer, host);
    report(args, host, game, answer, performance.now() - start);
  },
});

function readPart(text: string): Growth["part"] {
  const [number, count] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (number < 1 || number > count) throw badUsage(`--part must be like 3/8, from 1/8 to 8/8, not ${quoted(text)}.`);
  return { index: number - 1, count };
}

function readExport(path: string): string {
  if (/\.(lib|sgf)$/i.test(path)) return path;
  throw badUsage(`--export needs a name that ends in .lib or .sgf, not ${quoted(path)}.`);
}

function exportTo(path: string, answer: ProofAnswer, host: Host): void {
  const variations = answer.variations();
  if (!variations) return host.err("Nothing was exported, since the proof is not finished.\n");
  const { content, warnings } = writeFileContent(variations.tree, formatOfPath(path));
  host.writeFile(path, content);
  const cut = variations.isCut ? ["The deepest lines are left out. Export a later position to see them."] : [];
  for (const warning of [...warnings, ...cut]) host.err(`Warning: ${warning}\n`);
}

function report(args: Arguments, host: Host, game: Game, answer: ProofAnswer, ms: number): void {
  const { result, best, winIn, positions, open } = answer;
  if (args.has("json")) {
    return printJson(host, {
      result,
      best: best && formatMove(best),
      winIn,
      positions,
      open,
      ms: Number(ms.toFixed(2)),
    });
  }
  const advice = args.has("part")
    ? "Merge the parts with: fives gomoku prove merge"
    : args.has("output")
    ? "To go on, run it with the same --output and more --time."
    : "Give it more --time, and keep the work with --output FILE.";
  print(host, [describeAnswer(game, answer), ...open > 0 ? [advice] : []]);
}
