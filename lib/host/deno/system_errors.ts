import { getSystemErrorMap } from "node:util";

/** Where the system's own words would puzzle a player. */
const PLAINER: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is a file, not a folder",
  EEXIST: "a file is in the way",
  ENOSPC: "the disk is full",
};

/** Why a call to the system failed, as a clause. It goes by the error's code; one with none is given as it is. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as Error & { code?: string };
  return PLAINER[code] ?? [...getSystemErrorMap().values()].find(([name]) => name === code)?.[1] ?? message;
}
