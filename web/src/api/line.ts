/** A WebSocket that notices when it has died, and mends itself. The server must keep talking. */
import { computed, signal } from "@preact/signals";
import { heard, LOST_AFTER_TICKS, reachable, TICK_MS } from "./reach";

const RETRY_MS = [300, 1000, 2000];

const broken = signal<readonly object[]>([]);

/** Whether what the page shows is live: the server answers, and every socket works. */
export const connected = computed(() => reachable.value && broken.value.length === 0);

export class Line<Message> {
  private socket?: WebSocket;
  private failures = 0;
  private silence = 0;
  private retry = 0;
  private listening?: AbortController;

  constructor(
    private readonly path: string,
    private readonly onMessage: (message: Message) => void,
  ) {}

  open(): void {
    this.listening = new AbortController();
    const { signal } = this.listening;
    const ticker = setInterval(() => {
      if (++this.silence >= LOST_AFTER_TICKS) this.reconnect();
    }, TICK_MS);
    // An attempt that was begun during the cut may hang long after it.
    const unsubscribe = reachable.subscribe((isBack) => {
      if (!isBack) this.markBroken(true);
      else if (!this.socket || broken.peek().includes(this)) this.dial();
    });
    signal.addEventListener("abort", () => {
      clearInterval(ticker);
      unsubscribe();
    });
    addEventListener("offline", () => this.reconnect(), { signal });
    // A phone that has slept may hold a socket that looks open and is dead.
    const wake = () => document.hidden || this.dial();
    document.addEventListener("visibilitychange", wake, { signal });
  }

  close(): void {
    this.listening?.abort();
    this.hangUp();
    this.markBroken(false);
  }

  /** The owner calls this once it is up to date, since a socket that opens may still refuse. */
  settle(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.failures = 0;
    this.markBroken(false);
  }

  reconnect(): void {
    this.hangUp();
    if (this.listening?.signal.aborted) return;
    this.markBroken(true);
    const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    this.retry = window.setTimeout(() => this.dial(), wait);
  }

  private dial(): void {
    this.hangUp();
    const address = new URL(this.path, location.href);
    address.protocol = location.protocol.replace("http", "ws");
    this.socket = new WebSocket(address);
    this.socket.onclose = () => this.reconnect();
    this.socket.onmessage = ({ data }) => {
      this.silence = 0;
      this.onMessage(JSON.parse(data));
      heard();
    };
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.silence = 0;
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }

  private markBroken(isBroken: boolean): void {
    if (broken.peek().includes(this) === isBroken) return;
    const others = broken.peek().filter((line) => line !== this);
    broken.value = isBroken ? [...others, this] : others;
  }
}
