/** Starts the WebAssembly kernel with a network's weights. `kernel.as` documents its functions. */
import type { Grid } from "../../board/grid.ts";
import { MAX_PLY } from "../../threats/threat_lists.ts";
import built from "./kernel.json" with { type: "json" };
import {
  bytesOfBase64,
  type Layer,
  type LayerName,
  layerOf,
  type Network,
  STANCE_LAYERS,
  STANCES,
} from "./network_file.ts";

export interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly output: WebAssembly.Global;
  readonly list: WebAssembly.Global;
  readonly allocate: (bytes: number) => number;
  readonly setLayer: (layer: number, inputs: number, outputs: number, weights: number, biases: number) => void;
  readonly layOut: (width: number, height: number, radius: number, mostPlies: number) => void;
  readonly setUp: (width: number, height: number, margin: number) => void;
  readonly place: (stone: number) => void;
  readonly retreat: (plies: number) => void;
  readonly toggleAtRoot: (stone: number) => void;
  readonly beginRoot: (lastStone: number) => void;
  readonly addToRoot: (cell: number) => void;
  readonly evaluate: (side: number, context: number, stance: number) => number;
  readonly scoreMoves: (side: number, stance: number, count: number) => void;
}

/** In the kernel's order, each with its stance. A layer that is listed twice has Black's biases and then White's. */
const LAYERS: readonly (readonly [LayerName, number])[] = [
  ...(["window", "window", "mixing", "row"] as const).map((name) => [name, 0] as const),
  ...STANCES.flatMap((stance) => (["head", ...STANCE_LAYERS] as const).map((name) => [name, stance] as const)),
];
const BLOCK_OUTPUTS = 32;

let compiled: WebAssembly.Module | undefined;

/** The kernel reads 32 outputs at a time, for two inputs at a time. Outputs that only fill a block have no weights. */
function interleaved({ inputs, outputs, weights }: Layer): Int16Array {
  const packed = new Int16Array(inputs * BLOCK_OUTPUTS * Math.ceil(outputs / BLOCK_OUTPUTS));
  for (let output = 0; output < outputs; output++) {
    const start = (output - output % BLOCK_OUTPUTS) * inputs + 2 * (output % BLOCK_OUTPUTS);
    for (let input = 0; input < inputs; input++) {
      packed[start + (input & ~1) * BLOCK_OUTPUTS + (input & 1)] = weights[output * inputs + input];
    }
  }
  return packed;
}

/** A kernel of its own, holding an empty board. */
export function startKernel(network: Network, grid: Grid): Kernel {
  compiled ??= new WebAssembly.Module(bytesOfBase64(built.wasm));
  const kernel = new WebAssembly.Instance(compiled).exports as unknown as Kernel;
  const parts = new Map<number, Int16Array>();
  const addressFor = (numbers: Int16Array): number => {
    const address = kernel.allocate(numbers.byteLength);
    parts.set(address, numbers);
    return address;
  };
  let weights = 0;
  LAYERS.forEach(([name, stance], index) => {
    const side = Number(name === LAYERS[index - 1]?.[0]);
    const layer = layerOf(network, name, side, stance);
    if (side === 0) weights = addressFor(name === "value" ? layer.weights : interleaved(layer));
    kernel.setLayer(index, layer.inputs, layer.outputs, weights, addressFor(layer.biases));
  });
  kernel.layOut(grid.stride, grid.height, network.file.win - 1, MAX_PLY);
  // Only now is the memory viewed. Growing it would detach the view, and once that has happened V8 checks for it at
  // every use of any typed array.
  for (const [address, numbers] of parts) new Int16Array(kernel.memory.buffer, address).set(numbers);
  kernel.setUp(grid.stride, grid.height, grid.margin);
  return kernel;
}
