/** One table, kept up to date over a socket that mends itself. */
import { batch, signal } from "@preact/signals";
import {
  type Action,
  api,
  type ChatLine,
  call,
  type EventView,
  isUnreachable,
  Line,
  persist,
  REPEATABLE,
  Refused,
  type SocketMessage,
  type TableView,
  UNREACHABLE,
} from "../../api";
import { features } from "../../app/registry";
import { recall, remember } from "../../app/storage";
import { toast } from "../../ui";

const FINAL = ["no_such_table", "unknown_player", "bad_request"];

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
  /** Why the table cannot be shown at all. */
  readonly failure = signal<string | null>(null);

  readonly line: Line<SocketMessage>;

  private inbox: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(
    readonly id: string,
    private readonly watchKey: string | null,
  ) {
    const query = new URLSearchParams({ page: "true", ...(watchKey && { watch: watchKey }) });
    const path = `/api/v1/tables/${encodeURIComponent(id)}/socket?${query}`;
    this.line = new Line(path, (message) => this.hear(message));
  }

  close(): void {
    this.closed = true;
    this.line.close();
  }

  /** Whether the table is still on the page, and waits for action `number`. */
  standsAt = (number: number): boolean => !this.closed && this.table.peek()?.number === number;

  /** Sends an action, however long the network takes. Its number makes it safe to send again. */
  async act(number: number, action: Action): Promise<void> {
    const params = { path: { table_id: this.id } };
    const request = { ...REPEATABLE, params, body: { number, action } };
    const send = () => call(api.POST("/api/v1/tables/{table_id}/actions", request));
    try {
      // The socket's news is always at least as fresh, so an answer counts only if it is ahead.
      await this.receive(await persist(send, () => this.standsAt(number)), { onlyIfAhead: true });
    } catch (error) {
      if (!isUnreachable(error)) throw error;
    }
  }

  private hear(message: SocketMessage): void {
    if (message.type === "table") {
      this.receive(message.table)
        .then(() => this.seed(message.table))
        .then(() => this.line.settle(), this.stumble);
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

  private stumble = (error: unknown): void => {
    if (!(error instanceof Refused)) throw error;
    this.refused(error);
    this.line.reconnect();
  };

  /** Only a table that is not there, or not this visitor's, is given up. The rest may pass. */
  private refused({ code, message }: Refused): void {
    if (FINAL.includes(code)) {
      this.failure.value = message;
      this.close();
    } else if (code !== UNREACHABLE) toast(message, "danger");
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
    const request = {
      ...REPEATABLE,
      params: { path: { table_id: this.id } },
      body: { seed: share.seed },
    };
    await call(api.POST("/api/v1/tables/{table_id}/seed", request));
  }
}
