/**
 * Whether the server can be reached. A dead connection gives no sign of its own, so silence is
 * the sign: the page asks after a short one, and gives up after a longer one.
 */
import { computed, signal } from "@preact/signals";

// Silence is counted in ticks, so that time for which the page itself was frozen does not count.
export const TICK_MS = 1000;
const ASK_AFTER_TICKS = 3;
export const LOST_AFTER_TICKS = 7;

/** A proxy answers with these while the server behind it is down. */
const PROXY_FAILURES = [502, 503, 504];

const answering = signal(true);
let silence = 0;
let inFlight = new AbortController();

export const reachable = computed(() => answering.value);

/** Anything at all has come from the server. */
export function heard(): void {
  silence = 0;
  answering.value = true;
}

function abandonRequests(): void {
  answering.value = false;
  silence = ASK_AFTER_TICKS;
  inFlight.abort();
  inFlight = new AbortController();
}

class TimedOut extends Error {}

/** Waits as long as the server shows signs of life, or until `patience` milliseconds are up. */
export async function send(request: Request, patience?: number): Promise<Response> {
  const own = new AbortController();
  const reasons = [inFlight.signal, request.signal];
  const abort = () => own.abort();
  for (const each of reasons) each.addEventListener("abort", abort);
  const timer = patience && setTimeout(() => own.abort(new TimedOut()), patience);
  try {
    request.signal.throwIfAborted();
    const response = await fetch(request, { signal: own.signal });
    clearTimeout(timer);
    if (PROXY_FAILURES.includes(response.status)) throw new Error(response.statusText);
    heard();
    await response.clone().blob(); // the line may also die in the middle of the body
    return response;
  } catch (error) {
    if (own.signal.aborted || request.signal.aborted) throw own.signal.reason ?? error;
    answering.value = false;
    throw error;
  } finally {
    clearTimeout(timer);
    for (const each of reasons) each.removeEventListener("abort", abort);
  }
}

/** For a request that is harmless to repeat: one connection may be dead while the others work. */
export async function sendRepeatedly(request: Request, patience: number): Promise<Response> {
  try {
    return await send(request.clone(), patience);
  } catch (error) {
    if (error instanceof TimedOut) return sendRepeatedly(request, 2 * patience);
    throw error;
  }
}

/** Any answer will do, even a refusal. */
function ask(): void {
  send(new Request("/api/v1/me", { cache: "no-store" }), LOST_AFTER_TICKS * TICK_MS).catch(
    () => {},
  );
}

function tick(): void {
  if (document.hidden && answering.peek()) return;
  silence += 1;
  if (silence >= LOST_AFTER_TICKS) abandonRequests();
  if (silence >= ASK_AFTER_TICKS || !answering.peek()) ask();
}

setInterval(tick, TICK_MS);
// These are only hints: a server on this machine can be reached with no network at all.
addEventListener("online", ask);
addEventListener("offline", ask);
document.addEventListener("visibilitychange", () => document.hidden || ask());

/** Resolves once the server can be reached, and never at once, so that a retry cannot spin. */
export async function whenReachable(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, TICK_MS / 4));
  if (answering.peek()) return;
  await new Promise<void>((resolve) => {
    const stop = answering.subscribe((isBack) => {
      if (!isBack) return;
      stop();
      resolve();
    });
  });
}
