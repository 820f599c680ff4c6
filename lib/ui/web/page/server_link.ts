/** The tab's connection, which is opened again for as long as it is lost. */
import type { Batch, Frame, Input, PageMessage } from "../wire.ts";

/** One connection. */
export interface Line {
  send(text: string): void;
  /** Gives whether the next file of the batch is wanted. */
  upload(address: string, file: Blob, name: string, batch: Batch): Promise<boolean>;
  /** Nothing more is heard from it. */
  close(): void;
}

export interface Transport {
  /** The other end is in this browser. It says when it has gone, and sends its files itself. */
  readonly isLocal?: boolean;
  onKey?(key: string): void;
  connect(
    listener: { onOpen(): void; onText(text: string): void; onClose(): void } & Pick<LinkListener, "onFile">,
  ): Line;
}

export interface LinkListener {
  onOpen(): void;
  /** Without a frame it is only a sign of life. `isFirst` is for the connection's first. */
  onFrame(frame: Frame | undefined, isFirst: boolean): void;
  onFile(address: string, name: string): void;
  onLost(): void;
}

/** Sends a command, and gives its number in the sequence, unless there is no connection. */
export type Send = (name: string, input?: Input) => number | undefined;

const RETRY_MS = { least: 200, most: 2000 };
/** A link that has died may never say so. A quiet one is pinged; a late answer is shown as a loss, and then given up. */
const SILENCE_MS = { pinged: 3000, shown: 4000, givenUp: 10_000 };

export class ServerLink {
  private readonly transport: Transport;
  private readonly listener: LinkListener;
  /** Only while it is open. */
  line: Line | undefined;
  private version: number | undefined;
  private sequence = 0;
  private retryMs = RETRY_MS.least;
  private lose = (): void => {};
  private timers: ReturnType<typeof setTimeout>[] = [];
  private isAwaiting = false;

  constructor(transport: Transport, listener: LinkListener) {
    [this.transport, this.listener] = [transport, listener];
    this.connect();
  }

  send(message: PageMessage): boolean {
    this.line?.send(JSON.stringify(message));
    return this.line !== undefined;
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
    const { listener, transport } = this;
    this.lose = () => {
      line.close();
      this.schedule(false, [this.retryMs, () => this.connect()]);
      [this.line, this.version, this.sequence] = [undefined, undefined, 0];
      this.retryMs = Math.min(2 * this.retryMs, RETRY_MS.most);
      if (!transport.isLocal) listener.onLost();
    };
    const line: Line = transport.connect({
      onOpen: () => (this.line = line, listener.onOpen()),
      onClose: this.lose,
      onFile: listener.onFile,
      onText: (text) => {
        const frame: Frame | undefined = text ? JSON.parse(text) : undefined;
        const isFirst = this.version === undefined;
        if (frame?.key) transport.onKey?.(frame.key);
        [this.version, this.retryMs] = [frame?.version ?? this.version, RETRY_MS.least];
        const ping = (): void => void (this.send({ type: "ping" }), this.awaitAnswer());
        if (!transport.isLocal) this.schedule(false, [SILENCE_MS.pinged, ping]);
        listener.onFrame(frame, isFirst);
      },
    });
    this.awaitAnswer();
  }

  private awaitAnswer(): void {
    if (this.isAwaiting || this.transport.isLocal) return;
    this.schedule(true, [SILENCE_MS.shown, () => this.listener.onLost()], [SILENCE_MS.givenUp, this.lose]);
  }

  /** In place of whatever was to come. */
  private schedule(isAwaiting: boolean, ...tasks: [ms: number, work: () => void][]): void {
    this.timers.forEach(clearTimeout);
    [this.isAwaiting, this.timers] = [isAwaiting, tasks.map(([ms, work]) => setTimeout(work, ms))];
  }
}
