/** A proof's file: JSON that says what is claimed, with the entries packed into lines of text. See docs/proof.md. */
import { Failure } from "../../failure.ts";
import { scramble } from "../../random.ts";
import { COLORS } from "../board.ts";
import { settingsProblem } from "../settings.ts";
import { BitReader, BitWriter } from "./coder.ts";
import { BLANK_ENTRY, BLANK_POSITION, Packing } from "./packing.ts";
import { PlanPool } from "./plan_pool.ts";
import { type Entry, MOST_SQUARES, Proof } from "./proof.ts";

const FORMAT = "fives-proof";
const VERSION = 1;
const ENTRIES_IN_PART = 250;
export const MOST_PROOF_BYTES = 64 << 20;

/** It tells an accident from a wrong proof, and no more: the checker does not rely on it. */
function checksumOf(parts: readonly string[]): number {
  let sum = 0;
  for (const part of parts) {
    for (let index = 0; index < part.length; index++) sum = scramble(sum + part.charCodeAt(index));
  }
  return sum >>> 0;
}

/**
 * Finished entries come first, in the order that they were first written, so a full part of them never changes again.
 * The last part has the root, and the prover's notes. Whoever writes a proof often may keep a `pool` for it.
 */
export function writeProof(proof: Proof, pool = new PlanPool()): string {
  const { settings, settings: { rows, columns, win, rules }, winner } = proof;
  const packing = new Packing(settings, true);
  const part = (write: () => void): string => {
    const writer = packing.coder = new BitWriter();
    write();
    return writer.finish();
  };
  const writeEntry = (entry: Entry): Entry => packing.entry({ ...entry, plan: pool.plan(entry.plan) });
  const parts: string[] = [];
  for (const entries = proof.putFinishedFirst(); entries.length > 0;) {
    parts.push(part(() => packing.list(entries.splice(0, ENTRIES_IN_PART), BLANK_ENTRY, writeEntry)));
  }
  parts.push(part(() => {
    packing.position(proof.root);
    packing.count(proof.round);
    packing.list([...proof.abandoned.values()], BLANK_POSITION, (position) => packing.position(position));
  }));
  const file = {
    format: FORMAT,
    version: VERSION,
    rows,
    columns,
    win,
    rules,
    winner,
    parts,
    checksum: checksumOf(parts),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Reads a proof from its file's text or JSON, or throws a `Failure`. That it can be read says nothing of its truth. */
export function readProof(file: unknown): Proof {
  const parts = readInParts(file);
  for (;;) {
    const { done, value } = parts.next();
    if (done) return value;
  }
}

/** As `readProof`, but other work has a turn after each part. */
export async function readProofGently(file: unknown): Promise<Proof> {
  const parts = readInParts(file);
  for (;;) {
    const { done, value } = parts.next();
    if (done) return value;
    await new Promise((resolve) => setTimeout(resolve));
  }
}

function* readInParts(file: unknown): Generator<void, Proof> {
  const { format, version, rows, columns, win, rules, winner, parts, checksum } = fieldsOf(file);
  if (format !== FORMAT) throw new Failure("outside", "This is not a proof that Fives wrote, or it is cut off.");
  if (version !== VERSION) throw new Failure("outside", "This proof needs another version of Fives.");
  const settings = { rows, columns, win, rules };
  try {
    if (settingsProblem(settings) || rows * columns > MOST_SQUARES || !COLORS.includes(winner)) throw new RangeError();
    if (checksumOf(parts) !== checksum) throw new RangeError();
    const packing = new Packing(settings, false);
    const entries: Entry[] = [];
    for (const part of parts.slice(0, -1)) {
      packing.coder = new BitReader(part);
      entries.push(...packing.list([], BLANK_ENTRY, (entry) => packing.entry(entry)));
      yield;
    }
    packing.coder = new BitReader(parts.at(-1));
    const proof = new Proof(settings, winner, packing.position(BLANK_POSITION)).with(entries);
    proof.round = packing.count(0);
    for (const position of packing.list([], BLANK_POSITION, (position) => packing.position(position))) {
      proof.abandoned.set(proof.keyOf(position), position);
    }
    return proof;
  } catch {
    throw new Failure("outside", "This proof is damaged, and cannot be read.");
  }
}

function fieldsOf(file: unknown): ReturnType<typeof JSON.parse> {
  try {
    return Object(typeof file === "string" ? JSON.parse(file) : file);
  } catch {
    return {};
  }
}
