/** Kept equal to the one in `deno.json` by a test. */
export const VERSION = "1.0.0";
