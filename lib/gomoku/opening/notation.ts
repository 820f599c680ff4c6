/** An opening's steps as text, in line mode and in records alike: `h8`, `swap`, `declare 2`, `offer g7 j9`. */
import { formatPoint, formatPoints, parsePoint } from "../coordinates.ts";
import type { OpeningStep } from "./opening.ts";

export function formatStep(step: OpeningStep): string {
  if (step.type === "place") return formatPoint(step.point);
  if (step.type === "declare") return `declare ${step.count}`;
  return step.type === "offer" ? `offer ${formatPoints(step.points)}` : step.type;
}

/** Reads a step in either case, or gives `undefined`. Whether it may be taken is for the opening to say. */
export function parseStep(text: string): OpeningStep | undefined {
  const [type, ...words] = text.toLowerCase().split(/[\s,;]+/).filter(Boolean);
  if (type === "offer") {
    const points = words.flatMap((word) => word.split(/(?<=\d)(?=[a-z])/)).map(parsePoint);
    return points.every((point) => point !== undefined) ? { type, points } : undefined;
  }
  if (type === "declare") return /^-?\d+$/.test(words.join(" ")) ? { type, count: Number(words[0]) } : undefined;
  if (type === undefined || words.length > 0) return undefined;
  if (type === "swap" || type === "stay" || type === "more") return { type };
  const point = parsePoint(type);
  return point && { type: "place", point };
}
