/** Fetches all that the page at an address needs, as a browser would, and has the bot answer a move. */
import WebSocket from "npm:ws@8.23.4";
import type { Frame } from "../lib/ui/web/wire.ts";

const [address] = Deno.args;
setTimeout(() => {
  throw new Error(`${address} did not answer.`);
}, 60_000);

const files = new Set([address]);
for (const file of files) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file} gave ${response.status}.`);
  for (const [, path] of (await response.text()).matchAll(/(?:"|url\()((?:\/page|\.)\/\w+\.\w+)/g)) {
    files.add(new URL(path, file).href);
  }
}
if (![...files].some((file) => file.endsWith("/main.ts"))) throw new Error("The page has no script.");

const { host, origin, searchParams } = new URL(address);
const socket = new WebSocket(`ws://${host}/socket`, ["fives", searchParams.get("key")], { headers: { origin } });
const send = (message: object): void => socket.send(JSON.stringify(message));
socket.onopen = () => send({ type: "open", address: "/gomoku" });
socket.onmessage = ({ data }: { data: string }) => {
  const { board, version, warning }: Frame = JSON.parse(data);
  if (warning) throw new Error(warning);
  if (board?.squares.length === 2) Deno.exit();
  if (!board) send({ type: "command", name: "start", version });
  else if (board.squares.length === 0) send({ type: "command", name: "point", version, point: { row: 9, column: 9 } });
};
