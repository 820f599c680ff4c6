/** The network in plain TypeScript, worked out from nothing for each position. The kernel must agree to the last bit. */
import { NEAR_COUNT, nearIndex } from "../../ai/gomoku/evaluation/move_features.ts";
import { layerOf, STANCE_LAYERS } from "../../ai/gomoku/evaluation/network/network_file.ts";
import { stoneAt } from "../../lib/gomoku/board.ts";
import { AXES, step } from "../../lib/gomoku/lines.ts";

const ONE = 1024;
const saturated = (value) => Math.max(-32768, Math.min(32767, value));
const rectified = (values) => values.map((value) => Math.max(0, value));
const added = (first, second, sign = 1) => first.map((value, index) => value + sign * second[index]);
const dot = (first, second) => first.reduce((sum, value, index) => sum + value * second[index], 0);

function run({ inputs, outputs, weights, biases }, source, shift = 11) {
  return Array.from({ length: outputs }, (_, output) => {
    const sum = dot(source, weights.subarray(output * inputs)) + biases[output] * 2048;
    return saturated(Math.floor(sum / 2 ** shift + 0.5));
  });
}

export function plainNetwork(network) {
  const layers = [0, 1].map((side) =>
    Object.fromEntries(Object.keys(network.file.layers).map((name) => [name, layerOf(network, name, side)]))
  );
  const radius = network.file.win - 1;
  const rows = new Map();

  /** A square with both colors between it and the middle is taken as off the board. */
  function withoutDeadEnds(squares) {
    return squares.map((square, index) => {
      const nearer = index < radius ? squares.slice(index + 1, radius + 1) : squares.slice(radius, index);
      return nearer.includes(1) && nearer.includes(2) ? 3 : square;
    });
  }

  /** `squares` are 0 for empty, 1 for this side's, 2 for the other's and 3 for off the board. */
  function rowOf(squares, side, isDiagonal) {
    const key = `${side} ${isDiagonal} ${squares}`;
    if (!rows.has(key)) {
      const direction = isDiagonal && squares.some(Boolean) ? [0, ONE] : [ONE, 0];
      const read = (way) =>
        rectified(run(layers[side].window, [...way.flatMap((square) => [0, 0, 0, 0].with(square, ONE)), ...direction]));
      const both = added(read(squares), read(squares.toReversed())).map(saturated);
      rows.set(key, run(layers[side].row, rectified(run(layers[side].mixing, both)), 12));
    }
    return rows.get(key);
  }

  /** A point's features, the mover's view first. */
  function featuresOf(board, point, mover) {
    return [mover, mover ^ 1].flatMap((side) => {
      const contents = { empty: 0, black: 1 + side, white: 2 - side, undefined: 3 };
      const windows = AXES.map((axis) =>
        Array.from(
          { length: 2 * radius + 1 },
          (_, index) => contents[stoneAt(board, step(point, axis, index - radius))],
        )
      );
      return rectified(
        windows.map((squares, axis) => rowOf(withoutDeadEnds(squares), side, axis >= 2)).reduce((sum, row) =>
          added(sum, row)
        ),
      );
    });
  }

  const sumOver = (board, mover) =>
    board.flatMap((squares, row) => squares.map((_, column) => featuresOf(board, { row, column }, mover)))
      .reduce((sum, features) => added(sum, features));

  /** The value in points, its swings, and a function that gives a move's score. `context` is that of the board's threats. */
  return ({ board, moves, turn }, context) => {
    const mover = turn === "black" ? 0 : 1;
    // The low bits are the opponent's: a double three, two kinds of four, a four-three, and a winning four.
    const stance = context & 0b10000 ? 2 : context & 0b01001 ? 1 : 0;
    const [head, secondHead, value, policy] = STANCE_LAYERS.map((name) => layerOf(network, name, mover, stance));
    const last = moves.at(-1);
    const before = board.with(last.row, board[last.row].with(last.column, "empty"));
    const now = sumOver(board, mover);
    const hidden = rectified(run(head, [
      ...added(now, sumOver(board.map((squares) => squares.map(() => "empty")), mover), -1).map((sum) =>
        saturated(sum >> 2)
      ),
      ...added(now, sumOver(before, mover), -1).map((gain) => gain >> 1),
      ...Array.from({ length: 10 }, (_, bit) => ONE * ((context >> bit) & 1)),
    ]));
    const second = rectified(run(secondHead, hidden));
    const [logOdds, , ...swings] = Array.from(
      value.biases,
      (bias, output) => (dot(second, value.weights.subarray(output * value.inputs)) >> 11) + bias,
    );
    const [rise, fall] = swings.map((swing) => Math.max(0, swing >> 4));
    const weights = run(policy, hidden);
    const scoreOf = (point) => {
      const features = featuresOf(board, point, mover);
      let score = 0;
      for (let first = 0; first < features.length; first += 32) {
        score += dot(features.slice(first, first + 32), weights.slice(first)) >> 9;
      }
      [last, moves.at(-2)].forEach((move, back) => {
        const place = move ? nearIndex(point.row - move.row, point.column - move.column) : NEAR_COUNT;
        score += weights[features.length + back * (NEAR_COUNT + 1) + place];
      });
      return Math.max(-900, Math.min(900, score >> 5));
    };
    return { value: Math.max(-6000, Math.min(6000, (200 * logOdds) >> 10)), rise, fall, scoreOf };
  };
}
