/** The shapes that are drawn on one square. A spot is in the screen's pixels, and any other length is in squares. */
import type { Color } from "../../../gomoku/board.ts";
import type { Spot } from "./camera.ts";

export const STONE_RADIUS = 0.47;

const SHADES: Record<Color, readonly [light: string, body: string, rim: string]> = {
  black: ["#70757a", "#24272a", "#08090a"],
  white: ["#ffffff", "#f3f3ee", "#c4c6bf"],
};

export class Brush {
  readonly context: CanvasRenderingContext2D;
  /** The side of a square. */
  readonly size: number;
  private readonly stones: Partial<Record<Color, HTMLCanvasElement>> = {};

  constructor(context: CanvasRenderingContext2D, size: number) {
    [this.context, this.size] = [context, size];
  }

  stone({ x, y }: Spot, color: Color, opacity = 1, scale = 1): void {
    const { context } = this;
    const image = this.stones[color] ??= shadedStone(color, this.size);
    const side = image.width * scale;
    context.globalAlpha = opacity;
    context.drawImage(image, x - side / 2, y - side / 2, side, side);
    context.globalAlpha = 1;
  }

  disc(spot: Spot, radius: number, color: string): void {
    this.circle(spot, radius);
    this.context.fillStyle = color;
    this.context.fill();
  }

  ring(spot: Spot, radius: number, color: string, width = 0.07): void {
    this.circle(spot, radius);
    this.stroke(color, width);
  }

  /** Each path is a list of `x, y` pairs, measured from the spot. */
  lines({ x, y }: Spot, paths: readonly (readonly number[])[], color: string, width = 0.08): void {
    const { context, size } = this;
    context.beginPath();
    for (const path of paths) {
      context.moveTo(x + path[0] * size, y + path[1] * size);
      for (let index = 2; index < path.length; index += 2) {
        context.lineTo(x + path[index] * size, y + path[index + 1] * size);
      }
    }
    this.stroke(color, width);
  }

  /** Text, made small enough to fit on a stone. */
  text({ x, y }: Spot, text: string, color: string, height = 0.5): void {
    const { context, size } = this;
    const fitting = Math.min(height, Math.max(0.26, 1.16 / text.length));
    context.font = `600 ${fitting * size}px system-ui, sans-serif`;
    context.fillStyle = color;
    context.fillText(text, x, y + 0.36 * fitting * size, 0.76 * size);
  }

  private circle({ x, y }: Spot, radius: number): void {
    this.context.beginPath();
    this.context.arc(x, y, radius * this.size, 0, 2 * Math.PI);
  }

  private stroke(color: string, width: number): void {
    const { context } = this;
    context.lineCap = context.lineJoin = "round";
    context.lineWidth = Math.max(1, width * this.size);
    context.strokeStyle = color;
    context.stroke();
  }
}

/** A stone with its shadow, in the middle of a small canvas. */
function shadedStone(color: Color, size: number): HTMLCanvasElement {
  const [radius, middle] = [
    Math.max(2 * devicePixelRatio, STONE_RADIUS * size),
    Math.ceil(0.7 * size + 2 * devicePixelRatio),
  ];
  const image = Object.assign(document.createElement("canvas"), { width: 2 * middle, height: 2 * middle });
  const context = image.getContext("2d")!;
  const lit = middle - 0.35 * radius;
  const shading = context.createRadialGradient(lit, lit, 0.05 * radius, middle, middle, radius);
  SHADES[color].forEach((shade, index) => shading.addColorStop([0, 0.55, 1][index], shade));
  context.shadowColor = "rgb(0 20 5 / 0.45)";
  [context.shadowBlur, context.shadowOffsetX, context.shadowOffsetY] = [0.11 * size, 0.025 * size, 0.05 * size];
  context.fillStyle = shading;
  context.arc(middle, middle, radius, 0, 2 * Math.PI);
  context.fill();
  return image;
}
