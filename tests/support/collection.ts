import { fakeHost, memoryFolder } from "../../bench/fake_host.ts";
import { loadRecord } from "../../lib/records/load.ts";
import { parseMoves } from "../../lib/records/text/move_list.ts";
import { Store } from "../../lib/store/store.ts";

export const RIF_TABLES = `<rules><rule id="1" name="RIF"/><rule id="2" name="Gomoku - Swap 2"/></rules>
<players><player id="1" name="Ann" surname="Öst"/><player id="2" name="Bo" surname="Li"/></players>
<tournaments><tournament id="1" name="Cup &amp; Plate" start="2020-03-00" rule="1"/></tournaments>`;

export const rifGame = (moves, { result = 1, rule = 1, info = "" } = {}) =>
  `<game tournament="1" rule="${rule}" black="1" white="2" bresult="${result}"><move>${moves}</move>${info}</game>`;

export const rif = (...games) =>
  `<?xml version="1.0"?>\n<database>\n${RIF_TABLES}\n<games>\n${games.join("\n")}\n</games>\n</database>\n`;

/** A game in the save format, on 15x15 under freestyle rules unless `rest` says otherwise. */
export const save = (moves, rest = {}) =>
  JSON.stringify({ version: 1, rows: 15, columns: 15, win: 5, rules: "freestyle", moves: moves.split(" "), ...rest });

export const positionOf = (moves, settings = {}) =>
  loadRecord({ settings: { rows: 15, columns: 15, rules: "freestyle", ...settings }, moves: parseMoves(moves) }).game;

export const openCollection = (folder = memoryFolder(), host = fakeHost()) => new Store(host, folder).collection();

/** Imports each text as a file of its own. The collection that it gives has the last `report`. */
export async function collectionOf(...texts) {
  const collection = await openCollection(memoryFolder(), fakeHost({ files: { ...texts } }));
  return Object.assign(collection, { report: await collection.import({ paths: Object.keys(texts) }) });
}
