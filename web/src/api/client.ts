import createClient from "openapi-fetch";
import text from "../catalogue/common";
import { wordRefusal } from "../catalogue/wording";
import { send, sendRepeatedly, whenReachable } from "./reach";
import type { paths } from "./schema";
import type { Refusal } from "./types";

const READ_PATIENCE_MS = 10_000;
const PLAY_PATIENCE_MS = 4000;

export const api = createClient<paths>({
  fetch: (request) =>
    request.method === "GET" ? sendRepeatedly(request, READ_PATIENCE_MS) : send(request),
});

/** Options for a POST that is answered quickly, and counts once however often it is sent. */
export const REPEATABLE = {
  fetch: (request: Request) => sendRepeatedly(request, PLAY_PATIENCE_MS),
};

/** The server said no, or could not be reached. `message` is a sentence to show the player. */
export class Refused extends Error {
  readonly code: string;
  readonly facts: Refusal["facts"];

  constructor(refusal: Refusal) {
    super(wordRefusal(refusal));
    this.code = refusal.code;
    this.facts = refusal.facts;
  }
}

export const UNREACHABLE = "unreachable";

export const isUnreachable = (error: unknown): boolean =>
  error instanceof Refused && error.code === UNREACHABLE;

const isRefusal = (body: unknown): body is Refusal =>
  typeof body === "object" && body !== null && "code" in body && "message" in body;

interface Reply<Data> {
  data?: Data;
  error?: unknown;
  response: Response;
}

/** The body of a reply, as in `await call(api.GET("/api/v1/me"))`. Throws `Refused`. */
export async function call<Data>(request: Promise<Reply<Data>>): Promise<Data> {
  const { data, error, response } = await request.catch(() => {
    throw new Refused({ code: UNREACHABLE, message: text.unreachable, facts: {} });
  });
  if (response.ok) return data as Data;
  if (isRefusal(error)) throw new Refused(error);
  throw new Refused({ code: "unexpected", message: text.unexpected(response.status), facts: {} });
}

/**
 * Does `work` again each time that the server is back, until it is answered. The work must be
 * harmless to repeat. Once it is no longer `wanted`, the last failure is thrown.
 */
export async function persist<Data>(work: () => Promise<Data>, wanted = () => true): Promise<Data> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isUnreachable(error)) throw error;
      await whenReachable();
      if (!wanted()) throw error;
    }
  }
}

/** The sentence for a refusal. Anything else is a fault in the page, and is thrown again. */
export function reason(error: unknown): string {
  if (error instanceof Refused) return error.message;
  throw error;
}
