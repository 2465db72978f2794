/** One table, kept up to date over a socket that mends itself. */
import { batch, signal } from "@preact/signals";
import {
  type Action,
  api,
  type Beat,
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
} from "../../api";
import { features } from "../../app/registry";
import { toast } from "../../ui";
import { ageOf } from "./arrival";
import { seedIfAgreed } from "./seed";

const FINAL = ["no_such_table", "table_closed", "unknown_player", "bad_request"];
const TOLERATED_DRIFT_SECONDS = 0.5;

function secondsLeft(clock: TableView["clock"]): number | null {
  if (clock?.running == null) return clock?.next_game_in ?? null;
  return (clock.reserves[clock.running] ?? 0) + (clock.delays[clock.running] ?? 0);
}

export class Connection {
  readonly table = signal<TableView | null>(null);
  /** The present game's actions, without a gap, up to the table's `number`. */
  readonly events = signal<EventView[]>([]);
  readonly chat = signal<ChatLine[]>([]);
  /** Why the table cannot be shown at all. */
  readonly failure = signal<Refused | null>(null);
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

  act(number: number, action: Action): Promise<void> {
    const params = { path: { table_id: this.id } };
    const request = { ...REPEATABLE, params, body: { number, action } };
    return this.deliver(number, () => call(api.POST("/api/v1/tables/{table_id}/actions", request)));
  }

  takeBack(number: number): Promise<void> {
    const request = { ...REPEATABLE, params: { path: { table_id: this.id } }, body: { number } };
    const send = () => call(api.POST("/api/v1/tables/{table_id}/take-back", request));
    return this.deliver(number, send);
  }

  /** Sends an action, however long the network takes. Its number makes it safe to send again. */
  private async deliver(number: number, send: () => Promise<TableView>): Promise<void> {
    const isDue = () => !this.closed && this.table.peek()?.number === number;
    try {
      // The socket's news is always at least as fresh, so an answer counts only if it is ahead.
      await this.receive(await persist(send, isDue), { onlyIfAhead: true });
    } catch (error) {
      if (!isUnreachable(error)) throw error;
    }
  }

  private hear(message: SocketMessage): void {
    if (message.type === "table") {
      this.receive(message.table)
        .then(() => (this.closed ? undefined : seedIfAgreed(message.table)))
        .then(() => this.line.settle(), this.stumble);
    } else if (message.type === "beat") {
      this.correctClock(message);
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

  /** A state that was held up on its way shows more time than there is. */
  private correctClock({ number, clock }: Beat): void {
    const table = this.table.peek();
    if (table?.number !== number || table.clock?.running !== clock?.running) return;
    const [shown, left] = [secondsLeft(table.clock), secondsLeft(clock)];
    if (shown === null || left === null) return;
    if (shown - ageOf(table) - left > TOLERATED_DRIFT_SECONDS) this.receive({ ...table, clock });
  }

  private stumble = (error: unknown): void => {
    if (!(error instanceof Refused)) throw error;
    this.refused(error);
    this.line.reconnect();
  };

  /** Only a table that is not there, or not this visitor's, is given up. The rest may pass. */
  private refused(refusal: Refused): void {
    if (FINAL.includes(refusal.code)) {
      this.failure.value = refusal;
      this.close();
    } else if (!isUnreachable(refusal)) toast(refusal.message, "danger");
  }

  private receive(table: TableView, { onlyIfAhead = false } = {}): Promise<void> {
    ageOf(table);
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
}
