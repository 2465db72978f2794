/** The server keeps the time. The page only counts on from the last reading that it was sent. */
import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../../api";

const TICK_MS = 200;

const arrivals = new WeakMap<TableView, number>();

export function arrivalOf(table: TableView): number {
  const at = arrivals.get(table) ?? performance.now();
  arrivals.set(table, at);
  return at;
}

/** The seconds since a table's state arrived, kept fresh for as long as `ticking`. */
export function useElapsed(table: TableView, ticking: boolean): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [ticking]);
  const arrival = arrivalOf(table);
  return ticking ? (performance.now() - arrival) / 1000 : 0;
}

/** 9:05, or 1:09:05. */
export function clockFace(seconds: number): string {
  const whole = Math.ceil(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (count: number) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}
