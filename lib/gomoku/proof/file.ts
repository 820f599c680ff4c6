/** A proof's file: JSON that says what is claimed, with the entries packed into lines of text. See docs/proof.md. */
import { Failure } from "../../failure.ts";
import { scramble } from "../../random.ts";
import { COLORS } from "../board.ts";
import { settingsProblem } from "../settings.ts";
import { BitReader, BitWriter } from "./coder.ts";
import { BLANK_ENTRY, BLANK_POSITION, Packing } from "./packing.ts";
import { PlanPool } from "./plan_pool.ts";
import { type Entry, MOST_SQUARES, Proof, type Sides } from "./proof.ts";

const FORMAT = "fives-proof";
const VERSION = 2;
const ENTRIES_IN_PART = 250;
export const MOST_PROOF_BYTES = 64 << 20;

/** It tells an accident from a wrong proof, and no more: the checker does not rely on it. */
function checksumOf(proofs: readonly { readonly parts: readonly string[] }[]): number {
  let sum = 0;
  for (const part of proofs.flatMap(({ parts }) => parts)) {
    for (let index = 0; index < part.length; index++) sum = scramble(sum + part.charCodeAt(index));
  }
  return sum >>> 0;
}

/**
 * Finished entries come first, in the order that they were first written, so a full part of them never changes again.
 * The last part has the root, and the prover's notes.
 */
function partsOf(proof: Proof, packing: Packing, pool: PlanPool): string[] {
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
  return parts;
}

/**
 * Whoever writes a proof often may keep a `pool` for it. The `others` are for the same board and winner under other
 * rules, and take little room if they share its plans.
 */
export function writeProof(proof: Proof, pool = new PlanPool(), others: readonly Proof[] = []): string {
  const { settings, settings: { rows, columns, win }, winner } = proof;
  const packing = new Packing(settings, true);
  const proofs = [proof, ...others].map((each) => ({
    rules: each.settings.rules,
    parts: partsOf(each, packing, pool),
  }));
  const file = { format: FORMAT, version: VERSION, rows, columns, win, winner, proofs, checksum: checksumOf(proofs) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Reads the proofs from a file's text or JSON, or throws a `Failure`. That they can be read says nothing of their truth. */
export function readProofs(file: unknown): Proof[] {
  return [...readInSteps(file)].filter((proof) => proof !== undefined);
}

/** As `readProofs`, for a file that must hold only one. */
export function readProof(file: unknown): Proof {
  const fields = fieldsOf(file);
  if (fields.proofs?.[1]?.parts) {
    throw new Failure("outside", "This file holds several proofs. Write the one that you want with: prove --output");
  }
  return readProofs(fields)[0];
}

/** As `readProofs`. It yields after each entry, so that other work can have a turn, and each proof once it is whole. */
export function* readInSteps(file: unknown): Generator<Proof | undefined> {
  const { format, version, rows, columns, win, winner, proofs, checksum } = fieldsOf(file);
  if (format !== FORMAT) throw new Failure("outside", "This is not a proof that Fives wrote, or it is cut off.");
  if (version !== VERSION) throw new Failure("outside", "This proof needs another version of Fives.");
  try {
    if (rows * columns > MOST_SQUARES || !COLORS.includes(winner)) throw new RangeError();
    if (proofs.length === 0 || checksumOf(proofs) !== checksum) throw new RangeError();
    let packing: Packing | undefined;
    for (const { rules, parts } of proofs) {
      const settings = { rows, columns, win, rules };
      if (settingsProblem(settings)) throw new RangeError();
      yield* readParts(packing ??= new Packing(settings, false), { settings, winner }, parts);
    }
  } catch {
    throw new Failure("outside", "This proof is damaged, and cannot be read.");
  }
}

function* readParts(packing: Packing, { settings, winner }: Sides, parts: string[]): Generator<Proof | undefined> {
  const proof = new Proof(settings, winner, BLANK_POSITION);
  for (const part of parts.slice(0, -1)) {
    packing.coder = new BitReader(part);
    for (let left = packing.count(0); left > 0; left--) yield void proof.add(packing.entry(BLANK_ENTRY));
  }
  packing.coder = new BitReader(parts.at(-1)!);
  proof.root = packing.position(BLANK_POSITION);
  proof.round = packing.count(0);
  for (const position of packing.list([], BLANK_POSITION, (position) => packing.position(position))) {
    proof.abandoned.set(proof.keyOf(position), position);
  }
  yield proof;
}

function fieldsOf(file: unknown): ReturnType<typeof JSON.parse> {
  try {
    return Object(typeof file === "string" ? JSON.parse(file) : file);
  } catch {
    return {};
  }
}
