/** The tab's WebSocket, which is opened again for as long as it is lost. */
import type { Frame, Input, PageMessage } from "../wire.ts";
import { keepKey, offeredKeys } from "./owner_key.ts";

export interface LinkListener {
  onOpen(): void;
  onFrame(frame: Frame): void;
  onLost(): void;
}

/** Sends a command, and gives its number in the sequence, unless there is no connection. */
export type Send = (name: string, input?: Input) => number | undefined;

const RETRY_MS = { least: 200, most: 2000 };
/** A link that has died may never say so. An answer this late is shown as a loss, and then given up. */
const SILENCE_MS = { shown: 5000, givenUp: 30_000 };

export class ServerLink {
  private readonly listener: LinkListener;
  private socket: WebSocket | undefined;
  private version: number | undefined;
  private sequence = 0;
  private retryMs = RETRY_MS.least;
  private silenceTimers: ReturnType<typeof setTimeout>[] = [];

  constructor(listener: LinkListener) {
    this.listener = listener;
    this.connect();
  }

  send(message: PageMessage): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  readonly command: Send = (name, input) => {
    const { version } = this;
    const sequence = this.sequence + 1;
    if (version === undefined || !this.send({ type: "command", name, version, sequence, ...input })) return undefined;
    this.awaitAnswer();
    return this.sequence = sequence;
  };

  isAnswered({ answered }: Frame): boolean {
    return answered >= this.sequence;
  }

  private connect(): void {
    const socket = this.socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/socket`, [
      "fives",
      ...offeredKeys(),
    ]);
    this.awaitAnswer();
    socket.onopen = () => this.listener.onOpen();
    socket.onclose = () => this.lose();
    socket.onmessage = ({ data }) => {
      const frame: Frame = JSON.parse(data);
      if (frame.key) keepKey(frame.key);
      this.stopAwaiting();
      [this.version, this.retryMs] = [frame.version, RETRY_MS.least];
      this.listener.onFrame(frame);
    };
  }

  private lose(): void {
    const socket = this.socket!;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    this.stopAwaiting();
    [this.socket, this.version, this.sequence] = [undefined, undefined, 0];
    this.listener.onLost();
    setTimeout(() => this.connect(), this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, RETRY_MS.most);
  }

  private awaitAnswer(): void {
    if (this.silenceTimers.length > 0) return;
    this.silenceTimers = [
      setTimeout(() => this.listener.onLost(), SILENCE_MS.shown),
      setTimeout(() => this.lose(), SILENCE_MS.givenUp),
    ];
  }

  private stopAwaiting(): void {
    for (const timer of this.silenceTimers.splice(0)) clearTimeout(timer);
  }
}
