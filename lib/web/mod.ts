export { Engines } from "./engines.ts";
export { startServer } from "./server.ts";
export { openServerStore } from "./server_store.ts";
