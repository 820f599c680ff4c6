import type { RegionMap } from "../regions/region_map.ts";
import type { SearchContext } from "../search/context.ts";
import type { Job } from "../workers/job.ts";
import type { Level } from "./levels.ts";

/** A job, with its position on the board and its budget running. */
export interface Question {
  readonly job: Job;
  readonly level: Level;
  readonly context: SearchContext;
  readonly regions: RegionMap;
}
