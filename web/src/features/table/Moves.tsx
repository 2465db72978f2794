import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { EventView, TableView } from "../../api";
import { SmallDice } from "../../board";
import text from "../../catalogue/table";
import { deed, nameOf } from "./narration";
import type { Scene } from "./playback";

const UNLISTED = ["roll", "choose_double", "next_game"];

function Line({ event, table, count }: { event: EventView; table: TableView; count: number }) {
  // A line never changes, and a long game has a hundred of them.
  return useMemo(
    () => (
      <li>
        <span class="moves-count" aria-hidden="true">
          {count}
        </span>
        {event.type === "play" && event.side !== null ? (
          <>
            <span class="unseen">{nameOf(table, event.side)}</span>
            <SmallDice values={event.dice} side={event.side} />
            <span>{event.steps.length ? event.notation : text.noMove}</span>
          </>
        ) : (
          <i>{deed(event, table)}</i>
        )}
      </li>
    ),
    [],
  );
}

/** The game so far, one line for each play or cube action. */
export function Moves({ scene: { table, events } }: { scene: Scene }) {
  const listed = events.filter((event) => event.automatic_double || !UNLISTED.includes(event.type));
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const scroller = list.current?.parentElement;
    scroller?.scrollTo(0, scroller.scrollHeight);
  }, [listed.length]);
  if (listed.length === 0) return <p class="muted">{text.noMoves}</p>;
  return (
    <ol class="moves" ref={list}>
      {listed.map((event, index) => (
        <Line key={event.number} event={event} table={table} count={index + 1} />
      ))}
    </ol>
  );
}
