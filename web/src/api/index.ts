export {
  api,
  call,
  isUnreachable,
  persist,
  REPEATABLE,
  Refused,
  reason,
  UNREACHABLE,
} from "./client";
export { connected, Line } from "./line";
export { attempt, useLoad, usePoll } from "./loading";
export { reachable, whenReachable } from "./reach";
export type * from "./types";
