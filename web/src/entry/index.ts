export { EntryButtons, EntryStatus } from "./controls";
export type { Entry, Task } from "./entry";
export { MoveEntry } from "./MoveEntry";
export { entryProps, useEntry } from "./useEntry";
