export { api, call, Refused, reason, UNREACHABLE } from "./client";
export { attempt, useLoad } from "./loading";
export type { Wordings } from "./refusals";
export type * from "./types";
