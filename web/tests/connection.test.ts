import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { connected } from "../src/api";
import { heard } from "../src/api/reach";
import { Connection } from "../src/features/table/connection";
import { toast } from "../src/ui";

vi.hoisted(() => vi.useFakeTimers()); // the page starts to count silence when it is imported
vi.mock("../src/ui", () => ({ toast: vi.fn() }));

let sockets: FakeSocket[];
let connection: Connection;
let requests: { path: string; body: unknown }[];
const answer = vi.fn<() => Promise<Response>>();

class FakeSocket {
  static OPEN = 1;
  readyState = FakeSocket.OPEN;
  onmessage?: ((event: { data: string }) => void) | null;
  onclose?: (() => void) | null;

  constructor(readonly address: URL) {
    sockets.push(this);
  }

  close() {
    this.readyState = 3;
  }
}

async function fakeFetch(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.replace("/api/v1", "");
  if (path === "/me") return Response.json({});
  requests.push({ path, body: JSON.parse((await request.text()) || "null") });
  return answer();
}

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

async function say(message: object) {
  sockets.at(-1)?.onmessage?.({ data: JSON.stringify(message) });
  await pass(0);
}

const eventsOf = (numbers: number[], game = 1) => numbers.map((number) => ({ number, game }));

/** The table after `number` actions, bringing the events that are numbered in `news`. */
const table = (number: number, news: number[], rest = {}) => ({
  ...{ id: "t", number, game_number: 1, events: eventsOf(news), clock: null, rematch_of: null },
  ...{ mine: [0], seats: [{ seeded: true }], ...rest },
});

const show = (...view: Parameters<typeof table>) => say({ type: "table", table: table(...view) });
const refusal = (code: string) => ({ type: "refusal", code, message: "No.", facts: {} });
const numbers = () => connection.events.value.map((event) => event.number);

beforeEach(async () => {
  vi.resetAllMocks();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("fetch", fakeFetch);
  [sockets, requests] = [[], []];
  heard();
  connection = new Connection("t", null);
  connection.line.open();
  await show(2, [0, 1]);
});

afterEach(() => connection.close());

test("news is added once, and an older state is passed over", async () => {
  await show(4, [1, 2, 3]);
  await show(3, [2]);
  expect(connection.table.value?.number).toBe(4);
  expect(numbers()).toEqual([0, 1, 2, 3]);
  expect(requests).toEqual([]);
});

test("a gap is filled from the server before anything later is shown", async () => {
  let fill = (_: Response) => {};
  answer.mockReturnValue(new Promise((resolve) => (fill = resolve)));
  await show(5, [4]);
  await show(6, [5]);
  expect(connection.table.value?.number).toBe(2);
  fill(Response.json(eventsOf([0, 1, 2, 3, 4, 5, 6])));
  await pass(0);
  expect(numbers()).toEqual([0, 1, 2, 3, 4, 5]);
  expect(requests).toEqual([{ path: "/tables/t/events", body: null }]);
});

test("a new game leaves the last one's events behind", async () => {
  await show(4, [], { game_number: 2, events: [...eventsOf([2]), ...eventsOf([3], 2)] });
  expect(numbers()).toEqual([3]);
});

test("chat that is sent again is not shown twice", async () => {
  for (const sent of [[0, 1], [1, 2], []])
    await say({ type: "chat", lines: sent.map((number) => ({ number })) });
  expect(connection.chat.value.map((line) => line.number)).toEqual([0, 1, 2]);
});

test("an action is sent again, under its number, until it is answered", async () => {
  answer.mockRejectedValueOnce(new TypeError("no network"));
  answer.mockResolvedValueOnce(new Response("", { status: 502 }));
  answer.mockResolvedValueOnce(Response.json(table(3, [2])));
  const sent = connection.act(2, { type: "roll" });
  await pass(3000);
  await sent;
  const request = { path: "/tables/t/actions", body: { number: 2, action: { type: "roll" } } };
  expect(requests).toEqual([request, request, request]);
  expect(numbers()).toEqual([0, 1, 2]);
});

test("an action is not sent again once the socket shows that it arrived", async () => {
  answer.mockRejectedValue(new TypeError("no network"));
  const sent = connection.act(2, { type: "roll" });
  await pass(0);
  await show(3, [2]);
  await pass(3000);
  await sent;
  expect(requests).toHaveLength(1);
});

test("an answer does not replace the socket's word on the same state", async () => {
  await show(3, [2], { watchers: 5 });
  answer.mockResolvedValue(Response.json(table(3, [2], { watchers: 0 })));
  await connection.act(2, { type: "roll" });
  expect(connection.table.value?.watchers).toBe(5);
});

test("a refused action is the caller's to explain", async () => {
  answer.mockResolvedValue(Response.json(refusal("out_of_turn"), { status: 409 }));
  await expect(connection.act(2, { type: "roll" })).rejects.toMatchObject({ code: "out_of_turn" });
  expect(requests).toHaveLength(1);
});

test("a closed socket is dialled again, ever more slowly, and is live once it brings the table", async () => {
  for (const wait of [300, 1000, 2000, 2000]) {
    const count = sockets.length;
    sockets.at(-1)?.onclose?.();
    await pass(wait - 1);
    expect(sockets).toHaveLength(count);
    await pass(1);
    expect(sockets).toHaveLength(count + 1);
  }
  expect(connected.value).toBe(false);
  await show(2, []);
  expect(connected.value).toBe(true);
});

test("a socket that falls silent is replaced, and one that beats is kept", async () => {
  for (let beat = 0; beat < 4; beat++) {
    await pass(5000);
    await say({ type: "beat", number: 2, clock: null });
  }
  expect(sockets).toHaveLength(1);
  await pass(7300);
  expect(sockets.map((socket) => socket.readyState)).toEqual([3, FakeSocket.OPEN]);
});

test("a table that is gone is given up, and any other refusal is only shown", async () => {
  await say(refusal("too_fast"));
  expect(toast).toHaveBeenCalledOnce();
  expect(connection.failure.value).toBeNull();
  await say(refusal("no_such_table"));
  await pass(30_000);
  expect(connection.failure.value?.code).toBe("no_such_table");
  expect(sockets.map((socket) => socket.readyState)).toEqual([3]);
});

test("a beat corrects a clock that shows too much time, and no other", async () => {
  const clock = (left: number) => ({ running: 0, reserves: [left, 60], delays: [0, 0] });
  await show(3, [2], { clock: clock(60) });
  await pass(2000);
  for (const [number, left, shown] of [
    [3, 57.7, 60],
    [3, 59, 60],
    [2, 50, 60],
    [3, 55, 55],
  ] as const) {
    await say({ type: "beat", number, clock: clock(left) });
    expect(connection.table.value?.clock?.reserves[0]).toBe(shown);
  }
});

test("a player's seed is sent unasked, but not to a rematch that the other offers", async () => {
  const unseeded = { seats: [{ seeded: false }], opener: 1 };
  answer.mockResolvedValue(Response.json(table(2, [])));
  await show(2, [], { ...unseeded, rematch_of: "earlier" });
  expect(requests).toEqual([]);
  await show(2, [], unseeded);
  const seed = expect.stringMatching(/^[0-9a-f]{64}$/);
  expect(requests).toEqual([{ path: "/tables/t/seed", body: { seed } }]);
});
