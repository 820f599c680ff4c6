/** A network's weights, as `bench/train` writes them. docs/network.md describes the format. */
import type { Side } from "../../board/grid.ts";
import type { WeightsName } from "../../../../lib/gomoku/rules/rule_sets.ts";

export const NETWORK_VERSION = 3;

export type LayerName = "window" | "mixing" | "row" | "head" | "secondHead" | "value" | "policy";

/** The mover is free, faces a fork, or must answer an open three. These layers have weights for each of those stances. */
export const STANCES = [0, 1, 2] as const;
export const STANCE_LAYERS: readonly LayerName[] = ["head", "secondHead", "value", "policy"];

export interface NetworkFile {
  readonly version: number;
  /** How it was made. */
  readonly note: string;
  /** The win length that it was trained for. Its windows reach one square less than that each way. */
  readonly win: number;
  /** For each game that it has learned: the row of biases for Black, and for White. */
  readonly roles: Readonly<Partial<Record<WeightsName, readonly number[]>>>;
  /** Both lists are little-endian 16-bit numbers in base 64. `window` and `head` have a row of biases for each role. */
  readonly layers: Readonly<Record<LayerName, { outputs: number; weights: string; biases: string }>>;
}

export interface Layer {
  readonly inputs: number;
  readonly outputs: number;
  /** By output, then by input, in 2,048ths. */
  readonly weights: Int16Array;
  /** In 1,024ths. */
  readonly biases: Int16Array;
}

/** A network, and the game that it is to judge. */
export interface Network {
  readonly file: NetworkFile;
  readonly game: WeightsName;
}

function numbersOf(base64: string): Int16Array {
  return new Int16Array(bytesOfBase64(base64).buffer);
}

/** A layer, with this side's biases if it has a row for each role, and this stance's weights if it has a set for each. */
export function layerOf({ file, game }: Network, name: LayerName, side: Side, stance = 0): Layer {
  if (file.version !== NETWORK_VERSION) throw new RangeError(`The network is of version ${file.version}.`);
  const { outputs } = file.layers[name];
  const [weights, biases] = [file.layers[name].weights, file.layers[name].biases].map(numbersOf);
  const role = biases.length > outputs ? file.roles[game]![side] : 0;
  const [count, first] = STANCE_LAYERS.includes(name) ? [weights.length / STANCES.length, stance] : [weights.length, 0];
  return {
    inputs: count / outputs,
    outputs,
    weights: weights.subarray(first * count, (first + 1) * count),
    biases: biases.subarray(role * outputs, (role + 1) * outputs),
  };
}

/** Node 22 lacks `Uint8Array.fromBase64`, and a browser `Buffer`. */
export function bytesOfBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}
