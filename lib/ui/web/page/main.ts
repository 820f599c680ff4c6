/** The served page's script. Its server is at the other end of a WebSocket. */
import { keepKey, offeredKeys } from "./owner_key.ts";
import { startPage } from "./page.ts";

const STOP = 205;

startPage({
  onKey: keepKey,
  connect({ onOpen, onText, onClose }) {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/socket`, ["fives", ...offeredKeys()]);
    socket.onopen = onOpen;
    socket.onclose = onClose;
    socket.onmessage = ({ data }) => onText(data);
    return {
      send: (text) => socket.send(text),
      async upload(address, body, name, { index, count }) {
        const query = new URLSearchParams({ name, index: `${index}`, count: `${count}` });
        const { ok, status } = await fetch(`${address}&${query}`, { method: "POST", body });
        return ok && status !== STOP;
      },
      close() {
        socket.onopen = socket.onclose = socket.onmessage = null;
        socket.close();
      },
    };
  },
});
