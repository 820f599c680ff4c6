/** Reads what a page sends, which may be anything. */
import type { Point } from "../../gomoku/board.ts";
import type { BoardWindow } from "../board.ts";
import type { PageMessage } from "./wire.ts";

type Unknown = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Unknown => typeof value === "object" && value !== null;
const isText = (value: unknown): value is string => typeof value === "string";
const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);

function pointOf(value: unknown): Point | undefined {
  if (!isObject(value)) return undefined;
  const { row, column } = value;
  return isWhole(row) && isWhole(column) ? { row, column } : undefined;
}

function windowOf(value: unknown): BoardWindow | undefined {
  const corner = pointOf(value);
  if (!corner) return undefined;
  const { rows, columns } = value as Unknown;
  return isWhole(rows) && isWhole(columns) ? { ...corner, rows, columns } : undefined;
}

function fieldsOf(value: unknown): Record<string, string> | undefined {
  return isObject(value) && Object.values(value).every(isText) ? value as Record<string, string> : undefined;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Gives nothing for what is no message. */
export function readPageMessage(text: string): PageMessage | undefined {
  const message = parsed(text);
  if (!isObject(message)) return undefined;
  const { type, address, name, version, sequence, value } = message;
  if (type === "open") return isText(address) && address.startsWith("/") ? { type, address } : undefined;
  if (type === "ping") return { type };
  if (type === "window") {
    const window = windowOf(message.window);
    return window && { type, window };
  }
  if (type !== "command" || !isText(name) || !isWhole(version)) return undefined;
  return {
    type,
    name,
    version,
    sequence: isWhole(sequence) ? sequence : undefined,
    value: isText(value) ? value : undefined,
    point: pointOf(message.point),
    fields: fieldsOf(message.fields),
  };
}
