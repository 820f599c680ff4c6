/** JSX compiles to `React.createElement` where there is no configuration, as when Fives is run from a URL. */
export * as React from "npm:preact@10.29.6";
export type { ComponentChildren, JSX } from "npm:preact@10.29.6";
export { renderToString } from "npm:preact-render-to-string@6.8.4";
