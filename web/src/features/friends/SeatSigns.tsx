import { useEffect, useRef } from "preact/hooks";
import { connected, type TableView } from "../../api";
import type { Slots } from "../../app/feature";
import type { Side } from "../../board";
import text from "../../catalogue/friends";
import { announce } from "../../ui";
import { nameOf } from "../table/narration";
import { clockFace, useElapsed, useLasting } from "./time";

const SHORT_OF_TIME_SECONDS = 20;
/** A page that reloads, or a phone that wakes, is not worth a sign. */
const AWAY_AFTER_MS = 1500;

function useAway(table: TableView, side: Side): boolean {
  const absent = !table.seats[side]?.present && !table.mine.includes(side);
  const away = useLasting(absent, AWAY_AFTER_MS);
  const told = useRef(false);
  useEffect(() => {
    if (away !== told.current) announce((away ? text.left : text.back)(nameOf(table, side)));
    told.current = away;
  }, [away]);
  return away;
}

/** A player's clock, and under it their free seconds or that they are away. */
export function SeatSigns({ table, side }: Slots["plate"]) {
  const { clock } = table;
  const running = clock?.running === side;
  const delay = (clock?.delays[side] ?? 0) - useElapsed(table, running);
  const reserve = Math.max((clock?.reserves[side] ?? 0) + Math.min(delay, 0), 0);
  const short = running && reserve + Math.max(delay, 0) < SHORT_OF_TIME_SECONDS && delay <= 0;
  const away = useAway(table, side);
  useEffect(() => {
    if (short && table.mine.includes(side)) announce(text.shortOfTime);
  }, [short]);
  if (!clock && !away) return null;
  const isKnown = connected.value || table.status === "over";
  const note = isKnown
    ? running && delay > 0 && text.freeSeconds(Math.ceil(delay))
    : text.unknownTime;
  return (
    <div
      class="seat-signs numeric"
      data-running={running && isKnown}
      data-short={short && isKnown}
      data-known={isKnown}
    >
      {clock && (
        <span class="seat-clock" role="timer" aria-label={text.timeOf(nameOf(table, side))}>
          {clockFace(reserve)}
        </span>
      )}
      {away && isKnown ? (
        <span class="seat-away">{text.away}</span>
      ) : (
        <span class="seat-delay">{note}</span>
      )}
    </div>
  );
}
