/** One table, kept up to date over a socket that mends itself. */
import { batch, signal } from "@preact/signals";
import {
  type Action,
  api,
  type ChatLine,
  call,
  type EventView,
  Refused,
  type SocketMessage,
  type TableView,
  UNREACHABLE,
} from "../../api";
import { features } from "../../app/registry";
import { recall, remember } from "../../app/storage";
import { toast } from "../../ui";

const RETRY_MS = [300, 1000, 2000, 4000];

const FINAL = ["no_such_table", "unknown_player", "bad_request"];

const isUnreachable = (error: unknown) => error instanceof Refused && error.code === UNREACHABLE;

/** This browser's share of a table's dice, and the commitment that it saw before choosing it. */
export interface DiceShare {
  commitment: string | null;
  seed: string;
}

export const diceShare = (tableId: string) => recall<DiceShare>(`dice.1.${tableId}`);

function newSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Connection {
  readonly table = signal<TableView | null>(null);
  /** The present game's actions, without a gap, up to the table's `number`. */
  readonly events = signal<EventView[]>([]);
  readonly chat = signal<ChatLine[]>([]);
  readonly online = signal(true);
  /** Why the table cannot be shown at all. */
  readonly failure = signal<string | null>(null);

  private socket?: WebSocket;
  private inbox: Promise<unknown> = Promise.resolve();
  private failures = 0;
  private timer = 0;
  private closed = false;

  constructor(
    readonly id: string,
    private readonly watchKey: string | null,
  ) {}

  open(): void {
    const address = new URL(`/api/v1/tables/${encodeURIComponent(this.id)}/socket`, location.href);
    address.protocol = location.protocol.replace("http", "ws");
    if (this.watchKey) address.searchParams.set("watch", this.watchKey);
    this.socket = new WebSocket(address);
    this.socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    this.socket.onclose = () => this.reconnect();
    addEventListener("offline", this.reconnect);
    addEventListener("online", this.wake);
    document.addEventListener("visibilitychange", this.wake);
  }

  close(): void {
    this.closed = true;
    removeEventListener("offline", this.reconnect);
    removeEventListener("online", this.wake);
    document.removeEventListener("visibilitychange", this.wake);
    this.hangUp();
  }

  /** Sends an action. Its number makes it safe to send again if no answer came. */
  async act(number: number, action: Action): Promise<void> {
    const request = { params: { path: { table_id: this.id } }, body: { number, action } };
    for (const wait of [...RETRY_MS, null]) {
      try {
        const table = await call(api.POST("/api/v1/tables/{table_id}/actions", request));
        // The socket's news is always at least as fresh, so an answer counts only if it is ahead.
        return await this.receive(table, { onlyIfAhead: true });
      } catch (error) {
        if (wait === null || this.closed || !isUnreachable(error)) throw error;
        await new Promise((resolve) => setTimeout(resolve, wait));
      }
    }
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }

  private reconnect = (): void => {
    this.hangUp();
    if (this.closed || this.failure.value) return;
    this.online.value = false;
    const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    this.timer = window.setTimeout(() => this.open(), wait);
  };

  /** A phone that has slept may hold a socket that looks open and is dead. */
  private wake = (): void => {
    if (document.hidden || this.failure.value) return;
    this.hangUp();
    this.open();
  };

  private hear(message: SocketMessage): void {
    if (message.type === "table") {
      this.receive(message.table)
        .then(() => this.seed(message.table))
        .then(() => this.connected(), this.stumble);
    } else if (message.type === "chat") {
      const first = message.lines[0]?.number ?? Number.POSITIVE_INFINITY;
      this.chat.value = [
        ...this.chat.value.filter((line) => line.number < first),
        ...message.lines,
      ];
    } else if (message.type === "refusal") {
      this.refused(new Refused(message));
    }
  }

  private connected(): void {
    this.failures = 0;
    this.online.value = true;
  }

  private stumble = (error: unknown): void => {
    if (!(error instanceof Refused)) throw error;
    this.refused(error);
    this.reconnect();
  };

  /** Only a table that is not there, or not this visitor's, is given up. The rest may pass. */
  private refused({ code, message }: Refused): void {
    if (FINAL.includes(code)) this.failure.value = message;
    else if (code !== UNREACHABLE) toast(message, "danger");
  }

  private receive(table: TableView, { onlyIfAhead = false } = {}): Promise<void> {
    const taken = this.inbox.then(async () => {
      const known = this.table.value?.number ?? -1;
      if (table.number < known || (onlyIfAhead && table.number === known)) return;
      const events = await this.eventsUpTo(table);
      batch(() => {
        this.events.value = events;
        this.table.value = table;
      });
      for (const feature of features) feature.onTable?.(table, events);
    });
    this.inbox = taken.catch(() => {});
    return taken;
  }

  private async eventsUpTo(table: TableView): Promise<EventView[]> {
    const known = this.table.value?.number ?? 0;
    const news = table.events.filter((event) => event.number >= known);
    const all =
      news.length === table.number - known
        ? [...this.events.value, ...news]
        : await call(
            api.GET("/api/v1/tables/{table_id}/events", {
              params: { path: { table_id: this.id }, query: { watch: this.watchKey } },
            }),
          );
    return all.filter((event) => event.game === table.game_number && event.number < table.number);
  }

  /** Play starts when each player has added a secret of their own to the dice. */
  private async seed(table: TableView): Promise<void> {
    if (table.mine.every((side) => table.seats[side]?.seeded)) return;
    const share = diceShare(this.id) ?? {
      commitment: table.dice?.commitment ?? null,
      seed: newSeed(),
    };
    remember(`dice.1.${this.id}`, share);
    const request = { params: { path: { table_id: this.id } }, body: { seed: share.seed } };
    await call(api.POST("/api/v1/tables/{table_id}/seed", request));
  }
}
