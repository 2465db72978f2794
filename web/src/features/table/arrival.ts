import type { TableView } from "../../api";

const arrivals = new WeakMap<TableView, number>();

/** The seconds since a state was first asked about, which is when it arrived. */
export function ageOf(table: TableView): number {
  const at = arrivals.get(table) ?? performance.now();
  arrivals.set(table, at);
  return (performance.now() - at) / 1000;
}
