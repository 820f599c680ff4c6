/** Kept equal to the one in `deno.json` by a test. */
export const VERSION = "2.0.0";
