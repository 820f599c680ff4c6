/** The open tabs, and what keeps a guest's from taking more than its share. */
import type { Acceptance, Socket, SocketListener } from "../../host/deno/sockets.ts";
import { Connection, type Surroundings } from "../../ui/web/connection.ts";
import type { Limits } from "./limits.ts";
import { readPageMessage } from "../../ui/web/page_messages.ts";

const TOO_BUSY = 503;

export class Connections {
  private readonly owners = new Map<string, Connection>();
  private readonly guests = new Map<string, Connection>();

  constructor(private readonly limits: Limits) {}

  withToken(token: string | null): Connection | undefined {
    return this.owners.get(token ?? "") ?? this.guests.get(token ?? "");
  }

  warnOwner(text: string): void {
    for (const connection of this.owners.values()) connection.warn(text);
  }

  redraw(): void {
    for (const connection of [...this.owners.values(), ...this.guests.values()]) connection.invalidate();
  }

  accept(surroundings: Surroundings): Acceptance | number {
    const { limits } = this;
    const isOwner = surroundings.ownerKey !== undefined;
    if (!isOwner && this.guests.size >= limits.guestTabs) return TOO_BUSY;
    return {
      mostBytes: isOwner ? limits.ownerMessageBytes : limits.guestMessageBytes,
      onOpen: (socket) => {
        const connection = new Connection(socket, surroundings);
        const listener = listenerFor(connection, socket, isOwner ? this.owners : this.guests);
        return isOwner ? listener : this.rationed(listener, connection, socket);
      },
    };
  }

  private rationed(listener: SocketListener, connection: Connection, socket: Socket): SocketListener {
    const { patienceMs, guestMessagesPerSecond } = this.limits;
    const timer = setInterval(() => connection.hasFoundScreen || socket.close(), patienceMs);
    let second = { start: performance.now(), count: 0 };
    return {
      onMessage(text) {
        if (performance.now() - second.start > 1000) second = { start: performance.now(), count: 0 };
        if (++second.count > guestMessagesPerSecond) socket.close();
        else listener.onMessage(text);
      },
      onClose() {
        clearInterval(timer);
        listener.onClose();
      },
    };
  }
}

function listenerFor(connection: Connection, socket: Socket, open: Map<string, Connection>): SocketListener {
  open.set(connection.token, connection);
  return {
    onMessage(text) {
      const message = readPageMessage(text);
      if (message) connection.receive(message);
      else socket.close();
    },
    onClose() {
      open.delete(connection.token);
      connection.close();
    },
  };
}
