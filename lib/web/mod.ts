export { Engines } from "../apps/server/engines.ts";
export { startServer } from "../apps/server/server.ts";
