import type { DiceAdvisor } from "./anitroc/advisor.ts";
import { Failure } from "./failure.ts";
import type { Advisor } from "./gomoku/advisor.ts";
import type { Host } from "./host/host.ts";
import type { GameTree } from "./gomoku/tree.ts";
import { formatOfPath, writeRecord } from "./records/write.ts";
import type { Store } from "./store/store.ts";
import { printable } from "./text.ts";

/** What both front ends work with. */
export interface Surroundings {
  readonly host: Host;
  readonly store: Store;
  readonly advisor: Advisor;
  readonly dice: DiceAdvisor;
}

/** Saves a game in the format that the file's name asks for, and says how that went. */
export function saveToFile(host: Host, tree: GameTree, typedPath: string): { text: string; isRefusal: boolean } {
  const path = typedPath.trim().replace(/^(["'])(.*)\1$/, "$2");
  if (path === "") {
    return { text: "Name a file to save to, like game.sgf, game.psq, game.txt or game.json.", isRefusal: true };
  }
  try {
    const { text, warnings } = writeRecord(tree, formatOfPath(path));
    const replaced = host.hasFile(path) ? ", replacing the old file" : "";
    host.writeFile(path, text);
    return { text: [`Saved to ${printable(path)}${replaced}.`, ...warnings].join(" "), isRefusal: false };
  } catch (error) {
    if (error instanceof Failure) return { text: error.message, isRefusal: true };
    throw error;
  }
}
