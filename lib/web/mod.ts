export { Engines } from "../apps/web/engines.ts";
export { startServer } from "../apps/server/server.ts";
export { LIMITS } from "../apps/server/limits.ts";
