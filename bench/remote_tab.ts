import WebSocket from "npm:ws@8.23.4";
import type { Frame, Input } from "../lib/ui/web/wire.ts";

/** A tab without a browser. */
export class RemoteTab {
  frame!: Frame;
  private onFrame = (): void => {};
  private readonly socket: InstanceType<typeof WebSocket>;

  constructor({ host, origin, pathname, search }: URL, key = "") {
    this.socket = new WebSocket(`ws://${host}/socket`, key ? ["fives", key] : [], { headers: { origin } });
    this.socket.onopen = () => this.socket.send(JSON.stringify({ type: "open", address: pathname + search }));
    this.socket.onmessage = ({ data }: { data: string }) => {
      this.frame = JSON.parse(data);
      this.onFrame();
    };
  }

  async until(isSo: (frame: Frame) => unknown): Promise<void> {
    while (!this.frame || !isSo(this.frame)) await new Promise<void>((resolve) => this.onFrame = resolve);
  }

  /** Opens another address, and gives the milliseconds until it was shown. */
  async go(address: string): Promise<number> {
    const [start, before] = [performance.now(), this.frame.screen];
    this.socket.send(JSON.stringify({ type: "open", address }));
    await this.until(({ screen }) => screen !== before);
    return performance.now() - start;
  }

  send(name: string, input: Input = {}): void {
    this.socket.send(JSON.stringify({ type: "command", name, version: this.frame.version, ...input }));
  }

  close(): Promise<unknown> {
    this.socket.close();
    return new Promise((resolve) => this.socket.onclose = resolve);
  }
}
