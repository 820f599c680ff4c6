export { Engines } from "./engines.ts";
export { startServer } from "./server.ts";
