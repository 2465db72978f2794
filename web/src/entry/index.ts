export { EntryButtons, EntryStatus } from "./controls";
export { spendGesture } from "./echo";
export type { Entry, Task } from "./entry";
export { MoveEntry } from "./MoveEntry";
export { entryProps, useEntry } from "./useEntry";
