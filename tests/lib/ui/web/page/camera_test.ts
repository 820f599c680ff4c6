import assert from "node:assert/strict";
import { Camera, SQUARE } from "../../../../../lib/ui/web/page/camera.ts";

function cameraOn(rows, columns, width = 700, height = 640, ratio = 1) {
  const camera = new Camera(rows, columns);
  camera.resize(width, height, ratio);
  return camera;
}

Deno.test("X-1 a board that fits is shown whole, and each square is found where it is drawn", () => {
  for (
    const [rows, columns, width, height, ratio] of [[19, 19, 390, 390, 3], [7, 12, 900, 500, 1], [
      30,
      5,
      700,
      700,
      1.25,
    ]]
  ) {
    const camera = cameraOn(rows, columns, width, height, ratio);
    assert.deepEqual(camera.window, { row: 0, column: 0, rows, columns });
    for (let index = 0; index < rows * columns; index++) {
      const point = { row: Math.floor(index / columns), column: index % columns };
      const { x, y } = camera.spotOf(point);
      for (const off of [-0.49, 0.49].map((part) => part * camera.size)) {
        assert.deepEqual(camera.pointAt({ x: x + off, y: y + off }), point);
      }
    }
    const { x, y } = camera.spotOf({ row: 0, column: 0 });
    assert(y > camera.spotOf({ row: 1, column: 0 }).y && y < height);
    assert.equal(camera.pointAt({ x: x - 0.51 * camera.size, y }), undefined);
  }
});

Deno.test("X-1 a huge board starts at a playable size, stops at its edges, and zooms about the pointer", () => {
  const camera = cameraOn(1000, 1000);
  assert.equal(camera.size, SQUARE.usual);
  assert(camera.window.rows * camera.window.columns < 500);
  const spot = { x: 203, y: 411 };
  const under = camera.pointAt(spot);
  for (const factor of [2, 0.3, 1.7]) {
    camera.zoom(factor, spot);
    assert.deepEqual(camera.pointAt(spot), under);
  }
  camera.pan(1e9, -1e9);
  assert.deepEqual([camera.window.row, camera.window.column], [0, 0]);
  for (const point of [{ row: 999, column: 999 }, { row: 978, column: 999 }, { row: 3, column: 500 }]) {
    camera.reveal(point);
    assert.deepEqual(camera.pointAt(camera.spotOf(point)), point);
  }
  camera.zoom(1e-9);
  assert.deepEqual(camera.window, { row: 0, column: 0, rows: 1000, columns: 1000 });
});

Deno.test("X-1 a whole board stays whole as the window changes, and a zoomed one keeps its size", () => {
  const camera = cameraOn(15, 15);
  for (const side of [300, 900]) {
    camera.resize(side, side, 1);
    assert(camera.isWhole && camera.box.width > 0.85 * side);
  }
  camera.zoom(1.5);
  const { size } = camera;
  camera.resize(500, 500, 1);
  assert.equal(camera.size, size);
});

Deno.test("X-1 a close-up shows its part with two lines round it, and leaves a roomy board whole", () => {
  const part = { row: 1, column: 9, rows: 6, columns: 9 };
  const [phone, desktop] = [cameraOn(20, 20, 390, 390), cameraOn(20, 20)];
  for (const camera of [phone, desktop]) camera.closeUpOn(part);
  assert.deepEqual([phone.size, phone.window], [28, { row: 0, column: 6, rows: 14, columns: 14 }]);
  assert(desktop.isWhole);
});
