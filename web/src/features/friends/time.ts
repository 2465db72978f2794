/** The server keeps the time. The page only counts on from the last reading that it was sent. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { connected, type TableView } from "../../api";
import { ageOf } from "../table/arrival";

const TICK_MS = 200;

/** The seconds since a state arrived. With no connection, nobody knows if a clock still runs. */
export function useElapsed(table: TableView, ticking: boolean): number {
  const [, setTick] = useState(0);
  const counted = useMemo(() => ({ seconds: 0 }), [table]);
  const counts = ticking && connected.value;
  useEffect(() => {
    if (!counts) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [counts]);
  if (counts) counted.seconds = ageOf(table);
  return counted.seconds;
}

/** Whether something has been so for a while. */
export function useLasting(holds: boolean, milliseconds: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setLasted, holds ? milliseconds : 0, holds);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && lasted;
}

/** 9:05, or 1:09:05. */
export function clockFace(seconds: number): string {
  const whole = Math.ceil(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (count: number) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}
