/** WebKitGTK through its WebDriver, with as much of Playwright's `Page` as `doMainJobs` uses. */
import { pause } from "./program.ts";

const PORT = 41_517;

async function ask(path, body, method = "POST") {
  const response = await fetch(`http://127.0.0.1:${PORT}/session${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

async function newPage(session) {
  const { handle } = await ask(`/${session}/window/new`, { type: "window" });
  const tell = async (
    path,
    ...rest
  ) => (await ask(`/${session}/window`, { handle }), ask(`/${session}${path}`, ...rest));
  const act = (type, actions) => tell("/actions", { actions: [{ type, id: type, actions }] });
  await tell("/window/rect", { width: 1280, height: 900 });
  return {
    setDefaultTimeout() {},
    on() {},
    goto: (url) => tell("/url", { url }),
    reload: () => tell("/refresh", {}),
    close: () => tell("/window", undefined, "DELETE"),
    evaluate: (work, argument = null) =>
      tell("/execute/sync", { script: `return (${work})(...arguments)`, args: [argument] }),
    mouse: {
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
        ]),
    },
    keyboard: { press: (value) => act("key", ["keyDown", "keyUp"].map((type) => ({ type, value }))) },
  };
}

/** The visit is given the way to open a page. */
export async function inWebKit(visit) {
  await using _driver = new Deno.Command("WebKitWebDriver", { args: [`--port=${PORT}`] }).spawn();
  await pause(1000);
  const { sessionId } = await ask("", { capabilities: {} });
  try {
    await visit(() => newPage(sessionId));
  } finally {
    await ask(`/${sessionId}`, undefined, "DELETE");
  }
}
