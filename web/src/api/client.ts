import createClient from "openapi-fetch";
import text from "../catalogue/common";
import { word } from "./refusals";
import type { paths } from "./schema";
import type { Refusal } from "./types";

export const api = createClient<paths>();

/** The server said no, or could not be reached. `message` is a sentence to show the player. */
export class Refused extends Error {
  readonly code: string;
  readonly facts: Refusal["facts"];

  constructor(refusal: Refusal) {
    super(word(refusal));
    this.code = refusal.code;
    this.facts = refusal.facts;
  }
}

export const UNREACHABLE = "unreachable";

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
  // A proxy answers with these while the server behind it is down.
  const code = [502, 503, 504].includes(response.status) ? UNREACHABLE : "unexpected";
  throw new Refused({ code, message: text.unexpected(response.status), facts: {} });
}

/** The sentence for a refusal. Anything else is a fault in the page, and is thrown again. */
export function reason(error: unknown): string {
  if (error instanceof Refused) return error.message;
  throw error;
}
