import { Failure, ignoringFailure } from "../../../failure.ts";
import { stonesOf } from "../../../gomoku/game.ts";
import { capitalized, plural, printable } from "../../../text.ts";
import { thumbnailOf } from "../../../ui/board.ts";
import { movesToWin } from "../../../ui/phrases.ts";
import { Catalog, type CatalogRow, type CatalogView, IMPORT_COMMAND, type Intake, viewOfRows } from "../../catalog.ts";
import { noteIds } from "../../game_store.ts";
import { storedPuzzles } from "../model/missed.ts";
import { addProblems, type ProblemFile } from "../model/problems.ts";
import type { Puzzle } from "../model/row.ts";
import { courseFor } from "../store.ts";

/** The list of the player's own problems. */

export class ProblemsCatalog extends Catalog {
  protected readonly commands = [{ ...IMPORT_COMMAND, help: "add a file of problems", kind: "primary" } as const];
  private puzzles: readonly Puzzle[] = [];

  async choose(): Promise<unknown> {
    const { id } = this.puzzles[Number(this.selected) - 1];
    return this.port.open({ to: "puzzle", course: await courseFor(this.port.services, { theme: "problems" }, id) });
  }

  override async takeIn({ requests, count }: Intake): Promise<void> {
    const files: ProblemFile[] = [];
    await this.work("Solving", async ({ signal, onProgress }) => {
      for await (const request of requests(signal)) {
        const watch = {
          signal,
          onProgress: (share: number, detail: string) => onProgress((files.length + share) / count, detail),
        };
        const failed = (
          error: unknown,
        ): ProblemFile => (ignoringFailure(error),
          { ids: [], skipped: [printable(`Skipped ${request.paths[0]}: ${(error as Failure).message}`)] });
        files.push(await addProblems(this.port.services, request, watch).catch(failed));
      }
    });
    this.tell([
      `Read ${plural(files.flatMap(({ ids }) => ids).length, "problem")}.`,
      ...files.flatMap(({ skipped }) => skipped),
    ]);
  }

  protected list(): CatalogView {
    const { store } = this.port.services;
    const solved = noteIds(store, "puzzles");
    this.puzzles = storedPuzzles(store, "problems").reverse();
    const rows = this.puzzles.map(({ id, origin = "", theme, winIn, rules, game }, index): CatalogRow => ({
      id: `${index + 1}`,
      cells: [
        `${index + 1}`,
        origin,
        `${capitalized(game().turn)} to ${theme === "defend" ? "hold" : `win in ${movesToWin(winIn)}`}`,
        rules,
        solved.has(id) ? "solved" : "",
      ],
      picture: () => thumbnailOf(game().settings, stonesOf(game())),
    }));
    const about = "Import a file of positions to solve them as puzzles. The solver judges your moves.";
    return viewOfRows({
      ...{
        title: "Your problems",
        subtitle: plural(rows.length, "problem"),
        headings: ["No.", "From", "Task", "Rules", "State"],
        alignments: "rllll",
      },
      message: rows.length === 0 ? { text: about } : undefined,
    }, rows);
  }
}
