import type { OpenCatalog } from "../features/catalog.ts";
import type { CatalogDestination } from "../features/destination.ts";
import type { Services } from "../features/services.ts";

/** Loads the list that a destination names. */
export async function loadCatalog(
  { store, isOnline }: Services,
  destination: CatalogDestination,
): Promise<OpenCatalog> {
  const { name } = destination;
  if (name === "studies") {
    const { StudiesCatalog } = await import("../features/study/commands/list.ts");
    return (port) => new StudiesCatalog(port, destination);
  }
  if (name === "problems") {
    const { ProblemsCatalog } = await import("../features/puzzles/commands/problems.ts");
    return (port) => new ProblemsCatalog(port, destination);
  }
  if (name === "book") {
    const [{ BookCatalog }, book] = await Promise.all([import("../features/book/commands.ts"), store.book(isOnline)]);
    return (port) => new BookCatalog(port, destination, book);
  }
  const collection = await store.collection();
  const Kind = name === "games"
    ? (await import("../features/collection/commands.ts")).GamesCatalog
    : (await import("../features/report/commands.ts")).REPORT_CATALOGS[name];
  return (port) => new Kind(port, destination, collection);
}
